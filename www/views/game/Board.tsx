import { type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Run } from "../../core/moves";
import { pusherOf } from "../../game/runs";
import { texts } from "../../locales";
import { Icon } from "../../ui/Icon";
import { revealBoard } from "../../ui/reveal";
import { useSwipe } from "../../ui/swipe";
import { useGame } from "./context";
import { cropOf, partOf, placeOf, shapeOf } from "./geometry";
import { isCrowded, useBlankInView } from "./zoom";

/** Recolouring or animating more tiles than this at once would hold up a slow device. */
const MOST_ANIMATED_TILES = 49;

/** Beyond this side, an arrow within a tile is so small that it reads as a minus sign. */
const LARGEST_ROOMY_SIDE = 5;

interface Props {
  /** A move to mark in place of the solution's next one. */
  suggested: ReadonlySignal<Run | undefined>;
}

/** Tiles keep their order in the document and move by transform, so that they glide. */
export function Board({ suggested, children }: Props & { children?: ComponentChildren }): VNode {
  const game = useGame();
  const { session } = game;
  const crowded = isCrowded(game);
  const zoomed = crowded && game.zoomed.value;
  const stage = useRef<HTMLDivElement>(null);
  useBlankInView(stage);
  useNewsInView(suggested);
  const { width, height, tiles } = session.goal.value;
  const animated = tiles.length <= MOST_ANIMATED_TILES;
  const photo = game.tileImages.photo.value;
  const numbered = game.settings.value[photo?.goal ? "pieceNumbers" : "numbers"];
  const solved = useComputed(() => session.status.value.kind === "solved").value;
  const cells = useComputed(() => {
    const cellOfTile: number[] = [];
    for (const [cell, tile] of session.board.value.tiles.entries()) cellOfTile[tile] = cell;
    return cellOfTile;
  });
  const swipe = useSwipe((direction, origin) => {
    const tile = origin instanceof Element ? origin.closest<HTMLElement>(".tile") : null;
    const moved = session.push(direction, cells.value[Number(tile?.dataset.tile)]);
    if (tile && !moved) shake(tile);
  });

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
        data-dense={(!photo && Math.max(width, height) > LARGEST_ROOMY_SIDE) || undefined}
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
        {tiles.map((tile, home) =>
          tile === 0 ? (
            solved && (
              <span
                key={tile}
                class="cell celebration"
                style={{ ...placeOf(home, width), ...partOf(home, width) }}
              >
                {photo && !photo.goal ? <span class="face" /> : <Icon name="check" />}
              </span>
            )
          ) : (
            <Tile
              key={tile}
              tile={tile}
              home={home}
              width={width}
              cells={cells}
              suggested={suggested}
            />
          ),
        )}
        {children}
      </div>
    </div>
  );
}

/** A new puzzle, a suggestion and a notice all appear at the board, however far down they were asked for. */
function useNewsInView(suggested: Props["suggested"]): void {
  const { session, notices } = useGame();
  const suggestedTile = useComputed(() => suggested.value?.tiles.at(-1));
  useSignalEffect(() => {
    session.start.value;
    session.goal.value;
    revealBoard();
  });
  useSignalEffect(() => {
    if (suggestedTile.value) revealBoard();
  });
  useSignalEffect(() => {
    if (notices.current.value) revealBoard();
  });
}

function shake(element: Element): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.firstElementChild?.animate({ rotate: ["0deg", "-2deg", "2deg", "0deg"] }, 200);
}

interface TileProps extends Props {
  tile: number;
  home: number;
  width: number;
  cells: ReadonlySignal<number[]>;
}

/** Watches only its own cell and mark, so that a move redraws two tiles however large the board. */
function Tile({ tile, home, width, cells, suggested }: TileProps): VNode {
  const { session, playback, repair, tileImages } = useGame();
  const cell = useComputed(() => cells.value[tile] ?? 0).value;
  const run = useComputed(() => {
    const next = suggested.value ?? session.upcoming.value[0];
    return next?.tiles.includes(tile) ? next : undefined;
  }).value;
  const direction = run?.direction;
  // In a run, only the first tile has the blank in front of it, and only the last is to be tapped.
  const [trailing, pushed] = [run && run.tiles[0] !== tile, run && pusherOf(run) !== tile];
  // A tile that moves twice in the steps on show is marked for the first.
  const turn = useComputed(() =>
    suggested.value ? -1 : session.upcoming.value.findIndex((later) => pusherOf(later) === tile),
  ).value;
  const swapping = repair.swapping.value;
  const place = placeOf(cell, width);
  const photo = tileImages.photo.value;

  function onClick(event: MouseEvent): void {
    const now = cells.value[tile] ?? cell;
    if (swapping) repair.choose(now);
    else if (!session.slideFrom(now)) shake(event.currentTarget as Element);
  }

  return (
    <button
      type="button"
      class="cell tile"
      tabIndex={swapping ? 0 : -1}
      aria-pressed={swapping?.includes(cell)}
      aria-label={texts.tile(tile, place["--row"] + 1, place["--column"] + 1)}
      data-tile={tile}
      data-home={cell === home || undefined}
      data-next={direction}
      data-trailing={trailing || undefined}
      data-pushed={pushed || undefined}
      data-rushing={playback.rushing.peek() || undefined}
      style={{ ...place, ...(photo && partOf(photo.parts?.indexOf(tile) ?? home, width)) }}
      onClick={onClick}
    >
      <span class="face">
        {photo ? <span class="numeral">{tile}</span> : tile}
        {direction && <Icon name={direction} />}
        {turn > 0 && !run && <span class="turn" data-turn={turn + 1} />}
      </span>
    </button>
  );
}
