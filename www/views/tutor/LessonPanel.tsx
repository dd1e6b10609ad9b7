import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Aim } from "../../core/lesson";
import { texts } from "../../locales";
import { tutorTexts } from "../../locales/tutor";
import type { Tutor } from "../../tutor/tutor";
import { aimSentence, helpSentence, spoken, toSay, whereabouts } from "../../tutor/words";
import { Button } from "../../ui/Button";
import { revealBoard } from "../../ui/reveal";
import { Sentence } from "./Sentence";
import { TechniqueCard } from "./TechniqueCard";
import "./tutor.css";

interface Props {
  tutor: Tutor;
}

/** Takes the place of the solver's guidance and buttons. Its parts keep their heights, so nothing jumps. */
export function LessonPanel({ tutor }: Props): VNode {
  const { session } = tutor.game;
  const aim = tutor.aim.value;
  const [done, doneNote] = tutor.drilled.value
    ? [tutorTexts.drillDone, tutorTexts.drillDoneNote]
    : [tutorTexts.solved, tutorTexts.solvedNote];
  return (
    <section class="lesson" aria-label={tutorTexts.lesson} data-task={aim?.task}>
      <div class="lesson-head">
        <Progress tutor={tutor} />
        <Button
          label={tutorTexts.end}
          icon="close"
          iconOnly
          look="quiet"
          onPress={() => session.endLesson()}
        />
      </div>
      <p class="lesson-aim">
        <Sentence text={aim ? aimSentence(aim, session.goal.value) : done} />
      </p>
      <div class="lesson-help" data-help={tutor.help.value}>
        {aim ? <Help tutor={tutor} /> : <p>{doneNote}</p>}
      </div>
      <Buttons tutor={tutor} />
      <p class="visually-hidden" aria-live="polite">
        {aim && !tutor.isShowing.value && announcement(tutor, aim)}
      </p>
    </section>
  );
}

function announcement(tutor: Tutor, aim: Aim): string {
  const technique = tutor.newTechnique.value;
  const { name, text } = technique ? tutorTexts.techniques[technique] : { name: "", text: "" };
  const places = spoken(whereabouts(tutor.game.session.board.value, aim), tutor);
  return `${toSay(tutor)} ${places} ${name && `${name}: ${text}`}`;
}

function Progress({ tutor }: Props): VNode {
  const { status, metric, goal } = tutor.game.session;
  const { aim, locked = [] } = tutor.advice.value ?? {};
  const drilled = tutor.drilled.value;
  return (
    <p class="status" role="status">
      {status.value.kind === "solved" ? (
        <strong>{texts.status.solved(status.value.made, metric.value)}</strong>
      ) : drilled ? (
        <strong>{tutorTexts.techniques[drilled].name}</strong>
      ) : (
        <>
          <strong>{tutorTexts.part(aim?.row)}</strong> ·{" "}
          {tutorTexts.placed(locked.length, goal.value.tiles.length - 1)}
        </>
      )}
    </p>
  );
}

function Help({ tutor }: Props): VNode {
  const technique = tutor.newTechnique.value;
  if (technique) return <TechniqueCard key={technique} technique={technique} />;
  return (
    <p>
      <Sentence text={helpSentence(tutor)} />
    </p>
  );
}

function mainLabel(tutor: Tutor): string {
  if (!tutor.aim.value) return tutorTexts.another;
  if (tutor.newTechnique.value) return tutorTexts.gotIt;
  if (tutor.isShowing.value) return texts.pause;
  return tutor.aim.value.task === "restore"
    ? tutorTexts.putBack
    : tutorTexts.more[tutor.help.value];
}

function Buttons({ tutor }: Props): VNode {
  const { game } = tutor;
  const { session } = game;
  const [aim, drilled] = [tutor.aim.value, tutor.drilled.value];
  const mayGoOn = aim ? aim.task === "restore" : tutor.advice.value?.aim !== undefined;
  const another = (): void => (drilled ? tutor.practise(drilled) : game.shuffle());
  const main = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
    revealBoard();
  }, []);
  return (
    <div class="step-buttons">
      <Button
        label={texts.previous}
        icon="previous"
        iconOnly
        disabled={session.timeline.value.at === 0}
        onPress={() => session.step(-1)}
      />
      <Button
        look="primary"
        label={mainLabel(tutor)}
        onPress={aim ? () => tutor.next() : another}
        buttonRef={main}
      />
      {mayGoOn && <Button label={tutorTexts.goOn} onPress={() => session.beginLesson()} />}
    </div>
  );
}
