// Prints the moves on show as a sequence of small boards, each with the move to make on it.

import type { VNode } from "preact";
import { play } from "../../core";
import { pusherOf, runsFrom } from "../../game/runs";
import { followedSolution } from "../../game/solution";
import { boardAt } from "../../game/timeline";
import { texts } from "../../locales";
import { useGame } from "../context";
import { Verdict } from "../game/Verdict";
import { PaperBoard } from "./PaperBoard";

/** About ten pages. A longer solution gets a board only every few moves. */
const MOST_CELLS = 6000;

export function PrintedSolution(): VNode {
  const timeline = useGame().session.timeline.value;
  const { metric, moves, goal } = timeline;
  const from = followedSolution(timeline)?.from ?? 0;
  const runs = runsFrom(timeline, from, moves.length);
  const runsPerBoard = Math.ceil((runs.length * goal.tiles.length) / MOST_CELLS);

  const figures: VNode[] = [];
  let board = boardAt(timeline, from);
  for (let first = 0; first < runs.length; first += runsPerBoard) {
    const group = runs.slice(first, first + runsPerBoard);
    const words = group.map((run) => texts.instruction(run, metric)).join(" · ");
    const marked = group.slice(0, 1).map(pusherOf);
    figures.push(<PaperBoard board={board} caption={`${first + 1}. ${words}`} marked={marked} />);
    board = play(board, group.map((run) => run.direction.repeat(run.tiles.length)).join(""));
  }
  return (
    <>
      <h1>{texts.name}</h1>
      <Verdict />
      <div class="boards">
        {figures}
        <PaperBoard board={board} caption="" />
      </div>
    </>
  );
}
