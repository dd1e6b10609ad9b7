import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { fragmentOf } from "../../game/timeline";
import { texts } from "../../locales";
import { copy, type Delivery, deliver, linkTo } from "../../platform/share";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { useGame } from "./context";

const SharePanel = lazy(async () => (await import("./SharePanel")).SharePanel);

/** The row of Shuffle and Share, with the buttons of other features between them. */
export function Actions({ children }: { children: ComponentChildren }): VNode {
  const game = useGame();
  const { timeline, start, status, board, moves } = game.session;
  const finished = useComputed(() => status.value.kind === "solved").value;
  const shareButton = useRef<HTMLButtonElement>(null);
  const withMoves = useSignal(true);
  const shared = useSignal<{ link: string; delivery: Delivery } | undefined>(undefined);

  // The link on show is for the game as it stood, so it goes once the board or the moves change.
  useSignalEffect(() => {
    board.value;
    moves.value;
    shared.value = undefined;
  });

  // Leaving the moves out is a choice about one puzzle.
  useSignalEffect(() => {
    start.value;
    withMoves.value = true;
  });

  async function share(send: (link: string) => Promise<Delivery>): Promise<void> {
    game.playback.pause();
    const current = timeline.value;
    const link = linkTo(fragmentOf(withMoves.value ? current : { ...current, moves: "", at: 0 }));
    shared.value = { link, delivery: await send(link) };
  }

  return (
    <>
      <div class="actions" data-finished={finished || undefined}>
        <Button label={texts.shuffle} icon="shuffle" look="quiet" onPress={() => game.shuffle()} />
        {children}
        <Button
          label={texts.share}
          icon="share"
          look="quiet"
          onPress={() => share(deliver)}
          buttonRef={shareButton}
        />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {shared.value && texts.delivery[shared.value.delivery]}
      </p>
      {shared.value && (
        <SharePanel
          {...shared.value}
          withMoves={moves.value === "" ? undefined : withMoves.value}
          onWithMoves={(chosen) => {
            withMoves.value = chosen;
            share(copy);
          }}
          onCopy={() => share(copy)}
          onClose={() => {
            shared.value = undefined;
            shareButton.current?.focus();
          }}
        />
      )}
    </>
  );
}
