// Keeps the current game in step with a real puzzle. `Watch` reads the video frames, and `Follower`
// turns each result into moves, or into a new puzzle.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Board, canReach, play } from "../core";
import { wayBetween } from "../core/parser";
import type { PictureReading, Sight } from "../core/pictures";
import { sameBoard, sameSize } from "../game/boards";
import type { Game } from "../game/game";
import { preferredGoal } from "../game/goals";
import { isDealt, newPuzzle } from "../game/puzzle";
import type { Photo } from "../game/tile-images";

/** How far along the timeline to look for a board that was reached by moves that were not seen. */
const MOST_MOVES_AHEAD = 200;

/**
 * The page skips ahead along the solution by at most `MOVES_AT_ONCE` moves, plus `MOVES_A_SECOND`
 * for each second that the board was out of sight. Every solution ends at the goal, so without a
 * limit, a player who finished in another way would be credited with the whole solution.
 */
const MOVES_AT_ONCE = 12;
const MOVES_A_SECOND = 10;

/**
 * A first reading within this many moves continues the current game. A farther match may be chance.
 */
const MOST_MOVES_AT_FIRST = 3;

/**
 * How long the board may be hidden before the page says so. Fingers and sliding tiles hide it
 * briefly all the time.
 */
const PATIENCE_MILLISECONDS = 900;

/** The longest delay between the page drawing a board and a shared screen showing it. */
const LAG_MILLISECONDS = 1500;

/**
 * What the latest frames show, for the watch bar. "own" means that only this page's own board is in
 * view.
 */
export type Seen =
  "seeking" | "doubtful-numbers" | "doubtful-pieces" | "own" | "board" | "hidden" | "lost";

/** What a follower needs of the app. */
export interface FollowerHost {
  readonly game: Game;
  /** Defined during a lesson, which gives its own guidance. */
  readonly lesson: ReadonlySignal<unknown>;
}

export class Follower {
  private readonly host: FollowerHost;
  private readonly game: Game;
  private readonly askedGoal: Board | undefined;
  private readonly view = signal<Seen>("seeking");
  private readonly strayed = signal(false);
  /** The real board, as last seen. */
  private readonly last = signal<Board>();
  private lastClear = -Infinity;
  /** For how many seconds the real board has been out of sight. */
  private secondsUnseen = 0;
  private shown: { board: Board; time: number }[] = [];

  readonly seen: ReadonlySignal<Seen> = this.view;
  readonly hasFound: ReadonlySignal<boolean> = computed(() => this.last.value !== undefined);
  /** Whether the last move on the real puzzle differed from the one that the page gave. */
  readonly slipped: ReadonlySignal<boolean> = this.strayed;

  /** `askedGoal` is the goal that the user had set for the puzzle to come. */
  constructor(host: FollowerHost, askedGoal?: Board) {
    this.host = host;
    this.game = host.game;
    this.askedGoal = askedGoal;
  }

  private get real(): Board | undefined {
    return this.last.value;
  }

  /** Whether `board` equals the real board, as last seen. */
  sees(board: Board): boolean {
    return this.real !== undefined && sameBoard(this.real, board);
  }

  private get isAtRealBoard(): boolean {
    return this.sees(this.game.session.board.value);
  }

  /**
   * Returns the boards that this page has shown recently. A shared screen may include the page's
   * own window, which must not be mistaken for the real puzzle.
   */
  ownBoards(time: number): Board[] {
    const board = this.game.session.board.value;
    const isRecent = (each: { board: Board; time: number }): boolean =>
      each.board !== board && time - each.time < LAG_MILLISECONDS;
    this.shown = [...this.shown.filter(isRecent), { board, time }];
    return this.shown.map((each) => each.board);
  }

  /** Whether a reading shows a position of the current puzzle, rather than a new puzzle. */
  continues({ board, goal }: PictureReading): boolean {
    const { session, tileImages } = this.game;
    const hasSameFaces = goal
      ? tileImages.pieces.value !== undefined && sameBoard(goal, session.goal.value)
      : tileImages.pieces.value === undefined;
    if (!hasSameFaces || !sameSize(board, session.goal.value)) return false;
    const way = this.real ? this.wayTo(board) : this.wayTo(board, MOST_MOVES_AT_FIRST);
    return way !== undefined;
  }

