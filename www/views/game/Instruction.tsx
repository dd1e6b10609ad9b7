// The move to make, in large words, with the moves that follow it.

import type { VNode } from "preact";
import type { Run } from "../../core/moves";
import { pieceMoveOn, pusherOf } from "../../game/runs";
import { texts } from "../../locales";
import { Icon } from "../../ui/Icon";
import { useGame } from "../context";
import { widthOf } from "./geometry";
import { TileName } from "./TileName";

interface Props {
  next: Run;
  later?: Run[];
  /** Stands in place of the later moves, as the reason for a hint does. */
  note?: string;
}

export function Instruction({ next, later = [], note }: Props): VNode {
  const { session, tileImages } = useGame();
  const metric = session.metric.value;
  const [before, after] = texts.aroundPiece(next.direction, metric);
  const words = texts.instruction(next, metric);
  return (
    <div class="instruction">
      {tileImages.pieces.value ? (
        <p
          class="now"
          role="img"
          aria-label={texts.pieceInstruction(pieceMoveOn(session.board.value, next), metric)}
        >
          {before} <TileName tile={pusherOf(next)} /> {after}
          <Icon name={next.direction} />
        </p>
      ) : (
        <p class="now" style={{ "--letters": widthOf(words) }}>
          {words}
          <Icon name={next.direction} />
        </p>
      )}
      <p class="later" aria-hidden={!note}>
        {note}
        {later.length > 0 && texts.afterwards}
        {later.map((run, place) => (
          <span key={place}>
            <TileName tile={pusherOf(run)} />
            <Icon name={run.direction} />
          </span>
        ))}
      </p>
    </div>
  );
}
