// A lesson's panel: the aim, as much help as the learner has asked for, and the button for more.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tutorOf } from "../../app/teaching";
import type { Aim } from "../../core/lesson";
import { texts } from "../../locales";
import { tutorTexts } from "../../locales/tutor";
import type { Tutor } from "../../tutor/tutor";
import { aimSentence, helpSentence, spoken, toSay, whereabouts } from "../../tutor/words";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";
import { Sentence } from "./Sentence";
import { TechniqueCard } from "./TechniqueCard";
import "./tutor.css";

interface Props {
  tutor: Tutor;
}

export function LessonPanel(): VNode {
  const app = useApp();
  const tutor = tutorOf(app);
  const aim = tutor.aim.value;
  const done = tutor.drilled.value ? tutorTexts.drillDone : tutorTexts.solved;
  return (
    <Panel
      title={tutorTexts.lesson}
      backLabel={tutorTexts.end}
      onBack={() => app.leave()}
      actions={
        <>
          <Progress tutor={tutor} />
          <Button
            label={texts.shuffle}
            icon="shuffle"
            iconOnly
            look="quiet"
            onPress={() => tutor.another()}
          />
        </>
      }
    >
      <div class="lesson">
        <p class={aim?.task === "restore" ? "lesson-aim warning" : "lesson-aim"}>
          <Sentence text={aim ? aimSentence(aim, app.game.session.goal.value) : done} />
        </p>
        <div class="lesson-help">
          <Help tutor={tutor} />
        </div>
        <Buttons tutor={tutor} />
        <p class="visually-hidden" aria-live="polite">
          {aim && !tutor.isShowing.value && announcement(tutor, aim)}
        </p>
      </div>
    </Panel>
  );
}

/** Tells a screen reader the aim, what the marks on the board show, and any new technique. */
function announcement(tutor: Tutor, aim: Aim): string {
  const sentences = [toSay(tutor), spoken(whereabouts(tutor.game.session.board.value, aim), tutor)];
  const technique = tutor.newTechnique.value;
  if (technique) {
    const { name, text } = tutorTexts.techniques[technique];
    sentences.push(`${name}: ${text}`);
  }
  return sentences.join(" ");
}

function Progress({ tutor }: Props): VNode {
  const { status, metric, goal } = tutor.game.session;
  const { aim, locked = [] } = tutor.advice.value ?? {};
  const drilled = tutor.drilled.value;
  let words = `${tutorTexts.part(aim?.row)} · ${tutorTexts.placed(locked.length, goal.value.tiles.length - 1)}`;
  if (status.value.kind === "solved") words = texts.status.solved(status.value.made, metric.value);
  else if (drilled) words = tutorTexts.techniques[drilled].name;
  return (
    <p class="lesson-progress" role="status">
      {words}
    </p>
  );
}

function Help({ tutor }: Props): VNode {
  if (!tutor.aim.value)
    return <p>{tutor.drilled.value ? tutorTexts.drillDoneNote : tutorTexts.solvedNote}</p>;
  const technique = tutor.newTechnique.value;
  if (technique) return <TechniqueCard key={technique} technique={technique} />;
  const run = tutor.suggestion.value;
  return (
    <p class={run ? "lesson-move" : undefined}>
      <Sentence text={helpSentence(tutor)} />
      {run && <Icon name={run.direction} />}
    </p>
  );
}

function mainLabel(tutor: Tutor): string {
  if (!tutor.aim.value) return tutorTexts.another;
  if (tutor.newTechnique.value) return tutorTexts.gotIt;
  if (tutor.isShowing.value) return texts.pause;
  return tutorTexts.more[tutor.help.value];
}

function Buttons({ tutor }: Props): VNode {
  const app = useApp();
  const { session } = app.game;
  const aim = tutor.aim.value;
  // After a finished drill or a disturbed tile, a new lesson can start from the board as it is.
  const mayRestart = aim ? aim.task === "restore" : tutor.advice.value?.aim !== undefined;

  // The copy of this panel in the floating window leaves the focus where it is.
  const main = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (main.current?.ownerDocument === document) main.current.focus({ preventScroll: true });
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
        onPress={() => (aim ? tutor.next() : tutor.another())}
        buttonRef={main}
      />
      {aim && !mayRestart && (
        <Button
          label={texts.hint}
          icon="hint"
          iconOnly
          disabled={tutor.help.value === "move"}
          onPress={() => app.hint()}
        />
      )}
      {mayRestart && (
        <Button label={aim ? tutorTexts.carryOn : tutorTexts.finish} onPress={() => app.teach()} />
      )}
    </div>
  );
}
