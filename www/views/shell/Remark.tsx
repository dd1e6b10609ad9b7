// The few words under the verdict, when there is no move to show.

import type { VNode } from "preact";
import { whyUncounted } from "../../game/attempt";
import { texts } from "../../locales";
import { useApp, useGame } from "../context";
import { ReviewSummary, VariantObstacle } from "./bundles";

export function Remark(): VNode {
  const { game, coach } = useApp();
  const { session, puzzle } = game;
  const status = session.status.value;
  const { played, solution } = session.record.value;
  const { distance } = puzzle.value;

  if (status.kind === "unsolvable")
    return session.isVariant.value ? <VariantObstacle /> : <p>{texts.unsolvable}</p>;
  if (status.kind === "solved") {
    return played && !solution ? <ReviewSummary /> : <p>{texts.allInPlace}</p>;
  }
  if (coach.wantsHint.value && coach.hints.working.value) return <p>{texts.seekingHint}</p>;

  const isUncounted = whyUncounted(session.attempt.value) !== undefined;
  const isUntouched = status.kind === "playing" && status.made === 0;
  return (
    <>
      {distance && <p>{texts.exerciseLength(distance.moves, distance.metric)}</p>}
      {!distance && !isUncounted && <p>{isUntouched ? texts.aim : texts.aimUnderWay}</p>}
      <UncountedNote />
    </>
  );
}

/**
 * Says that the current game will not be among the user's results, and where there is room, why.
 */
export function UncountedNote({ brief }: { brief?: boolean }): VNode | null {
  const reason = whyUncounted(useGame().session.attempt.value);
  return reason ? <p class="uncounted">{texts.uncounted(brief ? undefined : reason)}</p> : null;
}
