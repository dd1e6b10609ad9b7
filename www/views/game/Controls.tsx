// The buttons and the slider that move along the line of moves.

import type { VNode } from "preact";
import { STEPS_IN_VIEW } from "../../game/session";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useApp, useGame } from "../context";

/**
 * The main button: Next move while following a solution, Shuffle when solved, and otherwise Solve.
 */
function MainButton(): VNode {
  const app = useApp();
  const { session } = app.game;
  const { kind } = session.status.value;
  // Every case renders the same element, so that it keeps the focus from Solve to the last move.
  if (session.isFollowing.value) {
    const disabled = session.upcoming.value.length === 0;
    return (
      <Button look="primary" label={texts.next} disabled={disabled} onPress={() => app.next()} />
    );
  }
  if (kind === "solved") {
    return <Button look="primary" label={texts.shuffle} onPress={() => app.shuffle()} />;
  }
  return <Button look="primary" label={texts.solve} onPress={() => app.solve()} />;
}

/** While a solution is followed all four buttons stay, so that none moves under the finger. */
export function StepButtons(): VNode {
  const app = useApp();
  const { session, playback } = app.game;
  const { at, moves } = session.timeline.value;
  const isFollowing = session.isFollowing.value;
  const hasSteps = isFollowing || moves !== "";
  const inView = session.upcoming.value.length;
  const group = inView > 1 ? inView : STEPS_IN_VIEW;
  const isPlaying = playback.playing.value;
  return (
    <div class="step-buttons">
      {hasSteps && (
        <Button
          label={texts.previous}
          icon="previous"
          iconOnly
          disabled={at === 0}
          onPress={() => session.step(-1)}
        />
      )}
      <MainButton />
      {isFollowing && (
        <Button
          label={texts.nextGroup(group, session.metric.value)}
          text={`+${group}`}
          disabled={inView < 2}
          onPress={() => app.nextGroup()}
        />
      )}
      {!isFollowing && at < moves.length && (
        <Button label={texts.next} icon="next" iconOnly onPress={() => session.step(1)} />
      )}
      {hasSteps && (
        <Button
          label={isPlaying ? texts.pause : texts.play}
          icon={isPlaying ? "pause" : "play"}
          iconOnly
          disabled={moves === ""}
          onPress={() => (isPlaying ? playback.pause() : playback.play())}
        />
      )}
    </div>
  );
}

const describeSpeed = (speed: number): string => `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`;

export function Scrubber(): VNode | null {
  const { session, playback } = useGame();
  const { count: total, cursorAfter, madeAt } = session.steps.value;
  const at = madeAt(session.timeline.value.at);
  if (total === 0) return null;
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={total}
        value={at}
        aria-label={texts.position}
        aria-valuetext={texts.positionValue(at, total, session.metric.value)}
        style={{ "--progress": at / total }}
        onInput={(event) => session.seek(cursorAfter(event.currentTarget.valueAsNumber))}
      />
      <span class="counter" style={{ "--digits": Math.max(2, String(total).length) }}>
        {texts.counter(at, total)}
      </span>
      <Select
        label={texts.speed}
        choices={playback.speeds.value}
        chosen={playback.speed.value}
        describe={describeSpeed}
        onChoose={(speed) => playback.chooseSpeed(speed)}
      />
    </div>
  );
}
