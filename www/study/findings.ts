import type { Check } from "../core/reader";
import type { Review } from "../core/search";

/** One thing that can be said of a pasted answer. */
export type Finding =
  | { kind: "legal"; length: number }
  | { kind: "illegal"; place: number }
  | { kind: "solves" | "unfinished" | "shortest" | "unproven" | "comparing" }
  | { kind: "longer"; enough: number }
  | { kind: "slip"; place: number; certain: boolean };

/** `review` is that of the answer's legal moves, and may be unfinished while `working`. */
export function findingsOn(
  { status, length, illegalAt }: Check,
  review: Review | undefined,
  working: boolean,
): Finding[] {
  const findings: Finding[] = [
    illegalAt ? { kind: "illegal", place: illegalAt } : { kind: "legal", length },
    { kind: status === "solves" ? "solves" : "unfinished" },
  ];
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
