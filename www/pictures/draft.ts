import type { Board, Size } from "../core";
import type { Cause } from "../core/cause";
import type { Doubt, PictureReading, Placement } from "../core/pictures";

/** Where the pieces of a picture belong. All numbers are cells. */
export interface Arrangement {
  /** The home of the piece on each cell. */
  homes: number[];
  blank: number;
  doubtful: number[];
  /** The pieces whose homes were exchanged to make the reading solvable. */
  exchanged?: number[];
  /** The first of two pieces to swap. */
  chosen?: number;
}

/** Where the board lies in the picture. A guess is only a start for the user to drag from. */
export interface Grid {
  origin: "found" | "guessed" | "dragged";
  placement: Placement;
}

/** What the user has said of the pieces under `placement`. It outranks any later reading of them. */
export interface Corrections {
  placement: Placement;
  /** The home of the piece on each cell, or null where the user has said nothing. */
  homes: (number | null)[];
  blank?: number;
}

/** The numbers that the user has given beside a picture. They outrank any later reading of those cells. */
export interface Typed extends Size {
  cells: (number | null)[];
  /** Where the board lay, if it had been found. */
  corners?: number[];
}

/** All that a reading starts from. Images are named by id. */
export interface Source {
  scrambled: string;
  finished?: string;
  grid?: Grid;
  /** The user has changed the corners or the size, and so must see even a sure reading. */
  adjusted: boolean;
  corrections?: Corrections;
  typed?: Typed;
}

export interface ReadPieces {
  kind: "pieces";
  source: Source & { grid: Grid };
  arrangement: Arrangement;
  doubts: Doubt[];
  /** The pieces were matched to the finished picture of an earlier puzzle. */
  remembered: boolean;
  /** The numbers of this arrangement have been put on the board for entry by taps. */
  copied: boolean;
}

export interface ReadNumbers {
  kind: "numbers";
  source: Source & { grid: Grid };
  /** Where the numbers were found, from the board's own top left. Dragged corners only enclose them. */
  placement: Placement;
  /** With the user's corrections. */
  tiles: number[];
  doubts: Doubt[];
  doubtful: number[];
}

/** A picture on its way to being a board. */
export type PictureDraft =
  | { kind: "awaited"; finished?: string }
  | { kind: "reading"; source: Source }
  | { kind: "failed"; source: Source; cause: Cause }
  /** No board was found, and the user is placing its corners. */
  | { kind: "placing"; source: Source }
  | ReadPieces
  | ReadNumbers;

export type Role = "scrambled" | "finished";

/** The puzzle being entered, as far as it bears on reading its picture. */
export interface PictureRequest {
  picture?: PictureDraft;
  board: Size;
  sizeChosen?: boolean;
}

/** Whoever holds the picture's draft. The reader and its views change it only through these calls. */
export interface PictureOwner {
  readonly draft: PictureRequest | undefined;
  /** The goal that the user has in mind for a new puzzle. */
  readonly expectedGoal: Board | undefined;
  /** Also opens a draft, if there is none. */
  setImage(role: Role, id: string): void;
  setReading(reading: PictureReading): void;
  editPicture(change: (picture: PictureDraft) => PictureDraft): void;
}
