import { isLap, type Lap } from "../coach/stopwatch";
import type { Draft } from "../entry/draft";
import { draftFromStored } from "../entry/stored";
import type { SolutionSpan } from "../game/timeline";
import type { App } from "./app";

const VERSION = 1;

/** What a history entry remembers besides its link. */
interface Remembered {
  solution: SolutionSpan | undefined;
  draft: Draft | undefined;
  lap: Lap | undefined;
  photo: string | undefined;
}

export function toRemember({ game, coach, entry }: App): Remembered {
  const { solution } = game.session.timeline.value;
  return {
    solution,
    draft: entry.draft.value,
    lap: coach.stopwatch.lap.value,
    photo: game.tileImages.id.value,
  };
}

export function toHistoryState({ solution, ...others }: Remembered): object {
  return {
    version: VERSION,
    solutionFrom: solution?.from,
    lowerBound: solution?.lowerBound,
    ...others,
  };
}

/** Whatever is damaged, or of another version, is passed over. */
export function fromHistoryState(state: unknown): Remembered {
  const {
    solutionFrom: from,
    lowerBound,
    draft,
    lap,
    photo,
  } = Object(Object(state).version === VERSION ? state : {});
  const areCounts = [from, lowerBound].every((count) => Number.isInteger(count) && count >= 0);
  return {
    solution: areCounts ? { from, lowerBound } : undefined,
    draft: draftFromStored(draft, draft?.goalName ? 1 : 2),
    lap: isLap(lap) ? lap : undefined,
    photo: typeof photo === "string" ? photo : undefined,
  };
}
