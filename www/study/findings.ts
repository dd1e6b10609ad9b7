// Lists the findings that "Check an answer" shows, from a pasted answer's replay and its review.

import type { Check } from "../core/parser";
import type { Review } from "../core/search";

/** One thing that can be said of a pasted answer. */
export type Finding =
  | { kind: "legal"; length: number }
  | { kind: "illegal"; place: number }
  | { kind: "solves" | "unfinished" | "shortest" | "unproven" | "comparing" }
  | { kind: "rightlyUnsolvable" | "wronglyUnsolvable" | "noSolution" | "neither" }
  | { kind: "longer"; enough: number }
  | { kind: "slip"; place: number; certain: boolean };

/**
 * Returns the overall verdict if the answer says "unsolvable", the board is unsolvable, or neither
 * interpretation of the letters solves it. Otherwise returns undefined.
 */
export function verdictOn(check: Check, solvable: boolean): Finding | undefined {
  if (check.saysUnsolvable)
    return { kind: check.status === "unsolvable" ? "rightlyUnsolvable" : "wronglyUnsolvable" };
  if (!solvable) return { kind: "noSolution" };
  return check.other && { kind: "neither" };
}

export function legalityOf({ length, illegalAt }: Check): Finding {
  return illegalAt ? { kind: "illegal", place: illegalAt } : { kind: "legal", length };
}

/**
 * Lists the findings on one interpretation of an answer. `review` covers the answer's legal moves,
 * and is ignored while `working`.
 */
export function findingsOn(check: Check, review: Review | undefined, working: boolean): Finding[] {
  const { status, length, other } = check;
  const findings = [legalityOf(check)];
  // With a second interpretation, `verdictOn` has already reported that neither solves the board.
  if (!other) findings.push({ kind: status === "solves" ? "solves" : "unfinished" });
  if (working) return [...findings, { kind: "comparing" }];
  if (!review) return findings;
  const {
    distances: [enough = length],
    slips: [slip],
    startProven,
    exact,
  } = review;
  if (status === "solves")
    findings.push(
      enough < length
        ? { kind: "longer", enough }
        : { kind: startProven ? "shortest" : "unproven" },
    );
  if (slip) findings.push({ kind: "slip", place: slip.at + 1, certain: exact });
  return findings;
}
