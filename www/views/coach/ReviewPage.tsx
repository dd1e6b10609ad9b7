import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Review, Slip } from "../../core/search";
import type { Timeline } from "../../game/timeline";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { revealBoard } from "../../ui/reveal";
import { useGame } from "../game/context";
import { useCoach } from "./context";
import { DistanceChart } from "./DistanceChart";
import { ResultsTable } from "./ResultsTable";
import { Splits } from "./Splits";
import "./coach.css";

const SLIPS_A_PAGE = 60;
const SECONDS_LOOKING_LONGER = 30;

export function ReviewPage(): VNode {
  return (
    <>
      <MoveByMove />
      <Splits />
      <ResultsTable />
    </>
  );
}

function MoveByMove(): VNode {
  const { session } = useGame();
  const coach = useCoach();
  const [total, metric] = [coach.reviewedSteps.value.count, session.metric.value];
  const report = coach.review.report.value;
  const working = coach.review.working.value;
  if (!session.solvable.value) return <p class="empty">{coachTexts.unreachable}</p>;
  if (total === 0) return <p class="empty">{coachTexts.nothingToReview}</p>;
  if (coach.review.failed.value) {
    return (
      <div class="review">
        <div class="aside">
          <p class="remark">{coachTexts.failed}</p>
          <Button label={coachTexts.tryAgain} onPress={() => coach.retryReview()} />
        </div>
      </div>
    );
  }
  if (!report?.distances.length && working)
    return (
      <p class="empty">{session.searching.value ? coachTexts.waiting : coachTexts.reviewing}</p>
    );

  const inexact = !working && !report?.exact;
  const slips = report?.slips.map((slip) => (inexact ? { ...slip, certain: false } : slip)) ?? [];

  function visit(slip: Slip): void {
    coach.visit(slip);
    revealBoard();
  }

  return (
    <div class="review">
      <p class="headline" aria-live="polite" aria-busy={working}>
        {report && headline(report, session.record.value, total)}
      </p>
      {report && <DistanceChart distances={report.distances} slips={slips} onVisit={visit} />}
      <p class="remark">
        {working
          ? coachTexts.reviewed(Math.max(0, (report?.distances.length ?? 0) - 1), total, metric)
          : coachTexts.slips(slips.length, !inexact, metric)}
      </p>
      {slips.length > 0 && <Slips slips={slips} onVisit={visit} />}
      {inexact && (
        <div class="aside">
          <p class="remark">{coachTexts.uncertain}</p>
          <Button
            label={coachTexts.lookLonger}
            onPress={() => coach.review.resume(SECONDS_LOOKING_LONGER)}
          />
        </div>
      )}
    </div>
  );
}

function headline({ distances, startProven }: Review, record: Timeline, total: number): string {
  const { metric, played, solution } = record;
  const [enough] = distances;
  const left = distances[total];
  if (enough === undefined) return "";
  if (left !== 0) return left === undefined ? "" : coachTexts.underWay(total, enough, left, metric);
  if (enough >= total) return coachTexts.unbeaten(total, startProven, metric);
  return (played && !solution ? coachTexts.took : coachTexts.takes)(total, enough, metric);
}

function Slips({ slips, onVisit }: { slips: Slip[]; onVisit(slip: Slip): void }): VNode {
  const visited = useCoach().suggestion.value?.insteadOf;
  const metric = useGame().session.metric.value;
  const shown = useSignal(SLIPS_A_PAGE);
  return (
    <fieldset class="slips" aria-label={coachTexts.slipList[metric]}>
      {slips.slice(0, shown.value).map((slip) => (
        <Button
          key={slip.at}
          label={coachTexts.slip(slip.at + 1, slip.certain, metric)}
          look={slip.at + 1 === visited ? "tinted" : "plain"}
          onPress={() => onVisit(slip)}
        />
      ))}
      {slips.length > shown.value && (
        <Button
          key="more"
          label={coachTexts.moreSlips}
          look="quiet"
          onPress={() => {
            shown.value += SLIPS_A_PAGE;
          }}
        />
      )}
    </fieldset>
  );
}
