import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { texts } from "../../locales";
import { sharingTexts } from "../../locales/sharing";
import type { Delivery } from "../../platform/share";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { Icon } from "../../ui/Icon";
import { useRevealed } from "../../ui/reveal";
import { useGame } from "./context";
import { QrCode } from "./QrCode";
import "./share.css";

interface Props {
  link: string;
  delivery: Delivery;
  /** Undefined when there are no moves to include. */
  withMoves: boolean | undefined;
  onWithMoves(chosen: boolean): void;
  onCopy(): void;
  onClose(): void;
}

export function SharePanel({
  link,
  delivery,
  withMoves,
  onWithMoves,
  onCopy,
  onClose,
}: Props): VNode {
  const { tileImages } = useGame();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (delivery === "manual") field.current?.focus();
  }, [delivery]);

  return (
    <section
      class="share card"
      ref={useRevealed()}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      aria-label={sharingTexts.sharing}
    >
      <div class="card-head">
        <h2>
          {delivery !== "manual" && <Icon name="check" />}
          {texts.delivery[delivery]}
        </h2>
        <Button label={texts.close} icon="close" iconOnly look="quiet" onPress={onClose} />
      </div>
      <div class="link">
        <input
          type="text"
          readOnly
          ref={field}
          value={link}
          aria-label={sharingTexts.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label={sharingTexts.copy} onPress={onCopy} />
      </div>
      {tileImages.photo.value && <p class="remark">{sharingTexts.withoutPhoto}</p>}
      {withMoves !== undefined && (
        <Checkbox label={sharingTexts.includeMoves} checked={withMoves} onChange={onWithMoves} />
      )}
      <QrCode link={link} />
    </section>
  );
}
