// Well-known variants that the entry offers as examples.

import type { VariantGrids } from "./variant-draft";

/** Builds grids from rows separated by "/", with spaces between the labels. */
function gridsFrom(start: string, goal?: string): VariantGrids {
  const rows = start.split("/");
  const labels = (text: string): string[] => text.split(/[ /]/);
  return {
    width: labels(start).length / rows.length,
    height: rows.length,
    start: labels(start),
    goal: goal === undefined ? undefined : labels(goal),
  };
}

export const CLASSICS = {
  // Swapping only L and A is impossible. The solution also swaps the two Rs or the two As.
  rateYourMind: gridsFrom("R A T E/Y O U R/M I N D/P L A _", "R A T E/Y O U R/M I N D/P A L _"),
  pocketToy: gridsFrom("1 = =/4 7 2/9 _ 3/6 8 5"),
  // Only the middle nine cells count.
  rubiksRace: gridsFrom(
    "blue red white green yellow/orange green yellow red blue/white blue _ orange green/" +
      "red yellow orange white red/green white blue yellow orange",
    "? ? ? ? ?/? red white red ?/? blue yellow green ?/? orange blue white ?/? ? ? ? ?",
  ),
};

export type ClassicName = keyof typeof CLASSICS;
