// The state of a picture while it is read and corrected, as plain JSON.

import type { Board, Size } from "../core";
import type { Cause } from "../core/cause";
import type { Doubt, PictureReading, Placement } from "../core/pictures";

/** Where the pieces of a picture belong. All numbers are cells. */
export interface Arrangement {
  /** The home of the piece on each cell. */
  homes: number[];
  blank: number;
  doubtful: number[];
  /** Groups of pieces that cannot be told apart. */
  identical?: number[][];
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
export interface PictureSource {
  scrambled: string;
  finished?: string;
  grid?: Grid;
  /** The size that the user gave after choosing this picture. An earlier choice says nothing about it. */
  size?: Size;
  corrections?: Corrections;
  typed?: Typed;
}

export interface ReadPieces {
  kind: "pieces";
  source: PictureSource & { grid: Grid };
  arrangement: Arrangement;
  doubts: Doubt[];
  /** The id of the remembered finished picture that the pieces were matched to, if they were. */
  remembered?: string;
}

export interface ReadNumbers {
  kind: "numbers";
  source: PictureSource & { grid: Grid };
  /** Where the numbers were found, from the board's own top left. Dragged corners only enclose them. */
  placement: Placement;
  /** With the user's corrections. */
  tiles: number[];
  doubts: Doubt[];
  doubtful: number[];
}

export type ReadPicture = ReadPieces | ReadNumbers;

/** A picture on its way to being a board. */
export type PictureDraft =
  /** The scrambled picture has not been chosen yet. */
  | { kind: "awaited"; finished?: string }
  | { kind: "unread"; source: PictureSource }
  | { kind: "failed"; source: PictureSource; cause: Cause }
  /** No board was found, and the user is placing its corners. */
  | { kind: "placing"; source: PictureSource }
  | ReadPicture;

export type Role = "scrambled" | "finished";

/** Whoever holds the picture's draft. The reader and its views change it only through these calls. */
export interface PictureOwner {
  readonly isEntering: boolean;
  readonly picture: PictureDraft | undefined;
  /** The goal that the user has in mind for a new puzzle. */
  readonly expectedGoal: Board | undefined;
  /** Also opens a draft, if there is none. */
  setImage(role: Role, id: string): void;
  /** `remembered` is the id of the remembered picture that the reading used. */
  setReading(reading: PictureReading, remembered?: string): void;
  editPicture(change: (picture: PictureDraft) => PictureDraft): void;
  /** Lets go of the picture, whose image is gone. The board that was read from it stays. */
  dropPicture(): void;
}
