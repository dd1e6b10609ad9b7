// The lower part of the panel: the list of moves, or the same as text, with what can be done with
// them.

import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { isDealt } from "../../game/puzzle";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import { MoveList } from "./MoveList";

interface Props {
  /** Shown above the list. */
  children?: ComponentChildren;
  /** The moves as text, which replaces the list on request. It is downloaded when first shown. */
  asText: VNode;
}

export function MoveSection({ children, asText }: Props): VNode {
  const app = useApp();
  const { session, puzzle } = app.game;
  const isCopying = useSignal(false);
  const count = app.coach.solutionCount.value;
  const isGuiding = app.isGuiding.value;
  // The solver's own moves need no review, and the summary of a solved game has its own button.
  const mayReview = useComputed(() => {
    const { played, recorded, solution } = session.record.value;
    const isSummarised = session.status.value.kind === "solved" && played && !solution;
    return (played || recorded > 0) && !isSummarised && session.solvable.value;
  }).value;

  function toggleCopying(): void {
    isCopying.value = !isCopying.value;
  }

  return (
    <section class="move-section" aria-label={texts.moveList}>
      <div class="move-tools">
        {isGuiding && (
          <Button label={texts.hideSolution} look="quiet" onPress={() => app.hideSolution()} />
        )}
        {isGuiding && !isDealt(puzzle.value) && (
          <Button label={texts.correct} look="quiet" onPress={() => app.correct()} />
        )}
        {mayReview && <Button label={texts.review} look="quiet" onPress={() => app.review()} />}
        <Button
          label={texts.copyMoves}
          icon="copy"
          look="quiet"
          expanded={isCopying.value}
          onPress={toggleCopying}
        />
      </div>
      {count !== undefined && (
        <p class="remark">{texts.solutionCount(count, session.metric.value)}</p>
      )}
      {children}
      {isCopying.value ? asText : <MoveList />}
    </section>
  );
}
