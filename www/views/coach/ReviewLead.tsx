// The top of a review. It holds the verdict on the game, or the better move at a visited slip,
// or the ways out of a side line.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Review, Slip } from "../../core/search";
import { extraTapCount } from "../../game/status";
import type { Timeline } from "../../game/timeline";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { useApp, useCoach, useGame } from "../context";
import { Instruction } from "../game/Instruction";
import { SideLineBar } from "../game/SideLineBar";

export function ReviewLead({ report }: { report: Review }): VNode {
  const app = useApp();
  const { board, parent } = app.game.session.timeline.value;
  const activity = app.activity.value;
  const visited = activity.kind === "reviewing" ? activity.visited : undefined;
  const slip = visited?.board === board ? visited.slip : undefined;

  // The slip may have been chosen far down a long list.
  const lead = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (slip) lead.current?.scrollIntoView({ block: "nearest" });
  }, [slip]);

  let contents = <Verdict report={report} />;
  if (slip) contents = <BetterMove slip={slip} />;
  else if (parent) contents = <SideLineBar />;
  return (
    <div class="review-lead" ref={lead}>
      {contents}
    </div>
  );
}

function Verdict({ report }: { report: Review }): VNode {
  const record = useGame().session.record.value;
  const { review, reviewedSteps } = useCoach();
  const total = reviewedSteps.value.count;
  const { slips, exact, distances } = report;
  const extraTaps = extraTapCount(record);
  const findings: string[] = [];
  if (review.working.value) {
    findings.push(coachTexts.reviewed(distances.length - 1, total, record.metric));
  } else {
    if (extraTaps > 0) findings.push(coachTexts.extraTaps(extraTaps));
    if (extraTaps === 0 || slips.length > 0)
      findings.push(coachTexts.slips(slips.length, exact, record.metric));
    if (slips.length > 0) findings.push(coachTexts.pickSlip);
  }
  return (
    <div aria-live="polite" aria-busy={review.working.value}>
      <p class="headline">{headline(report, record, total)}</p>
      <p class="remark">{findings.join(" ")}</p>
    </div>
  );
}

/** Returns the review's first line, which compares the game's length with the best known. */
function headline({ distances, startProven }: Review, record: Timeline, steps: number): string {
  const { metric, played, solution } = record;
  const enough = distances[0];
  const left = distances[steps];
  const total = steps + extraTapCount(record);
  if (enough === undefined || left === undefined) return "";
  if (left > 0) return coachTexts.underWay(total, enough, left, metric);
  if (enough >= total) return coachTexts.unbeaten(total, startProven, metric);
  const isUsers = played && !solution;
  return isUsers ? coachTexts.took(total, enough, metric) : coachTexts.takes(total, enough, metric);
}

function BetterMove({ slip }: { slip: Slip }): VNode {
  const { game, coach, suggestion } = useApp();
  const metric = game.session.metric.value;
  const run = suggestion.value;
  const toEnd = (): void => coach.goTo(coach.reviewedSteps.value.count);
  return (
    <div class="remark-row better-move">
      {run ? (
        <Instruction next={run} note={coachTexts.better(slip.at + 1, slip.certain, metric)} />
      ) : (
        <p class="headline">{coachTexts.leftTheGoal(slip.at + 1, metric)}</p>
      )}
      <Button label={coachTexts.backToEnd} onPress={toEnd} />
    </div>
  );
}
