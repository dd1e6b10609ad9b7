import type { Size } from "../core";
import type { Cause } from "../core/cause";
import type { PictureReading, Placement } from "../core/pictures";

/** Where the pieces of a picture belong. All numbers are cells. */
export interface Arrangement {
  /** The home of the piece on each cell. */
  homes: number[];
  blank: number;
  doubtful: number[];
  /** The pieces whose homes were exchanged to make the reading solvable. */
  exchanged?: number[];
  fits: boolean;
  /** The first of two pieces to swap. */
  chosen?: number;
}

/** Where the board lies in the picture. A guess is only a start, made when it was not plainly found. */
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

/** All that a reading starts from. Images are named by id. */
export interface Source {
  scrambled: string;
  finished?: string;
  grid?: Grid;
  /** The user has changed the corners or the size, and so stays with the picture even if it fits badly. */
  adjusted: boolean;
  corrections?: Corrections;
}

export interface ReadPieces {
  kind: "pieces";
  source: Source & { grid: Grid };
  arrangement: Arrangement;
  /** The numbers of this arrangement have been put on the board for entry by taps. */
  copied: boolean;
}

/** A picture on its way to being a board. */
export type PictureDraft =
  | { kind: "awaited"; finished?: string }
  | { kind: "reading"; source: Source }
  | { kind: "failed"; source: Source; cause: Cause }
  | ReadPieces;

export type Role = "scrambled" | "finished";

/** The puzzle being entered, as far as it bears on reading its picture. */
export interface PictureRequest {
  picture?: PictureDraft;
  board: Size;
  goal: Size & { cells: (number | null)[] };
  sizeChosen?: boolean;
}

/** Whoever holds the picture's draft. The reader and its views change it only through these calls. */
export interface PictureOwner {
  readonly draft: PictureRequest | undefined;
  /** Also opens a draft, if there is none. */
  setImage(role: Role, id: string): void;
  setReading(grid: Grid, reading: PictureReading): void;
  editPicture(change: (picture: PictureDraft) => PictureDraft): void;
}
