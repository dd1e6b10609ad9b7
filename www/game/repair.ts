import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, canReach, type Diagnosis, diagnose, goalWithBlankAt } from "../core";
import { swapped } from "./boards";
import { usualGoal } from "./goals";
import type { Session } from "./session";
import type { TileImages } from "./tile-images";
import { newGame } from "./timeline";

/** Help with a board that cannot be solved. Nothing changes until the user chooses a remedy. */
export class Repair {
  private readonly session: Session;
  private readonly tileImages: TileImages;
  private readonly chosen = signal<number[]>();

  /** The cells chosen so far, while the user is swapping two tiles. */
  readonly swapping: ReadonlySignal<number[] | undefined> = this.chosen;

  readonly diagnosis: ReadonlySignal<Diagnosis | undefined> = computed(() => {
    const { board, goal } = this.session.timeline.value;
    return this.session.status.value.kind === "unsolvable" ? diagnose(board, goal) : undefined;
  });

  /** The usual goal, if an unsolvable board reaches it. Pieces make their picture only at their own goal. */
  readonly usualGoal: ReadonlySignal<Board | undefined> = computed(() => {
    const { board } = this.session.timeline.value;
    if (!this.diagnosis.value || this.hasPieces) return undefined;
    const goal = usualGoal(board);
    return canReach(board, goal) ? goal : undefined;
  });

  constructor(session: Session, tileImages: TileImages) {
    this.tileImages = tileImages;
    this.session = session;
    session.timeline.subscribe(() => {
      this.chosen.value = undefined;
    });
  }

  get hasPieces(): boolean {
    return this.tileImages.pieces.value !== undefined;
  }

  toggleSwapping(): void {
    this.chosen.value = this.chosen.value ? undefined : [];
  }

  choose(cell: number): void {
    const [first] = this.chosen.value ?? [];
    if (first === undefined || first === cell) {
      this.chosen.value = first === undefined ? [cell] : [];
      return;
    }
    const { board, goal } = this.session.timeline.value;
    if (this.hasPieces) this.exchangeHomes(first, cell);
    else this.session.open(newGame({ ...board, tiles: swapped(board.tiles, first, cell) }, goal));
  }

  solveFor(goal: Board): void {
    this.session.open(newGame(this.session.timeline.value.board, goal));
    this.session.solve();
  }

  /** Pieces lie where the picture showed them, so it is their homes that were misread. */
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
    batch(() => {
      this.session.open(newGame({ ...board, tiles }, goal));
      this.tileImages.renumber(goal, (tile) => tiles[board.tiles.indexOf(tile)] ?? 0);
    });
  }
}
