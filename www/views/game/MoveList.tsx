// The list of moves. It draws only the rows near the view, since a solution may have a million
// moves.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../core";
import type { Run } from "../../core/moves";
import { pieceMoveOn, pusherOf, runsFrom } from "../../game/runs";
import { boardAt } from "../../game/timeline";
import { texts } from "../../locales";
import { Icon } from "../../ui/Icon";
import { useGame } from "../context";
import { TileName } from "./TileName";

const COLUMNS = 4;
const ROW_PIXELS = 40;
/** Only the rows in view exist, and this many more on either side. */
const SPARE_ROWS = 3;

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
  Home: -Infinity,
  End: Infinity,
};

/**
 * On a solution, the highlighted move is the one to make, which the instruction names. Elsewhere it
 * is the move just made. Choosing a move puts the cursor where that move is highlighted.
 */
export function MoveList(): VNode {
  const { session, tileImages } = useGame();
  const timeline = session.timeline.value;
  const { moves, solution } = timeline;
  const { count, cursorAfter, madeAt } = session.steps.value;
  const at = madeAt(timeline.at);
  const highlighted = session.upcoming.value.length > 0 ? at + 1 : at;
  const list = useRef<HTMLDivElement>(null);
  const topRow = useSignal(0);
  const rowsDrawn = useSignal(0);
  const firstRow = Math.max(0, topRow.value - SPARE_ROWS);
  const first = firstRow * COLUMNS;
  const steps = runsFrom(timeline, cursorAfter(first), rowsDrawn.value * COLUMNS);

  const isDrawn = highlighted > first && highlighted <= first + steps.length;
  const topBoard = tileImages.pieces.value && boardAt(timeline, cursorAfter(first));

  function nameOf(place: number, step: Run): string {
    if (!topBoard) return texts.listedMove(place, step, timeline.metric);
    const board = play(topBoard, moves.slice(cursorAfter(first), cursorAfter(place - 1)));
    return texts.listedPiece(place, pieceMoveOn(board, step));
  }

  function choose(place: number): void {
    const isOnSolution = solution !== undefined && cursorAfter(place) > solution.from;
    session.seek(cursorAfter(isOnSolution ? place - 1 : place));
  }

  // Draw rows only once the list's height is known. This also keeps them out of the task that shows
  // an answer.
  useLayoutEffect(() => {
    const view = list.current;
    if (!view) return;
    let frame = 0;
    const observer = new ResizeObserver(() => {
      const rows = Math.ceil(view.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS;
      // The rows are drawn in the next frame. Drawing them now would change the layout while the
      // browser is reporting sizes, which is what raises a "ResizeObserver loop" error.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        rowsDrawn.value = rows;
      });
    });
    observer.observe(view);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [rowsDrawn]);

  useLayoutEffect(() => {
    const view = list.current;
    if (!view) return;
    const top = Math.floor(Math.max(0, highlighted - 1) / COLUMNS) * ROW_PIXELS;
    view.scrollTop = Math.min(
      top,
      Math.max(view.scrollTop, top + 2 * ROW_PIXELS - view.clientHeight),
    );
    topRow.value = Math.floor(view.scrollTop / ROW_PIXELS);
  }, [highlighted, topRow]);

  function onKeyDown(event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    if (steps === undefined || event.altKey) return;
    event.preventDefault();
    session.step(steps);
  }

  return (
    <div
      class="moves"
      ref={list}
      role="listbox"
      tabIndex={0}
      aria-label={texts.moveList}
      aria-activedescendant={isDrawn ? `move-${highlighted}` : undefined}
      style={{
        "--columns": COLUMNS,
        "--row-height": `${ROW_PIXELS}px`,
        "--rows": Math.ceil(count / COLUMNS),
        "--first-row": firstRow,
      }}
      onKeyDown={onKeyDown}
      onScroll={(event) => {
        topRow.value = Math.floor(event.currentTarget.scrollTop / ROW_PIXELS);
      }}
    >
      <div class="rows">
        {steps.map((step, offset) => {
          const place = first + offset + 1;
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and hears the keys.
            <div
              key={place}
              id={`move-${place}`}
              role="option"
              aria-label={nameOf(place, step)}
              aria-selected={place === highlighted}
              aria-posinset={place}
              aria-setsize={count}
              class={place <= at ? "made" : undefined}
              onClick={() => choose(place)}
            >
              <TileName tile={pusherOf(step)} />
              <Icon name={step.direction} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
