import { signal, useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useCoach } from "../../coach/views/context";
import { type Cause, causeOf } from "../../core/cause";
import { type Check, checkMoves, loadReader } from "../../core/reader";
import { useGame } from "../../game/views/context";
import { texts } from "../../locales";
import { studyTexts } from "../../locales/study";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { useRevealed } from "../../ui/reveal";
import { type Finding, findingsOn } from "../findings";
import "./study.css";
import "../../ui/forms.css";

const ICONS: Record<Finding["kind"], IconName> = {
  legal: "check",
  solves: "check",
  shortest: "check",
  illegal: "close",
  unfinished: "close",
  longer: "close",
  slip: "close",
  unproven: "hint",
  comparing: "busy",
};

function describe(finding: Finding): string {
  switch (finding.kind) {
    case "legal":
      return studyTexts.legal(finding.length);
    case "illegal":
      return studyTexts.illegal(finding.place);
    case "longer":
      return studyTexts.longer(finding.enough);
    case "slip":
      return studyTexts.slip(finding.place, finding.certain);
    default:
      return studyTexts[finding.kind];
  }
}

/** Kept outside the view, so that closing it loses nothing. */
const text = signal("");

export async function loadAnswerCheck(): Promise<typeof AnswerCheck> {
  await loadReader();
  return AnswerCheck;
}

function AnswerCheck(): VNode {
  const { session } = useGame();
  const coach = useCoach();
  const parsed = useComputed((): { check?: Check; cause?: Cause } => {
    try {
      return text.value.trim()
        ? { check: checkMoves(session.start.value, session.goal.value, text.value) }
        : {};
    } catch (error) {
      return { cause: causeOf(error) };
    }
  });
  useSignalEffect(() => {
    const { check } = parsed.value;
    coach.answer.value = check && { start: session.start.value, moves: check.moves };
    return () => {
      coach.answer.value = undefined;
    };
  });
  const { check, cause } = parsed.value;

  return (
    <section class="card answer-check" aria-label={texts.check} ref={useRevealed()}>
      <p class="remark">{studyTexts.answerHelp}</p>
      <textarea
        aria-label={studyTexts.answer}
        aria-invalid={cause !== undefined}
        placeholder={studyTexts.answerExample}
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        value={text.value}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      {cause && (
        <div class="notice">
          <p role="alert">{texts.unreadable(cause)}</p>
        </div>
      )}
      <div class="findings" aria-live="polite">
        {check && <Findings check={check} />}
      </div>
    </section>
  );
}

function Findings({ check }: { check: Check }): VNode {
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
      moves,
      at: moves.length,
    });
    if (slip) coach.visit({ ...slip, certain });
  }

  return (
    <>
      <p class="remark">{studyTexts.readAs[check.readAs]}</p>
      <ul>
        {findingsOn(check, report.value, working.value).map((finding) => (
          <li key={finding.kind}>
            <Icon name={ICONS[finding.kind]} />
            {describe(finding)}
          </li>
        ))}
      </ul>
      {check.moves && <Button label={studyTexts.showAnswer} onPress={show} />}
    </>
  );
}
