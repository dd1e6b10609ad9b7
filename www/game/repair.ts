// The remedies for a board that cannot be solved. Nothing changes until the user chooses one.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, canReach, goalWithBlankAt } from "../core";
import { swapped } from "./boards";
import { usualGoal } from "./goals";
import { newPuzzle, type Opening, type Puzzle } from "./puzzle";
import type { Session } from "./session";
import type { TileImages } from "./tile-images";

type Open = (puzzle: Puzzle, opening?: Opening) => void;

export class Repair {
  private readonly session: Session;
  private readonly tileImages: TileImages;
  private readonly open: Open;
  private readonly chosen = signal<number[]>();

  /** The cells chosen so far, while the user is swapping two tiles. */
  readonly swapping: ReadonlySignal<number[] | undefined> = this.chosen;

  /**
   * The usual goal, if the unsolvable board can reach it. Never offered for a picture puzzle, whose
   * pieces form the picture only in their own goal.
   */
  readonly usualGoal: ReadonlySignal<Board | undefined> = computed(() => {
    const { board } = this.session.timeline.value;
    const { solvable, isVariant } = this.session;
    if (solvable.value || isVariant.value || this.hasPieces) return undefined;
    const goal = usualGoal(board);
    return canReach(board, goal) ? goal : undefined;
  });

  constructor(session: Session, tileImages: TileImages, open: Open) {
    this.open = open;
    this.tileImages = tileImages;
    this.session = session;
    session.board.subscribe(() => this.stopSwapping());
  }

  get hasPieces(): boolean {
    return this.tileImages.pieces.value !== undefined;
  }

  stopSwapping(): void {
    this.chosen.value = undefined;
  }

  toggleSwapping(): void {
    this.chosen.value = this.chosen.value ? undefined : [];
  }

  /**
   * Selects a cell for a swap. A second cell completes the swap, and the same cell deselects it.
   */
  choose(cell: number): void {
    const [first] = this.chosen.value ?? [];
    if (first === undefined || first === cell) {
      this.chosen.value = first === undefined ? [cell] : [];
      return;
    }
    const board = this.session.board.value;
    if (this.hasPieces) this.exchangeHomes(first, cell);
    else this.openMended({ start: { ...board, tiles: swapped(board.tiles, first, cell) } });
  }

  /** Keeps the board, and solves it for a goal that it can reach. */
  solveFor(goal: Board): void {
    this.openMended({ goal, origin: "remedy" });
  }

  /** Opens the current board as a new puzzle, with `change` applied, and solves it. */
  private openMended(change: Partial<Puzzle>): void {
    const puzzle = this.session.puzzle.value;
    const { board, at } = this.session.timeline.value;
    // After a move, the board is no longer the one in the picture.
    const reading = at === 0 ? puzzle.reading : undefined;
    const mended = newPuzzle({ ...puzzle, start: board, origin: "entered", reading, ...change });
    this.open(mended, { first: "solve" });
  }

  /**
   * Swaps the goal cells (homes) of the pieces in two cells, and opens the result. The pieces stay
   * where the picture showed them, since only their homes can have been misread.
   */
  private exchangeHomes(one: number, other: number): void {
    const { board, goal: before } = this.session.timeline.value;
    const homes = swapped(
      board.tiles.map((tile) => before.tiles.indexOf(tile)),
      one,
      other,
    );
    const blankHome = homes[board.tiles.indexOf(0)] ?? 0;
    const goal =
      before.tiles[blankHome] === 0
        ? before
        : goalWithBlankAt(board.width, board.height, blankHome);
    const tiles = homes.map((home) => goal.tiles[home] ?? 0);
    const pieces = this.tileImages.renumbered(
      goal,
      (tile) => tiles[board.tiles.indexOf(tile)] ?? 0,
    );
    this.openMended({ start: { ...board, tiles }, goal, pieces });
  }
}
