// Recognises swipes from pointer events.

import { useMemo } from "preact/hooks";
import type { Direction } from "../core";

/** A press that travels fewer pixels than this is a tap. */
const SWIPE_DISTANCE = 18;

interface SwipeHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onTouchMove(event: TouchEvent): void;
  onClickCapture(event: MouseEvent): void;
}

/** Reports a swipe as soon as its direction is plain, with the element on which it began. */
export function useSwipe(
  onSwipe: (direction: Direction, origin: EventTarget | null) => void,
): SwipeHandlers {
  const gesture = useMemo<{ press?: PointerEvent | undefined; swiped?: boolean }>(() => ({}), []);
  return {
    onPointerDown(event) {
      // A second finger means a pinch.
      gesture.press = event.isPrimary && event.button === 0 ? event : undefined;
      gesture.swiped = false;
    },
    onPointerMove(event) {
      if (event.buttons === 0) gesture.press = undefined;
      const { press } = gesture;
      if (!press) return;
      const across = event.clientX - press.clientX;
      const down = event.clientY - press.clientY;
      if (Math.hypot(across, down) < SWIPE_DISTANCE) return;
      gesture.press = undefined;
      gesture.swiped = true;
      if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? "R" : "L", press.target);
      else onSwipe(down > 0 ? "D" : "U", press.target);
    },
    onTouchMove(event) {
      // Chromium would take a quick swipe for a fling, and swallow the next tap to end it.
      if (gesture.swiped && event.cancelable) event.preventDefault();
    },
    onClickCapture(event) {
      // A mouse drag ends in a click, which would slide the tile back.
      if (gesture.swiped && event.detail > 0) event.stopPropagation();
      gesture.swiped = false;
    },
  };
}
