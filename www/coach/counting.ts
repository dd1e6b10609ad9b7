// Counts a board's shortest solutions in the background, once its solution is proven shortest.

import { computed, type ReadonlySignal } from "@preact/signals";
import { play, strategyFor, tableEntry } from "../core";
import type { SolverClient } from "../engine/client";
import { JobDriver } from "../engine/driver";
import type { QuestionOf } from "../engine/protocol";
import type { Session } from "../game/session";
import { boundAtCursor } from "../game/solution";

/**
 * The time limit. A longer one would count more boards, but keep a phone busy for an unrequested
 * figure.
 */
const MOST_SECONDS = 3;

/** Returns the count as a signal, which is undefined until it is proven. */
export function countSolutions(
  solver: SolverClient,
  session: Session,
): ReadonlySignal<number | undefined> {
  // Derive a plain number, so that stepping along the solution does not restart the count.
  const provenFrom = computed(() =>
    session.status.value.kind === "shortest"
      ? boundAtCursor(session.timeline.value)?.at
      : undefined,
  );
  const question = computed((): QuestionOf<"count"> | undefined => {
    const at = provenFrom.value;
    if (at === undefined) return undefined;
    const moves = session.moves.value;
    const start = play(session.start.value, moves.slice(0, at));
    const { goal, metric } = session;
    return { kind: "count", start, goal: goal.value, metric: metric.value, known: moves.slice(at) };
  });
  // A small board is counted from its complete table on the main thread, which needs no further
  // download.
  const hasTable = computed(
    () => session.metric.value === "single" && strategyFor(session.goal.value).hasCompleteTable,
  );
  const job = new JobDriver<"count">(solver, {
    question: () => (hasTable.value ? undefined : question.value),
    seconds: () => MOST_SECONDS,
    // The count is an extra, so the page simply goes without it.
    onFailure: () => undefined,
  });
  return computed(() => {
    if (!hasTable.value) return job.report.value;
    return question.value && tableEntry(question.value.start, question.value.goal).solutions;
  });
}
