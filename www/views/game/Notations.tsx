// "Copy as text": the moves in each notation, each with a button that copies it.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Notation, notationsFor, WRITERS } from "../../game/notations";
import { followedSolution } from "../../game/solution";
import { boardAt } from "../../game/timeline";
import { sharingTexts } from "../../locales/sharing";
import { copy, type Delivery } from "../../platform/share";
import { Button } from "../../ui/Button";
import { useGame } from "../context";

/** Only so many moves are written out on the page, unless they must be copied by hand. */
const MOVES_SHOWN = 200;

/** The solution, or else the whole game, in each notation. */
export function Notations(): VNode {
  const { session } = useGame();
  const current = session.timeline.value;
  const { moves } = current;
  const from = followedSolution(current)?.from ?? 0;
  const timeline = { ...current, at: from, board: boardAt(current, from) };
  const last = useSignal<{ notation: Notation; moves: string; delivery: Delivery } | undefined>(
    undefined,
  );

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.scrollIntoView({ block: "nearest" });
  }, []);

  async function copyAs(notation: Notation): Promise<void> {
    last.value = { notation, moves, delivery: await copy(WRITERS[notation](timeline, Infinity)) };
  }

  return (
    <div class="notations" ref={root}>
      {notationsFor(current.start).map((notation) => {
        const delivery =
          last.value?.notation === notation && last.value.moves === moves && last.value.delivery;
        const count = delivery === "manual" ? Infinity : MOVES_SHOWN;
        const name = sharingTexts.notations[notation];
        return (
          <div key={notation} class="link">
            <label>
              {name}
              <input
                type="text"
                readOnly
                value={
                  WRITERS[notation](timeline, count) + (moves.length - from > count ? " …" : "")
                }
              />
            </label>
            <Button
              label={delivery === "copied" ? sharingTexts.copied : sharingTexts.copyAs(name)}
              text={delivery === "copied" ? sharingTexts.copied : sharingTexts.copy}
              onPress={() => copyAs(notation)}
            />
          </div>
        );
      })}
    </div>
  );
}
