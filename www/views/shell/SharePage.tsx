// The page that Share opens: it sends the game's link at once, and shows the link and its QR code.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../game/session";
import { fragmentOf } from "../../game/timeline";
import { texts } from "../../locales";
import { sharingTexts } from "../../locales/sharing";
import { copy, type Delivery, deliver, linkTo } from "../../platform/share";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { Icon } from "../../ui/Icon";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";
import { QrCode } from "./bundles";

/** A finished game is shared at its first move, ready to follow. */
function linkFor(session: Session, withMoves: boolean): string {
  const timeline = session.timeline.value;
  if (!withMoves) return linkTo(fragmentOf({ ...timeline, moves: "", at: 0 }));
  const isFinished = session.status.value.kind === "solved";
  return linkTo(fragmentOf(isFinished ? { ...timeline, at: 0 } : timeline));
}

export function SharePage(): VNode {
  const app = useApp();
  const { session, tileImages } = app.game;
  const field = useRef<HTMLInputElement>(null);
  const withMoves = useSignal(true);
  const sent = useSignal<{ link: string; delivery: Delivery } | undefined>(undefined);
  const link = linkFor(session, withMoves.value);
  // The board stays playable, so the link on show may no longer be the one that was sent.
  const delivery = sent.value?.link === link ? sent.value.delivery : "manual";

  async function send(by: (link: string) => Promise<Delivery>): Promise<void> {
    const link = linkFor(session, withMoves.value);
    sent.value = { link, delivery: await by(link) };
    if (sent.value.delivery === "manual") field.current?.focus();
  }

  // This runs in the same task as the press on Share, as the clipboard and the share sheet require.
  useLayoutEffect(() => {
    send(deliver);
  }, []);

  return (
    <Panel title={sharingTexts.sharing} onBack={() => app.closePage()}>
      <p class="delivery" aria-live="polite">
        {delivery !== "manual" && <Icon name="check" />}
        {sent.value && texts.delivery[delivery]}
      </p>
      <div class="link">
        <input
          type="text"
          readOnly
          ref={field}
          value={link}
          aria-label={sharingTexts.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label={sharingTexts.copy} onPress={() => send(copy)} />
      </div>
      {tileImages.photo.value && <p class="remark">{sharingTexts.withoutPhoto}</p>}
      {session.moves.value !== "" && (
        <Checkbox
          label={sharingTexts.includeMoves}
          checked={withMoves.value}
          onChange={(chosen) => {
            withMoves.value = chosen;
            send(copy);
          }}
        />
      )}
      <QrCode link={link} />
      {session.moves.value !== "" && <Button label={sharingTexts.print} onPress={() => print()} />}
    </Panel>
  );
}
