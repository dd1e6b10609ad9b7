// The game board. It draws the tiles, highlights the next one to move, shows the gap's path, and
// handles taps and swipes.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Board as BoardValue } from "../../core";
import { GAP, isVariant, labelOf, labelsOn, WALL } from "../../game/labels";
import { pusherOf } from "../../game/runs";
import { texts } from "../../locales";
import { PAINTS } from "../../ui/paints";
import { useSwipe } from "../../ui/swipe";
import { useApp, useGame } from "../context";
import { GapPath } from "./GapPath";
import { cropOf, faceOf, partOf, placeOf, shapeOf } from "./geometry";
import { cellsOutside, Tray } from "./Tray";
import { isCrowded, useBlankInView } from "./zoom";

/** Recolouring or animating more tiles than this at once would hold up a slow device. */
const MOST_ANIMATED_TILES = 49;

/** Tiles keep their order in the document and move by transform, so that they glide. */
export function Board({ children }: { children?: ComponentChildren }): VNode {
  const game = useGame();
  const { session } = game;
  const crowded = isCrowded(game);
  const zoomed = crowded && game.zoomed.value;
  const stage = useRef<HTMLDivElement>(null);
  useBlankInView(stage);
  const goal = session.goal.value;
  const { width, height } = goal;
  // For a variant, take the tiles from the start: the goal may number or label them differently.
  const shown = isVariant(goal) ? session.start.value : goal;
  const { tiles } = shown;
  const outside = isVariant(goal) ? cellsOutside(shown, labelsOn(shown)) : [];
  const animated = tiles.length <= MOST_ANIMATED_TILES;
  const photo = game.tileImages.photo.value;
  const numbered = game.settings.value[photo?.goal ? "pieceNumbers" : "numbers"];
  const solved = useComputed(() => session.status.value.kind === "solved").value;
  const cells = useComputed(() => {
    const cellOfTile: number[] = [];
    for (const [cell, tile] of session.board.value.tiles.entries()) cellOfTile[tile] = cell;
    return cellOfTile;
  });
  const { marks } = useApp();
  const toTouch = useComputed(() => marks.value.run && pusherOf(marks.value.run));
  const swipe = useSwipe((direction, origin) => {
    const tile = origin instanceof Element ? origin.closest<HTMLElement>(".tile") : null;
    const moved = session.push(direction, cells.value[Number(tile?.dataset.tile)]);
    if (tile && !moved) shake(tile);
  });

  function drawCell(tile: number, cell: number): VNode | null {
    const label = labelOf(shown, tile);
    if (label !== GAP && label !== WALL) {
      const props = { tile, label, home: cell, goal, cells, toTouch };
      return <Tile key={tile} {...props} />;
    }
    // The gap is drawn only to complete the user's photo, once the board is solved.
    const isDrawn = label === WALL ? !outside.includes(cell) : solved && photo && !photo.goal;
    if (!isDrawn) return null;
    const style = { ...placeOf(cell, width), ...partOf(cell, width) };
    return (
      <span key={tile} class="cell" data-label={label} style={style}>
        <span class="face" />
      </span>
    );
  }

  return (
    <div class="stage" ref={stage} data-zoomed={zoomed || undefined}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset would announce a form. */}
      <div
        key={`${width}x${height}`}
        class="board"
        role="group"
        aria-label={texts.board}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is one tab stop, played by the arrow keys.
        tabIndex={0}
        data-crowded={crowded || undefined}
        data-animated={animated || undefined}
        data-celebrating={(solved && animated) || undefined}
        data-photo={photo && (numbered ? "numbered" : "plain")}
        data-pieces={photo?.goal && ""}
        style={{ ...shapeOf({ width, height }), ...(photo && cropOf(photo, { width, height })) }}
        onMouseDown={(event) => {
          event.preventDefault();
          event.currentTarget.focus({ preventScroll: true });
        }}
        {...(zoomed ? {} : swipe)}
      >
        <Tray size={goal} outside={outside} />
        {tiles.map(drawCell)}
        {children}
        <Path />
      </div>
    </div>
  );
}

/**
 * Draws the gap's path. It is a separate component, so that a move does not redraw the whole board.
 */
function Path(): VNode | null {
  const { marks, game } = useApp();
  const { session, playback, tileImages } = game;
  const { run, path } = marks.value;
  if (playback.rushing.value) return null;
  const board = session.board.value;
  // A move that has no path, such as a hint, still shows which way its tile goes.
  const ownPath = run ? [0, pusherOf(run)].map((tile) => board.tiles.indexOf(tile)) : [];
  const cells = path.length > 0 ? path : ownPath;
  return <GapPath size={board} cells={cells} onPhoto={tileImages.photo.value !== undefined} />;
}

function shake(element: Element): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.firstElementChild?.animate({ rotate: ["0deg", "-2deg", "2deg", "0deg"] }, 200);
}

interface TileProps {
  tile: number;
  label: string;
  /** On an ordinary board, the tile's cell in the goal. */
  home: number;
  goal: BoardValue;
  cells: ReadonlySignal<number[]>;
  toTouch: ReadonlySignal<number | undefined>;
}

/**
 * Draws one tile. It subscribes only to its own cell and highlight, so that a move redraws two
 * tiles on a board of any size.
 */
function Tile({ tile, label, home, goal, cells, toTouch }: TileProps): VNode {
  const { width } = goal;
  const { session, playback, repair, tileImages } = useGame();
  const cell = useComputed(() => cells.value[tile] ?? 0).value;
  const isNext = useComputed(() => toTouch.value === tile).value;
  const swapping = repair.swapping.value;
  const place = placeOf(cell, width);
  const photo = tileImages.photo.value;
  const part = photo?.parts?.indexOf(Number(label)) ?? home;

  function onClick(event: MouseEvent): void {
    const now = cells.value[tile] ?? cell;
    if (swapping) repair.choose(now);
    else if (!session.slideFrom(now)) shake(event.currentTarget as Element);
  }

  return (
    <button
      type="button"
      class={isNext || swapping?.includes(cell) ? "cell tile filled" : "cell tile"}
      tabIndex={swapping ? 0 : -1}
      aria-pressed={swapping?.includes(cell)}
      aria-label={texts.tile(label, place["--row"] + 1, place["--column"] + 1)}
      data-tile={tile}
      data-paint={PAINTS.has(label) || undefined}
      data-home={labelOf(goal, goal.tiles[cell] ?? 0) === label || undefined}
      data-rushing={playback.rushing.peek() || undefined}
      style={{ ...place, ...(photo ? partOf(part, width) : faceOf(label)) }}
      onClick={onClick}
    >
      <span class="face">
        {photo ? <span class="numeral">{label}</span> : texts.tileName(label)}
      </span>
    </button>
  );
}
