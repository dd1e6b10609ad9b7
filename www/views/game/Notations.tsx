import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Notation, WRITERS } from "../../game/notations";
import { followedSolution } from "../../game/solution";
import { timelineOf } from "../../game/timeline";
import { sharingTexts } from "../../locales/sharing";
import { copy, type Delivery } from "../../platform/share";
import { Button } from "../../ui/Button";
import { useRevealed } from "../../ui/reveal";
import { useGame } from "./context";
import "./share.css";

/** Only so many moves are written out on the page, unless they must be copied by hand. */
const MOVES_SHOWN = 200;

/** The solution, or else the whole game, in each notation. */
export function Notations(): VNode {
  const { session } = useGame();
  const from = useComputed(() => followedSolution(session.timeline.value)?.from ?? 0).value;
  const moves = session.moves.value;
  const timeline = timelineOf({
    start: session.start.value,
    goal: session.goal.value,
    metric: session.metric.value,
    moves,
    at: from,
  });
  const last = useSignal<{ notation: Notation; moves: string; delivery: Delivery } | undefined>(
    undefined,
  );

  async function copyAs(notation: Notation): Promise<void> {
    last.value = { notation, moves, delivery: await copy(WRITERS[notation](timeline, Infinity)) };
  }

  return (
    <div class="notations" ref={useRevealed()}>
      {(Object.keys(WRITERS) as Notation[]).map((notation) => {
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
