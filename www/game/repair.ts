import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, type Diagnosis, diagnose, goalNames, namedGoal } from "../core";
import { sameTiles, swapped } from "./boards";
import type { Session } from "./session";
import { newGame } from "./timeline";

/** Restores a named goal whose last two tiles were exchanged, since that remedy is for one board only. Other goals are returned unchanged. */
export function withoutExchange(goal: Board): Board {
  const named = goalNames().map((name) => namedGoal(name, goal.width, goal.height));
  if (named.some((other) => sameTiles(other, goal))) return goal;
  return (
    named.find((other) => sameTiles(diagnose(goal, other)?.exchangedGoal ?? other, goal)) ?? goal
  );
}

/** Help with a board that cannot be solved. Nothing changes until the user chooses a remedy. */
export class Repair {
  private readonly session: Session;
  private readonly chosen = signal<number[]>();

  /** The cells chosen so far, while the user is swapping two tiles. */
  readonly swapping: ReadonlySignal<number[] | undefined> = this.chosen;

  readonly diagnosis: ReadonlySignal<Diagnosis | undefined> = computed(() => {
    const { board, goal } = this.session.timeline.value;
    return this.session.status.value.kind === "unsolvable" ? diagnose(board, goal) : undefined;
  });

  constructor(session: Session) {
    this.session = session;
    session.timeline.subscribe(() => {
      this.chosen.value = undefined;
    });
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
    const tiles = swapped(board.tiles, first, cell);
    this.session.open(newGame({ ...board, tiles }, goal));
  }

  solveFor(goal: Board): void {
    this.session.open(newGame(this.session.timeline.value.board, goal));
    this.session.solve();
  }
}
