// Sums up a game that the user has just finished, and offers its review.

import type { VNode } from "preact";
import { movesMade } from "../../game/status";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import "./coach.css";

export function ReviewSummary(): VNode {
  const app = useApp();
  const { review, isPerfect } = app.coach;
  const { timeline, record, metric } = app.game.session;
  // At the end of a side line, the review is about another game.
  const isReady = !review.working.value && record.value === timeline.value;
  const report = isReady ? review.report.value : undefined;
  const enough = report?.distances[0];

  let summary = review.working.value ? coachTexts.reviewing : "";
  if (report && enough !== undefined) {
    if (isPerfect.value) summary = coachTexts.perfect;
    else if (enough < movesMade(timeline.value)) summary = coachTexts.enough(enough, metric.value);
    else summary = coachTexts.slips(0, report.exact, metric.value);
  }
  return (
    <div class="review-summary">
      <p aria-live="polite">{summary}</p>
      <Button label={coachTexts.seeReview} look="tinted" onPress={() => app.review()} />
    </div>
  );
}
