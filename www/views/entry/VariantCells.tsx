// The grid of a variant that is being entered, and the places around it that can take a pocket.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { EMPTY, type VariantDraft, type VariantGrids } from "../../entry/variant-draft";
import { labelsInView } from "../../entry/variant-edits";
import { type PocketPlace, pocketPlaces, withoutPocket } from "../../entry/variant-grids";
import { ANY, GAP, WALL } from "../../game/labels";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { variantTexts } from "../../locales/variants";
import { PAINTS } from "../../ui/paints";
import { faceOf, placeOf, shapeOf } from "../game/geometry";
import { cellsOutside, Tray } from "../game/Tray";
import { useVariantEdit } from "./context";
import { useTyping } from "./typing";

/** Returns the `data-holds` value for a label, which selects the cell's style. */
function kindOf(label: string): string {
  if (label === EMPTY) return "nothing";
  return [GAP, ANY, WALL].includes(label) ? "blank" : "tile";
}

function Face({ label, typed }: { label: string; typed?: string }): VNode {
  let contents: VNode | string = label === WALL ? "" : texts.tileName(label);
  if (label === GAP) contents = <small>{entryTexts.gap}</small>;
  if (label === ANY) contents = <small>{variantTexts.any}</small>;
  return <span class="face">{typed || contents}</span>;
}

export function VariantCells({ variant }: { variant: VariantDraft }): VNode {
  const edit = useVariantEdit();
  const grid = useRef<HTMLFieldSetElement>(null);
  useTyping(grid);
  const { grids, tool, cursor, typed } = variant;
  if (tool === "pocket") return <PocketChooser grids={withoutPocket(grids)} />;

  const labels = labelsInView(variant);
  // The "fixed" tool also shows the walls beside a pocket, so that the user can remove them.
  const outside = tool === "fixed" ? [] : cellsOutside(grids, grids.start);
  // Except with the "tiles" tool, a cell is edited by pressing it, so each must be a tab stop.
  const isTabbed = tool !== undefined && tool !== "tiles";

  function isMarked(cell: number): boolean {
    if (cursor === undefined) return false;
    return tool === "identical" ? labels[cell] === labels[cursor] : cell === cursor;
  }

  function drawCell(label: string, cell: number): VNode | null {
    if (outside.includes(cell)) return null;
    const place = placeOf(cell, grids.width);
    return (
      <button
        key={cell}
        type="button"
        class="cell tile"
        tabIndex={isTabbed ? 0 : -1}
        aria-label={variantTexts.cell(place["--row"] + 1, place["--column"] + 1, label)}
        aria-current={isMarked(cell) || undefined}
        data-holds={kindOf(label)}
        data-label={label}
        data-paint={PAINTS.has(label) || undefined}
        style={{ ...place, ...faceOf(label) }}
        onClick={() => {
          edit({ kind: "tap", cell });
          if (!isTabbed) grid.current?.focus({ preventScroll: true });
        }}
      >
        <Face label={label} typed={cell === cursor ? typed : ""} />
      </button>
    );
  }

  return (
    <div class="stage">
      <fieldset
        // Cells would glide to their new places when the width changes.
        key={grids.width}
        class="board input-grid"
        ref={grid}
        aria-label={variantTexts.grid}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid is one tab stop, filled in by typing.
        tabIndex={0}
        style={shapeOf(grids)}
      >
        <Tray size={grids} outside={outside} />
        {labels.map(drawCell)}
      </fieldset>
    </div>
  );
}

function nameOfPlace({ row, column }: PocketPlace, { width }: VariantGrids): string {
  const words = variantTexts.pocket;
  if (column < 0) return words.left(row + 1);
  if (column === width) return words.right(row + 1);
  return row < 0 ? words.above(column + 1) : words.below(column + 1);
}

/** Draws the board with a margin of one cell, in which each place for a pocket is a button. */
function PocketChooser({ grids }: { grids: VariantGrids }): VNode {
  const edit = useVariantEdit();
  const { width, height, start } = grids;
  const inMargin = (row: number, column: number): Record<string, number> => ({
    "--row": row + 1,
    "--column": column + 1,
  });
  return (
    <div class="stage">
      <div
        class="board input-grid pocket-chooser"
        style={shapeOf({ width: width + 2, height: height + 2 })}
      >
        {start.map((label, cell) => (
          <span
            key={cell}
            class="cell"
            aria-hidden="true"
            data-label={label}
            style={{ ...inMargin(Math.floor(cell / width), cell % width), ...faceOf(label) }}
          >
            <Face label={label} />
          </span>
        ))}
        {pocketPlaces(grids).map((place) => (
          <button
            key={`${place.row} ${place.column}`}
            type="button"
            class="cell tile"
            aria-label={nameOfPlace(place, grids)}
            data-holds="nothing"
            style={inMargin(place.row, place.column)}
            onClick={() => edit({ kind: "add-pocket", place })}
          >
            <span class="face">+</span>
          </button>
        ))}
      </div>
    </div>
  );
}
