// Builds a lesson's sentences, for display and for speech. A sentence names a tile as "{7}", which
// the `Sentence` view draws as a number or as a piece.

import type { Board, Direction } from "../core";
import type { Aim } from "../core/lesson";
import { pieceMoveOn } from "../game/runs";
import { texts } from "../locales";
import type { Place } from "../locales/en/tutor";
import { tutorTexts } from "../locales/tutor";
import { errandOf, gapPath } from "./path";
import type { Tutor } from "./tutor";

/** A longer path is cut short in words. The line on the board shows all of it. */
const MOST_SLIDES_NAMED = 5;

export const TILE_NAME = /\{(\d+)\}/;

const nameOf = (tile: number | undefined): string => `{${tile}}`;

/**
 * Names a cell as a corner, or else by a placed tile beside it, or else by the tile that belongs
 * there.
 */
function placeOf({ width, height, tiles }: Board, { task, inward }: Aim, cell: number): Place {
  const row = Math.floor(cell / width);
  const column = cell % width;
  if (row % (height - 1) === 0 && column % (width - 1) === 0)
    return { kind: "corner", top: row === 0, left: column === 0 };
  if (task !== "bring") return { kind: "home", of: nameOf(tiles[cell]) };
  if (column > 0) return { kind: "beside", side: "right", of: nameOf(tiles[cell - 1]) };
  const outside = inward === "down" ? cell - width : cell + width;
  return { kind: "beside", side: inward, of: nameOf(tiles[outside]) };
}

export function aimSentence(aim: Aim, goal: Board): string {
  const [first = "", second = ""] = aim.tiles.map(nameOf);
  const place = placeOf(goal, aim, aim.targets[0] ?? 0);
  return tutorTexts.aims[aim.task]({
    first,
    second,
    place,
    side: aim.inward,
    count: aim.tiles.length,
  });
}

/** What is said under the aim, by how much help was asked for. */
export function helpSentence(tutor: Tutor): string {
  const { advice, help, suggestion, game } = tutor;
  const aim = tutor.aim.value;
  if (!aim) return "";
  const board = game.session.board.value;
  if (suggestion.value) {
    const { tiles, direction } = suggestion.value;
    return tutorTexts.slide(nameOf(tiles[0]), direction);
  }
  if (help.value === "path") {
    const slides = gapPath(board, aim)
      .slice(1)
      .map((cell, step) => ({
        tile: nameOf(board.tiles[cell]),
        direction: aim.moves[step] as Direction,
      }));
    return tutorTexts.path(slides.slice(0, MOST_SLIDES_NAMED), slides.length > MOST_SLIDES_NAMED);
  }
  const [first = "", second = ""] = aim.tiles.map(nameOf);
  if (help.value === "idea" && aim.task !== "restore")
    return tutorTexts.ideas[aim.task]({ first, second });
  const errand = errandOf(aim);
  const rule = advice.value?.locked.length ? tutorTexts.leaveLocked : tutorTexts.howToSlide;
  return errand ? `${tutorTexts.legend(nameOf(errand.tile))} ${rule}` : rule;
}

/**
 * Converts a sentence for speech. A picture's piece has no number, so it is named by its position.
 */
export function spoken(sentence: string, { game: { session, tileImages } }: Tutor): string {
  return sentence.replace(new RegExp(TILE_NAME, "g"), (_, tile: string) => {
    if (!tileImages.pieces.value) return tile;
    const run = { tiles: [Number(tile)], direction: "U" as const };
    return tutorTexts.piece(pieceMoveOn(session.board.value, run));
  });
}

/** What to say aloud now: the help that was asked for, or else the aim. */
export function toSay(tutor: Tutor): string {
  const { session } = tutor.game;
  const aim = tutor.aim.value;
  const help = tutor.help.value;
  if (!aim) return tutor.drilled.value ? tutorTexts.drillDone : texts.status.solved(0, "single");
  const said = [
    (help === "none" || aim.task === "restore") && aimSentence(aim, session.goal.value),
    help !== "none" && helpSentence(tutor),
  ];
  return spoken(said.filter(Boolean).join(" "), tutor);
}

/** Describes the positions of the aim's tiles and of the gap, for a screen reader. */
export function whereabouts({ width, tiles }: Board, aim: Aim): string {
  const at = (cell: number): [number, number] => [Math.floor(cell / width) + 1, (cell % width) + 1];
  const ways = aim.tiles.slice(0, 3).map((tile, index) => {
    const [cell, target] = [tiles.indexOf(tile), aim.targets[index] ?? 0];
    return tutorTexts.whereabouts(nameOf(tile), at(cell), cell === target ? undefined : at(target));
  });
  return [...ways, tutorTexts.gapAt(at(tiles.indexOf(0)))].join(" ");
}
