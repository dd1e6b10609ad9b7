import type { VNode } from "preact";
import { followedSolution } from "../../game/solution";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useGame } from "./context";

export function StepButtons({ onNext }: { onNext(): void }): VNode {
  const { session, playback } = useGame();
  const timeline = session.timeline.value;
  const { at, moves } = timeline;
  const searching = session.status.value.kind === "searching";
  const following = searching || followedSolution(timeline) !== undefined;
  const playing = playback.playing.value;
  const next = {
    label: texts.next,
    disabled: searching || at === moves.length,
    onPress: onNext,
  };
  const solve = {
    label: texts.solve,
    disabled: !session.maySolve.value,
    onPress: () => session.solve(),
  };
  // One element plays both parts, so that the focus stays on it from Solve to the last move.
  const main = following ? next : solve;

  return (
    <div class="step-buttons">
      <Button
        label={texts.previous}
        icon="previous"
        iconOnly
        disabled={at === 0}
        onPress={() => session.step(-1)}
      />
      <Button look="primary" {...main} />
      {!following && !next.disabled && <Button {...next} />}
      <Button
        key="play"
        label={playing ? texts.pause : texts.play}
        icon={playing ? "pause" : "play"}
        iconOnly
        disabled={moves === ""}
        onPress={() => (playing ? playback.pause() : playback.play())}
      />
    </div>
  );
}

const describeSpeed = (speed: number): string => `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`;

export function Scrubber(): VNode {
  const { session, playback } = useGame();
  const { count: total, cursorAfter, madeAt } = session.steps.value;
  const at = madeAt(session.timeline.value.at);
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={total}
        value={at}
        disabled={total === 0}
        aria-label={texts.position}
        aria-valuetext={texts.positionValue(at, total, session.metric.value)}
        style={{ "--progress": total && at / total }}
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
