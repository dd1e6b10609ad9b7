import { canReach, type Game, nameOfGoal, play } from "../core";
import { areCells, isBelow, pictureFromStored, pictureFromVersion1 } from "../pictures/stored";
import { isSize } from "../platform/settings";
import { type BoardInput, type Draft, GOAL_ORIGINS, type ParseResult, STEPS } from "./draft";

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

function readingFrom(value: unknown): ParseResult | undefined {
  const { kind, others, game, cause, sizes, bytes } = Object(value);
  if (kind === "read")
    return { kind, others: Number(others), game: isGame(game) ? game : undefined };
  // A fault's facts cannot be checked here. The view finds them again from the text.
  if (kind === "failed") return { kind, cause: { message: String(cause?.message) } };
  if (kind === "shapeless" && Array.isArray(sizes))
    return { kind, sizes: sizes.filter(isSize), bytes: Array.from(bytes ?? [], Number) };
  return kind === "too-long" ? { kind } : undefined;
}

function inputFrom(value: unknown): BoardInput | undefined {
  const { cells, cursor, typed, text, reading, fromText, beforeResizing } = Object(value);
  if (!isSize(value) || !areCells(cells, value)) return undefined;
  return {
    width: value.width,
    height: value.height,
    cells,
    cursor: isBelow(cursor, cells.length) ? cursor : undefined,
    typed: typeof typed === "string" && /^\d+$/.test(typed) ? typed : "",
    text: typeof text === "string" ? text : "",
    reading: readingFrom(reading),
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
  const brought = correcting || (board.reading?.kind === "read" && board.reading.game);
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
