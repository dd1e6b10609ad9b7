import type { ComponentChildren, VNode } from "preact";
import type { Metric } from "../../core";
import type { Run } from "../../core/moves";
import { pieceMoveOn } from "../../game/runs";
import { boundAtCursor, offerOn } from "../../game/solution";
import type { Status } from "../../game/status";
import { tileMovesFrom } from "../../game/timeline";
import { texts } from "../../locales";
import { GoalPicture } from "../../ui/GoalPicture";
import { Icon } from "../../ui/Icon";
import { useGame } from "./context";
import { shapeOf } from "./geometry";
import { SearchButtons } from "./SearchButtons";
import { TileName } from "./TileName";

interface Props {
  /** A move to show in place of the solution's next one, and the reason for it. */
  suggested: { run: Run; reason: string } | undefined;
  /** What is said beside the goal when there is no move to show. */
  children: ComponentChildren;
}

/** A headline, and what qualifies it. */
function describe(status: Status, metric: Metric): [string, string?] {
  const words = texts.status;
  const moves = (count: number): string => texts.moves(count, metric);
  switch (status.kind) {
    case "playing":
      return [status.made === 0 ? words.ready : words.playing(status.made, metric)];
    case "unsolvable":
    case "searching":
      return [words[status.kind]];
    case "shortest":
      return [moves(status.length), words.shortest[metric]];
    case "recorded":
      return [moves(status.length), words.recorded];
    case "found":
      return [
        moves(status.length),
        status.searching ? words.bestSoFar : words.bestFound(status.lowerBound),
      ];
    case "solved":
      return [
        words.solved(status.made, metric),
        status.shortest && status.made > 0 ? words.shortest[metric] : undefined,
      ];
  }
}

/** The status, and under it what to do next. */
export function Guidance({ suggested, children }: Props): VNode {
  const { session } = useGame();
  const status = session.status.value;
  const metric = session.metric.value;
  const [headline, detail] = describe(status, metric);
  const from = boundAtCursor(session.timeline.value)?.at ?? 0;
  const searching = status.kind === "found" && status.searching;
  // On a larger board the effort goes into shorter answers, and not into trying each length.
  const progress = session.strategy.value.proofIsLikely
    ? texts.progress
    : texts.progressBeyondProof;
  const [next, ...later] = session.upcoming.value;
  // The search's progress and buttons share a line with the later moves.
  const laterInView = searching ? 0 : status.kind === "found" ? 2 : later.length;
  return (
    <div
      class="guidance"
      data-status={status.kind}
      data-offer={offerOn(session.timeline.value) !== undefined || undefined}
    >
      <p class="status" role="status">
        <strong>{headline}</strong>
        {detail && <span class="detail"> · {detail}</span>}
        {status.kind === "shortest" && from > 0 && (
          <small> {texts.fromMove(session.steps.value.madeAt(from) + 1, metric)}</small>
        )}
        {searching && <span class="progress"> {progress(status.lowerBound, metric)}</span>}
      </p>
      {suggested ? (
        <Instruction
          next={suggested.run}
          later={[]}
          note={status.kind === "found" ? undefined : suggested.reason}
        />
      ) : next ? (
        <Instruction next={next} later={later.slice(0, laterInView)} />
      ) : (
        <div class="aim">
          <Goal />
          {children}
        </div>
      )}
      <SearchButtons />
      <Announcement suggested={suggested} />
    </div>
  );
}

function Instruction({ next, later, note }: { next: Run; later: Run[]; note?: string }): VNode {
  const { session, tileImages } = useGame();
  const hasPieces = tileImages.pieces.value !== undefined;
  const [before, after] = texts.aroundPieces(next.direction);
  const spoken = hasPieces && {
    role: "img" as const,
    "aria-label": texts.pieceMove(pieceMoveOn(session.board.value, next)),
  };
  return (
    <div class="instruction">
      <p class="now" data-several={next.tiles.length > 1 || undefined} {...spoken}>
        {hasPieces ? (
          <>
            {before} <Tiles tiles={next.tiles} most={4} /> {after}
          </>
        ) : (
          texts.slide(next)
        )}
        <Icon name={next.direction} />
      </p>
      {note && <p class="later">{note}</p>}
      {later.length > 0 && (
        <p class="later" aria-hidden="true">
          {texts.afterwards}
          {later.map(({ tiles, direction }, place) => (
            <span key={place}>
              <Tiles tiles={tiles} most={2} comma={!hasPieces} />
              <Icon name={direction} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** The tiles of a run, or only its ends if there are more than `most`. */
function Tiles({ tiles, most, comma }: { tiles: number[]; most: number; comma?: boolean }): VNode {
  const isAbridged = tiles.length > most;
  const shown = isAbridged ? [tiles[0] ?? 0, tiles.at(-1) ?? 0] : tiles;
  const between = isAbridged ? "…" : comma && ",";
  return (
    <>
      {shown.flatMap((tile, place) => [place > 0 && between, <TileName key={tile} tile={tile} />])}
    </>
  );
}

/** A component of its own, so that it is redrawn only when the goal changes. */
function Goal(): VNode {
  const { session, tileImages } = useGame();
  const goal = session.goal.value;
  const photo = tileImages.photo.value;
  if (!photo || `${photo.parts}` !== `${photo.goal?.tiles}`) return <GoalPicture goal={goal} />;
  return <img class="goal-picture" src={photo.url} alt={texts.photoGoal} style={shapeOf(goal)} />;
}

/** Tells a screen reader the move to make, or else the one just made. A replay is too quick to read out. */
function Announcement({ suggested }: Pick<Props, "suggested">): VNode {
  const { session, playback, tileImages } = useGame();
  const timeline = session.timeline.value;
  const [next] = suggested ? [suggested.run] : session.upcoming.value;
  const [last] = next || timeline.at === 0 ? [] : tileMovesFrom(timeline, timeline.at - 1, 1);
  const hasPieces = tileImages.pieces.value !== undefined;
  const toMake =
    next && (hasPieces ? texts.pieceMove(pieceMoveOn(timeline.board, next)) : texts.toSlide(next));
  const made = last && (hasPieces ? texts.pieceSlid(last.direction) : texts.slid(last));
  return (
    <p class="visually-hidden" aria-live="polite">
      {!playback.playing.value && (toMake ?? made)}
      {suggested && `. ${suggested.reason}`}
    </p>
  );
}
