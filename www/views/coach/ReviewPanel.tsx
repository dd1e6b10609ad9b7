// The review of a game: how it compares with the best, where it went wrong, and its stages.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Review, Slip } from "../../core/search";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Panel";
import { useApp, useCoach, useGame } from "../context";
import { Scrubber } from "../game/Controls";
import { DistanceChart } from "./DistanceChart";
import { ReviewLead } from "./ReviewLead";
import { Splits } from "./Splits";
import "./coach.css";

const SLIPS_A_PAGE = 24;
const SECONDS_LOOKING_LONGER = 30;

export function ReviewPanel(): VNode {
  const app = useApp();
  return (
    <Panel title={texts.review} onBack={() => app.leave()} actions={<Steps />}>
      <Contents />
    </Panel>
  );
}

/** The step buttons stand in the title's row, which stays in view while the review scrolls. */
function Steps(): VNode | null {
  const app = useApp();
  const { session, playback } = app.game;
  const { at, moves } = session.timeline.value;
  const isPlaying = playback.playing.value;
  if (moves === "") return null;
  return (
    <div class="review-steps">
      <Button
        label={texts.previous}
        icon="previous"
        iconOnly
        disabled={at === 0}
        onPress={() => session.step(-1)}
      />
      <Button
        label={texts.next}
        icon="next"
        iconOnly
        disabled={at === moves.length}
        onPress={() => app.next()}
      />
      <Button
        label={isPlaying ? texts.pause : texts.play}
        icon={isPlaying ? "pause" : "play"}
        iconOnly
        onPress={() => (isPlaying ? playback.pause() : playback.play())}
      />
    </div>
  );
}

function Contents(): VNode {
  const { session } = useGame();
  const coach = useCoach();
  const report = coach.review.report.value;
  if (!session.solvable.value) return <p class="empty">{coachTexts.unreachable}</p>;
  if (coach.reviewedSteps.value.count === 0)
    return <p class="empty">{coachTexts.nothingToReview}</p>;
  if (coach.review.failed.value) {
    return (
      <div class="remark-row">
        <p>{coachTexts.failed}</p>
        <Button label={coachTexts.tryAgain} onPress={() => coach.retryReview()} />
      </div>
    );
  }
  if (!report?.distances.length) {
    const words = session.searching.value ? coachTexts.waiting : coachTexts.reviewing;
    return <p class="empty">{words}</p>;
  }
  return <Report report={report} />;
}

function Report({ report }: { report: Review }): VNode {
  const { review } = useCoach();
  const isInexact = !review.working.value && !report.exact;
  const slips = report.slips.map((slip) => (isInexact ? { ...slip, certain: false } : slip));
  return (
    <>
      <ReviewLead report={report} />
      <DistanceChart distances={report.distances} slips={slips} />
      {slips.length > 0 && <Slips slips={slips} />}
      <Scrubber />
      {isInexact && (
        <div class="remark-row">
          <p>{coachTexts.uncertain}</p>
          <Button
            label={coachTexts.lookLonger}
            onPress={() => review.resume(SECONDS_LOOKING_LONGER)}
          />
        </div>
      )}
      <Splits report={report} />
    </>
  );
}

function Slips({ slips }: { slips: Slip[] }): VNode {
  const app = useApp();
  const visited = app.suggestion.value?.insteadOf;
  const metric = app.game.session.metric.value;
  const shown = useSignal(SLIPS_A_PAGE);
  return (
    <fieldset class="slips" aria-label={coachTexts.slipList[metric]}>
      {slips.slice(0, shown.value).map((slip) => (
        <Button
          key={slip.at}
          label={coachTexts.slip(slip.at + 1, slip.certain, metric)}
          look={slip.at + 1 === visited ? "tinted" : "plain"}
          onPress={() => app.visitSlip(slip)}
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
