import type { VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { useGame } from "../game/context";
import { Guidance } from "../game/Guidance";
import { useCoach } from "./context";

const ReviewSummary = lazy(async () => (await import("./ReviewSummary")).ReviewSummary);

/** The game's guidance, with the coach's suggestion and remarks. */
export function CoachedGuidance(): VNode {
  const suggestion = useCoach().suggestion.value;
  const suggested = suggestion && {
    run: suggestion,
    reason: texts.suggestion(suggestion.certain, suggestion.insteadOf),
  };
  return (
    <Guidance suggested={suggested}>
      <Remark />
    </Guidance>
  );
}

function Remark(): VNode {
  const game = useGame();
  const { session } = game;
  const { exercises, wantsHint, hints, tab } = useCoach();
  const { kind } = session.status.value;
  const exercise = exercises.last.value;
  const words = {
    playing:
      exercise?.board === session.start.value &&
      texts.exerciseLength(exercise.distance, exercise.metric),
    solved: texts.allHome,
    unsolvable: texts.unsolvable,
    searching: texts.aimUnaided,
  }[kind as string];
  const awaited =
    (exercises.working.value && texts.findingExercise) ||
    (wantsHint.value && hints.working.value && texts.seekingHint);
  if (game.mayUndoShuffle.value && kind === "playing" && !awaited) {
    return (
      <div class="aside">
        <p>{words || texts.shuffled}</p>
        <Button label={texts.undoShuffle} look="tinted" onPress={() => game.undoShuffle()} />
      </div>
    );
  }
  const plain = <p>{awaited || words || texts.aim}</p>;
  return kind === "solved" && tab.value === "review" ? <ReviewSummary fallback={plain} /> : plain;
}
