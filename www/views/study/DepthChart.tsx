// A bar chart of how many boards lie at each distance from the goal.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Size } from "../../core";
import { studyTexts } from "../../locales/study";

interface Props {
  size: Size;
  counts: number[];
  /** The distance of the current board. */
  marked: number | undefined;
  onChoose(distance: number): void;
}

/** Bars are too thin to be buttons, so the keyboard and screen readers use the list beside them. */
export function DepthChart({ size, counts, marked, onChoose }: Props): VNode {
  const pointed = useSignal<number | undefined>(undefined);
  const total = counts.reduce((sum, count) => sum + count);
  const most = Math.max(...counts);
  const labelEvery = counts.length > 40 ? 10 : counts.length > 10 ? 5 : 1;
  return (
    <figure class="depths">
      <figcaption>{studyTexts.depths(size, total)}</figcaption>
      <div
        class="bars"
        aria-hidden="true"
        onPointerLeave={() => {
          pointed.value = undefined;
        }}
      >
        {counts.map((count, distance) => (
          // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the list beside the chart serves the keyboard.
          <div
            key={distance}
            class="depth"
            data-label={distance % labelEvery === 0 ? distance : undefined}
            style={{ "--share": count / most, "--along": distance / (counts.length - 1) }}
            onPointerEnter={() => {
              pointed.value = distance;
            }}
            onClick={() => onChoose(distance)}
          >
            {distance === marked && <mark>{studyTexts.thisBoard}</mark>}
          </div>
        ))}
      </div>
      <p class="remark">
        {pointed.value === undefined
          ? studyTexts.tapBar
          : studyTexts.bar(pointed.value, counts[pointed.value] ?? 0)}
      </p>
    </figure>
  );
}
