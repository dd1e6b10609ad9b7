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

/** A picture being read. Its images are named by id, and it is read whenever it has no outcome. */
export interface PictureDraft {
  scrambled?: string;
  finished?: string;
  placement?: Placement;
  /** The board was not plainly found, so the placement is only a start. */
  guessed?: boolean;
  dragged?: boolean;
  /** The user has changed the corners or the size, and so stays with the picture even if it fits badly. */
  adjusted?: boolean;
  arrangement?: Arrangement;
  failure?: Cause;
}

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
  removeFinished(): void;
  moveCorners(placement: Placement): void;
  setReading(placement: Placement, reading: PictureReading, guessed?: boolean): void;
  setFailure(failure: Cause): void;
  arrange(change: (arrangement: Arrangement) => Arrangement): void;
  /** Drops a picture whose images storage no longer has. */
  forget(): void;
}
