import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { TileMove } from "../../core/moves";
import { texts } from "../../locales";
import { Icon } from "../../ui/Icon";
import { useSwipe } from "../../ui/swipe";
import { useGame } from "./context";
import { cropOf, partOf, placeOf, shapeOf } from "./geometry";
import { isCrowded, useBlankInView } from "./zoom";

/** Recolouring or animating more tiles than this at once would hold up a slow device. */
const MOST_ANIMATED_TILES = 49;

interface Props {
  /** A move to mark in place of the solution's next one. */
  suggested: ReadonlySignal<TileMove | undefined>;
}

/** Tiles keep their order in the document and move by transform, so that they glide. */
export function Board({ suggested }: Props): VNode {
  const game = useGame();
  const { session } = game;
  const crowded = isCrowded(game);
  const zoomed = crowded && game.zoomed.value;
  const stage = useRef<HTMLDivElement>(null);
  useBlankInView(stage);
  const { width, height, tiles } = session.goal.value;
  const animated = tiles.length <= MOST_ANIMATED_TILES;
  const photo = game.tileImages.photo.value;
  const solved = useComputed(() => session.status.value.kind === "solved").value;
  const cells = useComputed(() => {
    const cellOfTile: number[] = [];
    for (const [cell, tile] of session.board.value.tiles.entries()) cellOfTile[tile] = cell;
    return cellOfTile;
  });
  const swipe = useSwipe((direction, origin) => {
    const tile =
      origin instanceof Element ? origin.closest<HTMLElement>(".tile")?.dataset.tile : undefined;
    session.push(direction, cells.value[Number(tile)]);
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
        data-animated={animated || undefined}
        data-celebrating={(solved && animated) || undefined}
        data-photo={photo && (game.settings.value.numbers ? "numbered" : "plain")}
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
      </div>
    </div>
  );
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
  const direction = useComputed(() => {
    const suggestion = suggested.value;
    if (suggestion) return suggestion.tile === tile ? suggestion.direction : undefined;
    const [next] = session.upcoming.value;
    return next?.tiles.includes(tile) ? next.direction : undefined;
  }).value;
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
      data-rushing={playback.rushing.peek() || undefined}
      style={{ ...place, ...(photo && partOf(photo.parts?.indexOf(tile) ?? home, width)) }}
      onClick={onClick}
    >
      <span class="face">
        {photo ? <span class="numeral">{tile}</span> : tile}
        {direction && <Icon name={direction} />}
      </span>
    </button>
  );
}
