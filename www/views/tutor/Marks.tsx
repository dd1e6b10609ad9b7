import type { VNode } from "preact";
import type { Board } from "../../core";
import type { Aim } from "../../core/lesson";
import { gapPath, walkedTile } from "../../tutor/path";
import type { Tutor } from "../../tutor/tutor";
import { Icon } from "../../ui/Icon";
import { placeOf } from "../game/geometry";
import { TileName } from "../game/TileName";

/** Lies over the board: the locked tiles, those of the aim with their targets, and the gap's path. */
export function Marks({ tutor }: { tutor: Tutor }): VNode | null {
  const [advice, aim] = [tutor.advice.value, tutor.aim.value];
  const board = tutor.game.session.board.value;
  if (!advice?.aim) return null;
  const locked = advice.locked.filter((cell) => !aim?.targets.includes(cell));
  return (
    <div class="marks" aria-hidden="true" data-task={aim?.task}>
      {locked.map((cell) => (
        <span key={cell} class="cell locked" style={placeOf(cell, board.width)}>
          <Icon name="lock" />
        </span>
      ))}
      {aim?.tiles.map((tile, index) => (
        <Errand key={tile} board={board} aim={aim} tile={tile} target={aim.targets[index] ?? 0} />
      ))}
      {aim && tutor.help.value === "path" && <Path board={board} aim={aim} />}
    </div>
  );
}

interface Props {
  board: Board;
  aim: Aim;
}

/** A tile, and where it is to go. The one that has to wait its turn is fainter. */
function Errand({ board, aim, tile, target }: Props & { tile: number; target: number }): VNode {
  const cell = board.tiles.indexOf(tile);
  const waits = (aim.task === "park" && walkedTile(aim) !== tile) || undefined;
  return (
    <>
      <span class="cell ring" data-waits={waits} style={placeOf(cell, board.width)} />
      {cell !== target && (
        <span class="cell target" data-waits={waits} style={placeOf(target, board.width)}>
          <b>
            <TileName tile={tile} />
          </b>
        </span>
      )}
    </>
  );
}

function Path({ board, aim }: Props): VNode {
  const { width, height } = board;
  const points = gapPath(board, aim).map((cell) => [cell % width, Math.floor(cell / width)]);
  const [[x, y] = []] = points;
  return (
    <svg class="gap-path" viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden="true">
      <marker id="gap-arrow" viewBox="-2 -2 4 4" orient="auto">
        <path d="M-1.5 -1.7 1.8 0-1.5 1.7z" />
      </marker>
      <polyline points={`${points}`} marker-end="url(#gap-arrow)" />
      <circle cx={x} cy={y} r={0.12} />
    </svg>
  );
}
