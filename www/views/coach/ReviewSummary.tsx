import type { VNode } from "preact";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { revealTabCard } from "../../ui/reveal";
import { useGame } from "../game/context";
import { useCoach } from "./context";

/** Sums up the review beside a solved board, since on a phone the review itself is out of sight. */
export function ReviewSummary(): VNode {
  const { review, isPerfect } = useCoach();
  const { timeline, record } = useGame().session;
  // At the end of a side line, the review is about another game.
  const isReady = !review.working.value && record.value === timeline.value;
  const report = isReady ? review.report.value : undefined;
  if (!report) return <p>{texts.allHome}</p>;
  const slips = report.exact ? report.slips.length : 0;
  const summary = slips > 0 ? coachTexts.homeWithSlips(slips) : coachTexts.home;
  return (
    <div class="aside">
      <p aria-live="polite">{isPerfect.value ? coachTexts.perfect : summary}</p>
      <Button label={coachTexts.seeReview} look="tinted" onPress={revealTabCard} />
    </div>
  );
}
