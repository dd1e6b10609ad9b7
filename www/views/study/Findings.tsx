// Lists what "Check an answer" has found out about an answer.

import type { VNode } from "preact";
import type { Metric } from "../../core";
import type { Check } from "../../core/parser";
import { newPuzzle } from "../../game/puzzle";
import { studyTexts } from "../../locales/study";
import { type Finding, findingsOn, legalityOf, verdictOn } from "../../study/findings";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { useApp, useGame } from "../context";

const ICONS: Record<Finding["kind"], IconName> = {
  legal: "check",
  solves: "check",
  shortest: "check",
  rightlyUnsolvable: "check",
  wronglyUnsolvable: "close",
  noSolution: "close",
  neither: "close",
  illegal: "close",
  unfinished: "close",
  longer: "close",
  slip: "close",
  unproven: "hint",
  comparing: "busy",
};

function describe(finding: Finding, metric: Metric): string {
  switch (finding.kind) {
    case "legal":
      return studyTexts.legal(finding.length, metric);
    case "illegal":
      return studyTexts.illegal(finding.place, metric);
    case "longer":
      return studyTexts.longer(finding.enough, metric);
    case "slip":
      return studyTexts.slip(finding.place, finding.certain, metric);
    default:
      return studyTexts[finding.kind];
  }
}

export function Findings({ check }: { check: Check }): VNode {
  const app = useApp();
  const { session } = app.game;
  const { report, working } = app.coach.answerReview;

  /** Opens the answer as a game of its own, in review. The current game is set aside. */
  function show(): void {
    const { moves } = check;
    const [slip] = report.value?.slips ?? [];
    const certain = report.value?.exact === true;
    const puzzle = newPuzzle({ ...session.puzzle.value, origin: "entered" });
    app.open(puzzle, { moves, at: moves.length, first: "review" });
    if (slip) app.visitSlip({ ...slip, certain });
  }

  const verdict = verdictOn(check, session.solvable.value);
  const { other } = check;
  return (
    <>
      {verdict && (
        <div class="overall">
          <List findings={[verdict]} />
        </div>
      )}
      {!check.saysUnsolvable && (
        <>
          <p class="remark">{studyTexts.readAs[check.readAs]}</p>
          <List findings={findingsOn(check, report.value, working.value)} />
        </>
      )}
      {check.moves && <Button label={studyTexts.showAnswer} look="tinted" onPress={show} />}
      {other && (
        <>
          <p class="remark">{studyTexts.readAs[other.readAs]}</p>
          <List findings={[legalityOf(other)]} />
        </>
      )}
    </>
  );
}

function List({ findings }: { findings: Finding[] }): VNode {
  const metric = useGame().session.metric.value;
  return (
    <ul>
      {findings.map((finding) => (
        <li key={finding.kind}>
          <Icon name={ICONS[finding.kind]} />
          {describe(finding, metric)}
        </li>
      ))}
    </ul>
  );
}
