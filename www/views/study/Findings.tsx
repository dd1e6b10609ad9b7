import type { VNode } from "preact";
import type { Metric } from "../../core";
import type { Check } from "../../core/reader";
import { studyTexts } from "../../locales/study";
import { type Finding, findingsOn, legalityOf, verdictOn } from "../../study/findings";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { useCoach } from "../coach/context";
import { useGame } from "../game/context";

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
  const { session } = useGame();
  const coach = useCoach();
  const { report, working } = coach.answerReview;

  function show(): void {
    const { moves } = check;
    const [slip] = report.value?.slips ?? [];
    const certain = report.value?.exact === true;
    // A copy of the start makes it a new puzzle, so that Back returns to the game in hand.
    session.open({
      start: { ...session.start.value },
      goal: session.goal.value,
      metric: session.metric.value,
      moves,
      at: moves.length,
    });
    if (slip) coach.visit({ ...slip, certain });
  }

  const verdict = verdictOn(check, session.solvable.value);
  const { other } = check;
  return (
    <>
      {verdict && (
        <div class="verdict">
          <List findings={[verdict]} />
        </div>
      )}
      {!check.saysUnsolvable && (
        <>
          <p class="remark">{studyTexts.readAs[check.readAs]}</p>
          <List findings={findingsOn(check, report.value, working.value)} />
        </>
      )}
      {check.moves && <Button label={studyTexts.showAnswer} onPress={show} />}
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
