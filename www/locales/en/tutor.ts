import type { Direction } from "../../core";
import type { Move, Task, Technique } from "../../core/lesson";
import { WAYS } from "./grammar";

export type Place =
  | { kind: "corner"; top: boolean; left: boolean }
  | { kind: "beside"; side: Move; of: string }
  | { kind: "home"; of: string };

interface Pair {
  first: string;
  second: string;
}

interface AimParts extends Pair {
  /** Where the first tile is to go. */
  place: Place;
  /** The side of the first on which the second lines up. */
  side: Move;
  count: number;
}

/** A row and a column, from 1. */
type At = [number, number];

const SIDES: Record<Move, string> = {
  up: "just above",
  down: "under",
  left: "just left of",
  right: "just right of",
};

/** The gap goes the opposite way to the tile that slides. */
const GAP_WAYS: Record<Direction, string> = { U: "down", D: "up", L: "right", R: "left" };

function to(place: Place): string {
  if (place.kind === "corner")
    return `to the ${place.top ? "top" : "bottom"} ${place.left ? "left" : "right"} corner`;
  return place.kind === "home"
    ? `to where ${place.of} belongs`
    : `${SIDES[place.side]} ${place.of}`;
}

const at = ([row, column]: At): string => `row ${row}, column ${column}`;

const aims: Record<Task, (parts: AimParts) => string> = {
  bring: ({ first, place }) => `Bring ${first} ${to(place)}.`,
  park: ({ first, second, place, side }) =>
    `Bring ${first} ${to(place)}, then ${second} ${SIDES[side]} it.`,
  free: ({ first, second }) => `${second} is stuck. Take it out, then put ${first} back.`,
  lineUp: ({ first, second, side }) =>
    `Leave ${first} there, and bring ${second} ${SIDES[side]} it.`,
  turnIn: ({ first, second }) => `Now slide ${first} into its own place, and ${second} after it.`,
  finalTurn: () => "Turn the last three tiles into their places.",
  restore: ({ first, count }) =>
    count === 1
      ? `${first} was already placed. No harm done: put it back.`
      : `${count} placed tiles have moved. No harm done: put them back.`,
};

export default {
  lesson: "Lesson",
  end: "End the lesson",
  part: (row: number | undefined): string =>
    row === undefined ? "The last two rows" : `Row ${row + 1}`,
  placed: (placed: number, total: number): string => `${placed} of ${total} placed`,

  aims,
  ideas: {
    bring: ({ first }: Pair): string =>
      `Move the gap next to ${first}, on the side where it should go, and slide ${first} in. Then go round it and do the same again.`,
    park: ({ first, second }: Pair): string =>
      `${first} waits in ${second}’s place for now, so that both can go in together. Walk it there with the gap, a step at a time.`,
    free: ({ first, second }: Pair): string =>
      `Let ${first} step aside. Walk ${second} two steps away, to its dashed place, and bring ${first} back without it.`,
    lineUp: ({ first, second }: Pair): string =>
      `Walk ${second} to its dashed place, a step at a time. Keep the gap away from ${first}, so that it does not move.`,
    turnIn: ({ first, second }: Pair): string =>
      `Take the gap round both tiles to ${first}’s own place. Slide ${first} into it, and then ${second}.`,
    finalTurn: (_: Pair): string =>
      "Keep sliding the three tiles round their square, always the same way. They all arrive together.",
  },
  legend: (hasLocked: boolean): string =>
    `A ringed tile goes to its dashed place, by any way you like. ${hasLocked ? "Leave the locked tiles where they are." : "Tap a tile next to the gap to slide it."}`,
  path: (moves: Direction[]): string =>
    `Tap the tiles along the line, one by one. The gap goes ${moves.map((move) => GAP_WAYS[move]).join(", ")}.`,
  slide: (tile: string, direction: Direction): string => `Slide ${tile} ${WAYS[direction]}.`,

  /** The main button, by the help that has been given. */
  more: { none: "Help", idea: "Show the gap’s path", path: "Show one move", move: "Show me" },
  putBack: "Do it for me",
  goOn: "Go on",
  gotIt: "Got it",

  techniques: {
    walkTheGap: {
      name: "Walking the gap",
      text: "A tile only moves into the gap. So take the gap round to its front, slide it in, and repeat.",
    },
    lastTwo: {
      name: "The last two of a row",
      text: "One by one, they block each other. So line them up at the row’s end, and slide both in.",
    },
    stuckCorner: {
      name: "The stuck corner",
      text: "The pair is in the wrong order. Take the trapped tile two steps away, and put the other back.",
    },
    columnPair: {
      name: "A pair in the last two rows",
      text: "Now fill a column at a time. Line up its two tiles along the row, and slide both in.",
    },
    finalTurn: {
      name: "The final turn",
      text: "The last three are in the right order already. Turn them round their square until they fit.",
    },
  } satisfies Record<Technique, object>,

  solved: "You did it: every tile is home.",
  solvedNote: "The same steps solve every board. Try another, and see how little help you need.",
  another: "Another board",
  drills: "Practise one technique, on boards dealt for it.",
  drillDone: "Well done. That is the technique.",
  drillDoneNote: "Try it on another board, or go on and finish this one.",

  piece: ({ row, column }: { row: number; column: number }): string =>
    `the piece in ${at([row, column])}`,
  whereabouts: (tile: string, now: At, target?: At): string =>
    `${tile} is in ${at(now)}${target ? `, and goes to ${at(target)}` : ""}.`,
  gapAt: (place: At): string => `The gap is in ${at(place)}.`,
};
