import { canReach, nameOfGoal, play } from "../core";
import type { BoardDoubt } from "../core/doubt";
import { sameSize } from "../game/boards";
import type { Game } from "../game/timeline";
import { areCells, isBelow, pictureFromStored, pictureFromVersion1 } from "../pictures/stored";
import { isBoard, isSize } from "../platform/settings";
import {
  type BoardInput,
  type Draft,
  GOAL_ORIGINS,
  type ParseResult,
  type Reading,
  STEPS,
} from "./draft";

function isGame(game: Game): boolean {
  try {
    canReach(play(game.start, game.moves), game.goal);
    return isBelow(game.at, game.moves.length + 1);
  } catch {
    return false;
  }
}

function isNamed({ width, height, cells }: BoardInput): boolean {
  const tiles = cells.filter((tile) => tile !== null);
  return tiles.length === cells.length && nameOfGoal({ width, height, tiles }) !== undefined;
}

/** Converts the `assumption` that earlier releases stored to the doubt that replaced it. */
function doubtFromAssumption(assumption: unknown): BoardDoubt {
  const { kind, row, number } = Object(assumption);
  if (kind === "ClosedGap") return { kind: "ShortRow", row };
  if (kind === "HighestIsBlank") return { kind: "HighestMayBeBlank", number };
  if (kind === "Ignored") return { kind: "Leftover", text: String(number) };
  return { kind: "Unspecified" };
}

/** Checks only what could make the wording throw. An unknown kind gets a general question. */
function doubtFrom(value: unknown): BoardDoubt {
  const doubt = Object(value);
  const isDamaged = doubt.kind === "OtherSize" && !(isSize(doubt.named) && isSize(doubt.found));
  return isDamaged ? { kind: "Unspecified" } : doubt;
}

function readingFrom(value: unknown): Reading {
  const { board, game, doubt, warning, metric = game?.metric } = Object(value);
  const reading: Reading = { board };
  if (isGame(game) && `${game.start.tiles}` === `${board?.tiles}`) reading.game = game;
  if (metric === "multi") reading.metric = metric;
  if (doubt) reading.doubt = doubtFrom(doubt);
  else if (warning) reading.doubt = doubtFromAssumption(warning.assumption);
  return reading;
}

/** Returns the stored index of the goal, if it names another board of the start's size. */
function pickedGoalFrom(index: unknown, boards: Reading[], picked: number): number | undefined {
  if (typeof index !== "number" || index === picked) return undefined;
  const start = boards[picked];
  const goal = boards[index];
  return start && goal && sameSize(start.board, goal.board) ? index : undefined;
}

/** Earlier releases kept a text's first board only in the cells, with its `game`, and a shapeless text as `bytes`. */
function resultFrom(value: unknown, board: object): ParseResult | undefined {
  const { kind, game, cause, sizes, bytes, text, ...stored } = Object(value);
  if (kind === "read") {
    const boards = [stored.boards ?? { board, game }].flat().map(readingFrom);
    const { count, picked = 0, rolesInDoubt, withMoves } = stored;
    // Earlier releases could only take the second board as the goal.
    const pickedGoal = stored.secondIsGoal === true ? 1 : stored.pickedGoal;
    if (!isBelow(picked, boards.length) || !boards.every((each) => isBoard(each.board)))
      return undefined;
    return {
      kind,
      boards,
      count: count > boards.length ? Number(count) : boards.length,
      picked,
      pickedGoal: pickedGoalFrom(pickedGoal, boards, picked),
      rolesInDoubt: rolesInDoubt === true,
      withMoves: typeof withMoves === "string" ? withMoves : undefined,
    };
  }
  // A fault's facts cannot be checked here. The view finds them again from the text.
  if (kind === "failed") return { kind, cause: { message: String(cause?.message) } };
  if (kind === "shapeless" && Array.isArray(sizes)) {
    const decoded = text ?? new TextDecoder().decode(Uint8Array.from(bytes ?? [], Number));
    return { kind, sizes: sizes.filter(isSize), text: String(decoded) };
  }
  return kind === "too-long" ? { kind } : undefined;
}

function inputFrom(value: unknown): BoardInput | undefined {
  const { cells, cursor, typed, text, reading, fromText, beforeResizing } = Object(value);
  if (!isSize(value) || !areCells(cells, value)) return undefined;
  const { width, height } = value;
  return {
    width,
    height,
    cells,
    cursor: isBelow(cursor, cells.length) ? cursor : undefined,
    typed: typeof typed === "string" && /^\d+$/.test(typed) ? typed : "",
    text: typeof text === "string" ? text : "",
    reading: resultFrom(reading, { width, height, tiles: cells }),
    fromText: fromText === true,
    beforeResizing: beforeResizing ? inputFrom(beforeResizing) : undefined,
  };
}

/** A stored draft, with whatever is sound in it. Undefined if its board or its goal is damaged. */
export function draftFromStored(value: unknown, version: 1 | 2): Draft | undefined {
  const { step, picture, goalOrigin, goalsSetAside, ...stored } = Object(value);
  const [board, goal] = [stored.board, stored.goal].map(inputFrom);
  if (!board || !goal || !STEPS.includes(step)) return undefined;
  const correcting = stored.correcting === true;
  // Version 1 did not say where a goal came from. Only a link or the game in hand could bring one.
  const brought = correcting || (board.reading?.kind === "read" && board.reading.boards[0]?.game);
  const presumed = brought ? "puzzle" : isNamed(goal) ? "preferred" : "entered";
  return {
    board,
    goal,
    goalOrigin: GOAL_ORIGINS.includes(goalOrigin) ? goalOrigin : presumed,
    goalsSetAside: [goalsSetAside].flat().flatMap((each) => inputFrom(each) ?? []),
    step,
    correcting,
    sizeChosen: stored.sizeChosen === true,
    picture:
      picture || step === "picture"
        ? pictureFromStored(version === 1 ? pictureFromVersion1(picture) : picture, board)
        : undefined,
    pictureSetAside: stored.pictureSetAside
      ? pictureFromStored(stored.pictureSetAside, board)
      : undefined,
  };
}
