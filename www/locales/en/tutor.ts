// The texts of lessons and drills.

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

interface Slide {
  tile: string;
  direction: Direction;
}

/** A row and a column, from 1. */
type At = [number, number];

const SIDES: Record<Move, string> = {
  up: "just above",
  down: "under",
  left: "just left of",
  right: "just right of",
};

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
  free: ({ first, second }) =>
    `${second} is stuck. Move it out of the way, then put ${first} back.`,
  lineUp: ({ first, second, side }) =>
    `Leave ${first} there, and bring ${second} ${SIDES[side]} it.`,
  turnIn: ({ first, second }) => `Now slide ${first} into its own place, and ${second} after it.`,
  finalTurn: () => "Rotate the last three tiles into place.",
  restore: ({ first, count }) =>
    count === 1
      ? `${first} was already in place. Slide it back.`
      : `${count} tiles were already in place. Slide them back.`,
};

export default {
  lesson: "Lesson",
  end: "End the lesson",
  part: (row: number | undefined): string =>
    row === undefined ? "Last two rows" : `Row ${row + 1}`,
  placed: (placed: number, total: number): string => `${placed} of ${total} placed`,

  aims,
  ideas: {
    bring: ({ first }: Pair): string =>
      `Get the gap between ${first} and the dashed cell, and slide ${first} into the gap. Repeat until it arrives.`,
    park: ({ first, second }: Pair): string =>
      `${first} waits in ${second}’s place for now, so that both can go in together. Bring it there one step at a time.`,
    free: ({ first, second }: Pair): string =>
      `Move ${first} aside, and bring ${second} to the dashed cell. Then bring ${first} back alone.`,
    lineUp: ({ first, second }: Pair): string =>
      `Bring ${second} to the dashed cell one step at a time, without moving ${first}.`,
    turnIn: ({ first, second }: Pair): string =>
      `Get the gap to the dashed cell without moving ${first} or ${second}. Then slide ${first} in, and ${second} after it.`,
    finalTurn: (_: Pair): string =>
      "Keep sliding the three tiles round their square, always the same way. They all arrive together.",
  },
  legend: (tile: string): string => `The dashed cell is where ${tile} has to go.`,
  howToSlide: "Tap a tile next to the gap to slide it.",
  leaveLocked: "Leave the locked tiles where they are.",
  /** Names each tile and its own direction, as the arrow keys do. The gap goes the opposite way. */
  path: (slides: Slide[], goesOn: boolean): string => {
    const steps = slides.map(({ tile, direction }) => `${tile} ${WAYS[direction]}`);
    return `Follow the line: slide ${steps.join(", then ")}${goesOn ? ", and so on" : ""}.`;
  },
  slide: (tile: string, direction: Direction): string => `Slide ${tile} ${WAYS[direction]}`,

  /** The main button, by the help that has been given. */
  more: {
    none: "Help me",
    idea: "Show the gap’s path",
    path: "Show one move",
    move: "Do it for me",
  },
  carryOn: "Go on anyway",
  finish: "Finish this board",
  gotIt: "Got it",

  techniques: {
    walkTheGap: {
      name: "Walking the gap",
      text: "A tile can only slide into the gap. So bring the gap in front of the tile, slide it in, and repeat.",
    },
    lastTwo: {
      name: "The last two of a row",
      text: "These two cannot go in one at a time. Line them up at the end of the row, and slide both in.",
    },
    stuckCorner: {
      name: "The stuck corner",
      text: "The two tiles are in the wrong order. Move the trapped one two steps away, and put the other back.",
    },
    columnPair: {
      name: "A pair in the last two rows",
      text: "Fill these rows one column at a time. Line up the column’s two tiles, and slide both in.",
    },
    finalTurn: {
      name: "The final turn",
      text: "The last three are already in the right order. Rotate them until they are in place.",
    },
  } satisfies Record<Technique, object>,

  solved: "You did it! Every tile is in place.",
  solvedNote: "The same steps solve every board. Try another, and see how little help you need.",
  another: "Another board",
  drillsTitle: "One technique at a time",
  drills: "Get a board that needs the technique, with a lesson to guide you.",
  drillDone: "Well done! You have used the technique.",
  drillDoneNote: "Try it on another board, or finish this one.",

  piece: ({ row, column }: { row: number; column: number }): string =>
    `the piece in ${at([row, column])}`,
  whereabouts: (tile: string, now: At, target?: At): string =>
    `${tile} is in ${at(now)}${target ? `, and goes to ${at(target)}` : ""}.`,
  gapAt: (place: At): string => `The gap is in ${at(place)}.`,
};
