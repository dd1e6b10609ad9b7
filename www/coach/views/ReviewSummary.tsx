import type { VNode } from "preact";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { revealTabCard } from "../../ui/reveal";
import { useCoach } from "./context";
import "./coach.css";

/** Sums up the review beside a solved board, since on a phone the review itself is out of sight. */
export function ReviewSummary(): VNode {
  const { review } = useCoach();
  const report = review.working.value ? undefined : review.report.value;
  if (!report) return <p>{texts.allHome}</p>;
  return (
    <div class="review-summary">
      <p aria-live="polite">{coachTexts.summary(report.slips.length, report.exact)}</p>
      <Button label={coachTexts.seeReview} look="tinted" onPress={revealTabCard} />
    </div>
  );
}
