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

/** Where the board lies in the picture. A "guessed" grid is only a starting point for dragging. */
export interface Grid {
  origin: "found" | "guessed" | "dragged";
  placement: Placement;
}

/** The user's corrections to the pieces under `placement`. They override any later reading. */
export interface Corrections {
  placement: Placement;
  /** The home of the piece on each cell, or null where the user has said nothing. */
  homes: (number | null)[];
  blank?: number;
}

/**
 * The numbers that the user has typed beside a picture. They override any later reading of those
 * cells.
 */
export interface Typed extends Size {
  cells: (number | null)[];
  /** Where the board lay, if it had been found. */
  corners?: number[];
}

/** The inputs of a reading: the ids of the images, and the user's adjustments. */
export interface PictureSource {
  scrambled: string;
  finished?: string;
  grid?: Grid;
  /** The size that the user set after choosing this picture. A size chosen earlier is not used. */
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
  /**
   * Where the numbers were found, from the board's own top left. Dragged corners only enclose them.
   */
  placement: Placement;
  /** The tiles in each cell, including the user's corrections. */
  tiles: number[];
  doubts: Doubt[];
  doubtful: number[];
}

export type ReadPicture = ReadPieces | ReadNumbers;

/** The state of a picture in the entry view, from choosing the file to a finished reading. */
export type PictureDraft =
  /** The scrambled picture has not been chosen yet. */
  | { kind: "awaited"; finished?: string }
  | { kind: "unread"; source: PictureSource }
  | { kind: "failed"; source: PictureSource; cause: Cause }
  /** No board was found, and the user is placing its corners. */
  | { kind: "placing"; source: PictureSource }
  | ReadPicture;

/**
 * Which image is meant: the scrambled puzzle, or the finished picture that helps to place its
 * pieces.
 */
export type Role = "scrambled" | "finished";

/**
 * The holder of the picture's state, which is `DraftEditor`. The reader and its views change the
 * state only through these calls.
 */
export interface PictureOwner {
  readonly isEntering: boolean;
  readonly picture: PictureDraft | undefined;
  /** The goal that the user has in mind for a new puzzle. */
  readonly expectedGoal: Board | undefined;
  /** Sets the scrambled or the finished image, and opens a draft if there is none. */
  setImage(role: Role, id: string): void;
  /** `remembered` is the id of the remembered picture that the reading used. */
  setReading(reading: PictureReading, remembered?: string): void;
  editPicture(change: (picture: PictureDraft) => PictureDraft): void;
  /**
   * Removes the picture after its image has been deleted. The board that was read from it stays.
   */
  dropPicture(): void;
}
