// Caches the best known ways (move sequences) to one puzzle's goal. After a wrong move the page can
// show a solution at once, and a new search has a length to beat.

import { limits, type Metric, rejoin } from "../core";
import { lengthOf } from "./runs";
import { followedSolution, withWay } from "./solution";
import { depart, seek, type Timeline } from "./timeline";

/** The ways that are known in one metric. */
export class KnownWays {
  /** The shortest way seen from each board that the cursor has been on. */
  private readonly byBoard = new Map<string, string>();
  /** The latest and the shortest line from the start to the goal. Any board can rejoin them. */
  private latest: string | undefined;
  shortest: string | undefined;

  private readonly metric: Metric;

  constructor(metric: Metric, shortest?: string) {
    this.metric = metric;
    this.shortest = shortest;
  }

  /** Caches a timeline's line, and its moves from the cursor. The line must end at the goal. */
  learn(timeline: Timeline): void {
    const { moves, at } = timeline;
    this.latest = moves;
    this.shortest = this.shortestOf(this.shortest, moves, timeline.solution?.shorter);
    const way = moves.slice(at);
    this.byBoard.set(keyOf(timeline), this.shortestOf(way, this.seenFrom(timeline)) ?? way);
  }

  /**
   * Returns the best known way from the cursor to the goal. At worst it undoes moves until it
   * rejoins a known solution.
   */
  from(timeline: Timeline): string | undefined {
    const made = timeline.moves.slice(0, timeline.at);
    const lines = [this.latest, this.shortest, timeline.solution?.shorter];
    const ways = lines.map((line) => line && rejoin(made, line));
    const best = this.shortestOf(this.seenFrom(timeline), ...ways);
    return best !== undefined && best.length <= limits().maxMoves ? best : undefined;
  }

  /**
   * Moves the cursor. On a solution, it also replaces the moves ahead with the best way known from
   * the new board, so that stepping back from a slip restores the earlier solution.
   */
  afterStep(before: Timeline, index: number): Timeline {
    const next = seek(before, index);
    const solution = followedSolution(next);
    if (next === before || !solution || next.at < next.recorded) return next;
    const ahead = next.moves.slice(next.at);
    const seen = this.seenFrom(next);
    const way =
      next.at < before.at ? this.shortestOf(seen, rejoin("", ahead)) : this.shortestOf(ahead, seen);
    return way === undefined || way === ahead ? next : withWay(next, solution, way);
  }

  /**
   * Makes moves that leave the line. If a solution was being followed, the best known way from the
   * new board becomes its remaining moves.
   */
  afterSlip(before: Timeline, made: string): Timeline {
    const next = depart(before, made);
    const solution = followedSolution(before);
    const way = solution && before.at < before.moves.length ? this.from(next) : undefined;
    if (!solution || !way) return next;
    const bounds = solution.bounds.filter(({ at }) => at <= before.at);
    return withWay(next, { ...solution, bounds }, way);
  }

  /** Returns the shortest of the ways, and the first in a tie. */
  private shortestOf(...ways: (string | undefined)[]): string | undefined {
    const known = ways.filter((way) => way !== undefined);
    return known.sort((one, other) => lengthOf(one, this.metric) - lengthOf(other, this.metric))[0];
  }

  private seenFrom(timeline: Timeline): string | undefined {
    return this.byBoard.get(keyOf(timeline));
  }
}

const keyOf = ({ board }: Timeline): string => String.fromCharCode(...board.tiles);