  /**
   * Applies the result of one frame. `pieces` is given when the frame shows a new picture puzzle.
   */
  take(sight: Sight, time: number, pieces?: Photo): void {
    batch(() => {
      if (sight.kind === "found") {
        const { board, goal } = sight.reading;
        if (this.continues(sight.reading)) this.catchUp(board);
        else this.open(board, goal ?? this.goalFor(board), pieces);
      } else if (sight.kind === "clear") {
        // While the real puzzle rests, the user is free to look ahead on the page.
        if (!this.real || !sameBoard(sight.board, this.real)) this.catchUp(sight.board);
      } else {
        if (
          sight.kind === "own" &&
          this.view.value === "seeking" &&
          !isDealt(this.game.puzzle.value)
        )
          this.guide();
        this.secondsUnseen = (time - this.lastClear) / 1000;
        if (time - this.lastClear > PATIENCE_MILLISECONDS) this.view.value = this.describe(sight);
        return;
      }
      this.lastClear = time;
      this.secondsUnseen = 0;
      this.view.value = "board";
    });
  }

  /** Returns what to tell the user about a frame that gave no board to follow. */
  private describe(sight: Sight): Seen {
    if (sight.kind === "doubtful") return `doubtful-${sight.faces}`;
    if (sight.kind === "hidden" || (sight.kind === "own" && !this.real)) return sight.kind;
    return this.real ? "lost" : "seeking";
  }

  /**
   * Returns the moves from the page's board to the real one: along the solution, or up to `most`
   * other moves if that is shorter.
   */
  private wayTo(target: Board, most = Infinity): string | undefined {
    const { session } = this.game;
    const board = session.board.value;
    // The watcher recognises only ordinary boards, so `target` cannot be a position of a variant.
    if (!sameSize(board, target) || session.isVariant.value) return undefined;
    const along = this.wayAlongLine(target);
    const direct = wayBetween(board, target);
    if (direct === undefined || direct.length > most) return along;
    return along !== undefined && along.length <= direct.length ? along : direct;
  }

  /**
   * Returns the solution's next moves, if they lead to `target` and the player could have made them
   * while the board was not seen.
   */
  private wayAlongLine(target: Board): string | undefined {
    const { board, moves, at } = this.game.session.timeline.value;
    let most = MOST_MOVES_AHEAD;
    if (this.isAtRealBoard) {
      // A player whose last move left the line is not following it.
      const seconds = this.strayed.value ? 0 : this.secondsUnseen;
      most = Math.min(most, MOVES_AT_ONCE + Math.floor(MOVES_A_SECOND * seconds));
    }
    const ahead = moves.slice(at, at + most);
    let next = board;
    for (let count = 0; count <= ahead.length; count++) {
      if (sameBoard(next, target)) return ahead.slice(0, count);
      next = play(next, ahead.charAt(count));
    }
    return undefined;
  }

  /**
   * Moves the game to the real board, or opens that board as a new puzzle if no way to it is known.
   */
  private catchUp(board: Board): void {
    const { session, tileImages } = this.game;
    const way = this.wayTo(board);
    // Start a new puzzle if the moves are unknown, or if the user is scrambling a solved board.
    if (
      way === undefined ||
      (way && this.isAtRealBoard && session.status.value.kind === "solved")
    ) {
      this.open(board, session.goal.value, tileImages.pieces.value);
      return;
    }
    const { moves, at } = session.timeline.value;
    const wasGuided = this.isAtRealBoard && session.upcoming.value.length > 0;
    this.strayed.value = wasGuided && !moves.startsWith(way, at);
    this.last.value = board;
    if (moves.startsWith(way, at)) session.seek(at + way.length);
    else session.mirror(way);
    this.guide();
  }

  private open(board: Board, goal: Board, pieces: Photo | undefined): void {
    this.last.value = board;
    this.strayed.value = false;
    const { tileImages, settings } = this.game;
    if (pieces && pieces.id !== tileImages.id.value) tileImages.supply(pieces.id, pieces);
    const { metric } = settings.value;
    this.game.open(
      newPuzzle({ start: board, goal, metric, origin: "watched", pieces: pieces?.id }),
    );
    this.guide();
  }

  /** Asks for a solution if none is shown, unless a lesson is giving its own guidance. */
  private guide(): void {
    const { session } = this.game;
    if (session.status.value.kind === "playing" && !this.host.lesson.value) session.solve();
  }

  /**
   * Returns the goal for a newly seen board: the requested or preferred goal. If the board cannot
   * reach that, but can reach the previous watched puzzle's goal (such as a remedy's), that goal is
   * kept.
   */
  private goalFor(board: Board): Board {
    const { settings, session } = this.game;
    const asked =
      this.askedGoal && sameSize(this.askedGoal, board)
        ? this.askedGoal
        : preferredGoal(settings, board);
    const last = session.goal.value;
    const servesBetter =
      this.real && sameSize(last, board) && !canReach(board, asked) && canReach(board, last);
    return servesBetter ? last : asked;
  }
}
