// The close-up of a large board: its button, and the scrolling that follows the gap.

import { useSignalEffect } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import type { Game } from "../../game/game";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useGame } from "../context";

/** Beyond this side, a phone's tiles are smaller than a fingertip. */
const LARGEST_COMFORTABLE_SIDE = 12;

export function isCrowded({ session }: Game): boolean {
  const { width, height } = session.goal.value;
  return Math.max(width, height) > LARGEST_COMFORTABLE_SIDE;
}

export function ZoomButton(): VNode | null {
  const game = useGame();
  const { zoomed } = game;
  if (!isCrowded(game)) return null;

  function toggle(): void {
    zoomed.value = !zoomed.value;
  }

  return (
    <Button
      label={zoomed.value ? texts.zoomOut : texts.zoomIn}
      icon={zoomed.value ? "zoomOut" : "zoomIn"}
      iconOnly
      look="quiet"
      onPress={toggle}
    />
  );
}

/** Scrolls a close-up when the blank, where every move happens, nears its edge. */
export function useBlankInView(stage: RefObject<HTMLElement | null>): void {
  const { session, zoomed } = useGame();
  useSignalEffect(() => {
    if (!zoomed.value) return;
    const { width, height, tiles } = session.timeline.value.board;
    const blank = tiles.indexOf(0);
    const frame = requestAnimationFrame(() => {
      const view = stage.current;
      if (!view) return;
      view.scrollTo(
        offsetShowing(
          ((blank % width) + 0.5) * (view.scrollWidth / width),
          view.scrollLeft,
          view.clientWidth,
        ),
        offsetShowing(
          (Math.floor(blank / width) + 0.5) * (view.scrollHeight / height),
          view.scrollTop,
          view.clientHeight,
        ),
      );
    });
    return () => cancelAnimationFrame(frame);
  });
}

/**
 * Returns the scroll offset on one axis: unchanged if `point` is near the centre, or else centred
 * on it.
 */
function offsetShowing(point: number, offset: number, extent: number): number {
  const centred = point - extent / 2;
  return Math.abs(centred - offset) < extent * 0.3 ? offset : centred;
}
