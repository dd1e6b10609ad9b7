import { signal, useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { type Cause, causeOf } from "../../core/cause";
import { type Check, loadReader } from "../../core/reader";
import { texts } from "../../locales";
import { studyTexts } from "../../locales/study";
import { checkAnswer, MEANINGS, type Meaning } from "../../study/answer";
import { useRevealed } from "../../ui/reveal";
import { Select } from "../../ui/Select";
import { useCoach } from "../coach/context";
import { useGame } from "../game/context";
import { Findings } from "./Findings";
import "./study.css";
import "../../ui/forms.css";

/** Kept outside the view, so that closing it loses nothing. */
const text = signal("");
const meaning = signal<Meaning>("either");

export async function loadAnswerCheck(): Promise<typeof AnswerCheck> {
  await loadReader();
  return AnswerCheck;
}

function AnswerCheck(): VNode {
  const { session } = useGame();
  const coach = useCoach();
  const parsed = useComputed((): { check?: Check; cause?: Cause } => {
    const puzzle = {
      start: session.start.value,
      goal: session.goal.value,
      metric: session.metric.value,
    };
    try {
      return text.value.trim() ? { check: checkAnswer(puzzle, text.value, meaning.value) } : {};
    } catch (error) {
      return { cause: causeOf(error) };
    }
  });
  useSignalEffect(() => {
    const { check } = parsed.value;
    coach.answer.value =
      check && !check.saysUnsolvable
        ? { start: session.start.value, moves: check.moves }
        : undefined;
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
      <div class="aside">
        <span aria-hidden="true">{studyTexts.meaning}</span>
        <Select
          label={studyTexts.meaning}
          choices={MEANINGS}
          chosen={meaning.value}
          describe={(choice) => studyTexts.meanings[choice]}
          onChoose={(choice) => {
            meaning.value = choice;
          }}
        />
      </div>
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
