// The page's one status line: how long the answer is and what is proven about it, or how the game
// stands.

import type { VNode } from "preact";
import type { Metric } from "../../core";
import { boundAtCursor } from "../../game/solution";
import type { Status } from "../../game/status";
import { texts } from "../../locales";
import { useGame } from "../context";

interface Wording {
  headline: string;
  detail?: string | undefined;
}

/** `provenFrom` is the number of the move from which a proof holds. */
function describe(status: Status, metric: Metric, provenFrom: number): Wording {
  const words = texts.status;
  switch (status.kind) {
    case "playing":
      return { headline: status.made === 0 ? words.ready : words.playing(status.made, metric) };
    case "unsolvable":
    case "searching":
      return { headline: words[status.kind] };
    case "shortest":
      return {
        headline: texts.moves(status.length, metric),
        detail: words.shortest[metric] + (provenFrom > 1 ? texts.fromMove(provenFrom, metric) : ""),
      };
    case "recorded":
      return { headline: texts.moves(status.length, metric), detail: words.recorded };
    case "found":
      return {
        headline: texts.moves(status.length, metric),
        detail: status.searching ? words.bestSoFar : words.bestFound,
      };
    case "solved":
      return {
        headline: words.solved(status.made, metric),
        detail: status.shortest && status.made > 0 ? words.shortest[metric] : undefined,
      };
  }
}

export function Verdict(): VNode {
  const { session } = useGame();
  const status = session.status.value;
  const provenAt = boundAtCursor(session.timeline.value)?.at ?? 0;
  const provenFrom = session.steps.value.madeAt(provenAt) + 1;
  const { headline, detail } = describe(status, session.metric.value, provenFrom);
  return (
    <p class={`status ${status.kind}`} role="status">
      <strong>{headline}</strong>
      {detail && (
        <span class="detail">
          <span class="visually-hidden"> · </span>
          {detail}
        </span>
      )}
    </p>
  );
}
