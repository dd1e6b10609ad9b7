// Lets the user point at the game in a large preview of the shared screen.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { type Area, areaAround, areaBetween, type Spot } from "../../live/area";
import { liveTexts } from "../../locales/live";

type Pointing = TargetedPointerEvent<HTMLButtonElement>;

/** How far each arrow key moves the area, as shares of the frame. */
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -0.05, y: 0 },
  ArrowRight: { x: 0.05, y: 0 },
  ArrowUp: { x: 0, y: -0.05 },
  ArrowDown: { x: 0, y: 0.05 },
};

function spotOf({ currentTarget, clientX, clientY }: Pointing): Spot {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

interface Props {
  /** The frame's width over its height. */
  aspect: number;
  onPick: (area: Area) => void;
  /** The preview. */
  children: ComponentChildren;
}

/** A tap, a drag or the arrow keys place the box. Releasing the pointer, or Enter, picks it. */
export function AreaPicker({ aspect, onPick, children }: Props): VNode {
  const area = useSignal(areaAround({ x: 0.5, y: 0.5 }));
  const dragStart = useSignal<Spot>();

  function drag(event: Pointing): void {
    if (dragStart.value) area.value = areaBetween(dragStart.value, spotOf(event));
  }

  function press(event: Pointing): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    dragStart.value = spotOf(event);
    drag(event);
  }

  function moveByKey(event: KeyboardEvent): void {
    // The game's own keys would slide tiles, or start playback.
    if (event.key in ARROWS || event.key === " ") event.stopPropagation();
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const { x, y, width, height } = area.value;
    area.value = areaAround({ x: x + width / 2 + step.x, y: y + height / 2 + step.y }, area.value);
  }

  const { x, y, width, height } = area.value;
  const percent = (share: number): string => `${100 * share}%`;
  return (
    <button
      type="button"
      class="area-picker"
      style={{ "--aspect": aspect }}
      aria-label={liveTexts.pointing}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerCancel={() => {
        dragStart.value = undefined;
      }}
      onKeyDown={moveByKey}
      onClick={() => onPick(area.value)}
    >
      {children}
      <span
        style={{
          left: percent(x),
          top: percent(y),
          width: percent(width),
          height: percent(height),
        }}
      />
    </button>
  );
}
