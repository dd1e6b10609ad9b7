// The controls for entering a board or a goal by its numbers.

import type { VNode } from "preact";
import { nameOfGoal } from "../../core";
import { boardOn } from "../../entry/board-input";
import type { BoardInput, Draft } from "../../entry/draft";
import { goalInput } from "../../entry/goal-input";
import { pictureOf } from "../../entry/picture-input";
import { textInView } from "../../entry/reducer";
import { goalIn, pickedOn } from "../../entry/text-input";
import { sameBoard, sameSize } from "../../game/boards";
import { entryTexts } from "../../locales/entry";
import { pictureTexts } from "../../locales/pictures";
import { Button } from "../../ui/Button";
import { GoalPicker } from "../../ui/GoalPicker";
import { useGame } from "../context";
import { useEditor } from "./context";
import { Keypad } from "./Keypad";
import { ParseFailure } from "./ParseFailure";
import { Parts } from "./Parts";
import { hasNotes, TextNotes } from "./TextNotes";

export function ByTaps({ draft, input }: { draft: Draft; input: BoardInput }): VNode {
  const editor = useEditor();
  const goal = goalInput(draft, useGame().settings);
  const wholeGoal = boardOn(goal);
  const moves = editor.entered.value?.opening.moves?.length ?? 0;
  const parsed = input.cursor === undefined ? pickedOn(input, textInView(draft)) : undefined;

  let controls = (
    <>
      <div class="keys">
        <Keypad input={input} />
        <ParseFailure input={input} />
      </div>
      <p class="remark typing-hint">{entryTexts.typingHint}</p>
    </>
  );
  if (draft.step === "goals") {
    controls = (
      <>
        <GoalPicker
          size={draft.board}
          chosen={wholeGoal && nameOfGoal(wholeGoal)}
          onChoose={(name) => editor.dispatch({ kind: "choose-goal", name })}
        />
        <Button
          label={entryTexts.goalByHand}
          onPress={() => editor.dispatch({ kind: "enter-own-goal" })}
        />
      </>
    );
  } else if (parsed && (input.text.includes("\n") || hasNotes(parsed))) {
    // A pasted grid, or the notes on a text, need the pad's room until a cell is tapped to be
    // corrected.
    controls = <TextNotes parsed={parsed} isGoal={draft.step === "own-goal"} goal={wholeGoal} />;
  }

  return (
    <>
      <Parts
        isOnBoard={draft.step === "board"}
        goal={wholeGoal}
        onBoard={() => editor.dispatch({ kind: "show-board" })}
        onGoal={() => editor.dispatch({ kind: "show-goal" })}
      />
      <p class="prompt" role="status">
        {prompt(draft, input, goal, moves)}
      </p>
      {controls}
    </>
  );
}

/**
 * Says what to do next. `input` is the grid in view, and `moves` counts those that came with the
 * board.
 */
function prompt(draft: Draft, input: BoardInput, goal: BoardInput, moves: number): string {
  const { step, board } = draft;
  const { cells, cursor, refused, width } = input;
  const words = entryTexts;
  const picture = step === "board" ? pictureOf(draft) : undefined;
  if (input.failure) return "";
  if (refused !== undefined)
    return refused < cells.length ? words.repeated(refused) : words.tooLarge(refused);
  if (!sameSize(board, goal)) return words.sizesDiffer;
  if (step === "goals") return words.tapGap;
  if (cursor !== undefined) {
    if (cells[cursor] === null)
      return words.fill(Math.floor(cursor / width) + 1, (cursor % width) + 1);
    return cells.includes(null) || picture?.kind === "numbers" ? words.replace : words.swap;
  }
  const wholeGoal = boardOn(goal);
  if (!wholeGoal) return words.goalUnfinished;
  if (!boardOn(board)) return words.boardUnfinished;
  if (picture?.kind === "numbers") return pictureTexts.checkNumbers(picture.doubtful.length);
  const parsed = pickedOn(input, textInView(draft));
  if (!parsed) return words.whole;
  if (parsed.doubt) return words.confirm;
  const brought = goalIn(parsed);
  const hasGoal = brought !== undefined && sameBoard(brought, wholeGoal);
  return step === "board" && (hasGoal || moves > 0)
    ? words.readWith(input, hasGoal, moves)
    : words.read(input);
}
