// "Check an answer": judges a pasted list of moves against the current puzzle.

import { signal, useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cause, causeOf } from "../../core/cause";
import type { Check } from "../../core/parser";
import { texts } from "../../locales";
import { studyTexts } from "../../locales/study";
import { checkAnswer, MEANINGS, type Meaning } from "../../study/answer";
import { Panel } from "../../ui/Panel";
import { Select } from "../../ui/Select";
import { useApp } from "../context";
import { Findings } from "./Findings";
import "./study.css";

/**
 * The answer, and the start that it was written for. It outlives the page, so that closing loses
 * nothing.
 */
const written = signal({ start: "", text: "" });
const meaning = signal<Meaning>("either");

export function CheckPage(): VNode {
  const app = useApp();
  const { session } = app.game;
  const start = useComputed(() => JSON.stringify(session.start.value));
  // Ignore an answer written for an earlier puzzle. Checking it would count as help, and void this
  // game's result.
  const text = useComputed(() => (written.value.start === start.value ? written.value.text : ""));

  const parsed = useComputed((): { check?: Check; cause?: Cause } => {
    if (!text.value.trim()) return {};
    try {
      return { check: checkAnswer(session.puzzle.value, text.value, meaning.value) };
    } catch (error) {
      return { cause: causeOf(error) };
    }
  });

  useSignalEffect(() => {
    const { check } = parsed.value;
    if (!check || check.saysUnsolvable) return;
    session.noteHelp("distance");
    app.coach.answer.value = { start: session.start.value, moves: check.moves };
    return () => {
      app.coach.answer.value = undefined;
    };
  });

  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);

  const { check, cause } = parsed.value;
  const { help, isOver } = session.attempt.value;
  const isResultAtStake = session.solvable.value && !isOver && !help;
  return (
    <Panel title={texts.pages.check} onBack={() => app.closePage()}>
      <textarea
        ref={box}
        class="answer-box"
        aria-label={studyTexts.answer}
        aria-invalid={cause !== undefined}
        placeholder={studyTexts.answerExample}
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        value={text.value}
        onInput={({ currentTarget }) => {
          written.value = { start: start.value, text: currentTarget.value };
        }}
      />
      {cause && (
        <div class="answer-question" role="alert">
          <strong>{studyTexts.question(cause)}</strong> {studyTexts.advice(cause)}
        </div>
      )}
      <div class="findings" aria-live="polite">
        {check && <Findings check={check} />}
        {!check && !cause && <p class="remark">{studyTexts.answerHelp}</p>}
        {isResultAtStake && <p class="remark">{studyTexts.checkingIsHelp}</p>}
      </div>
      <div class="setting letters-mean">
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
    </Panel>
  );
}
