import type { VNode } from "preact";
import { type Board, nameOfGoal } from "../../core";
import { boardOn, failureOn } from "../../entry/board-input";
import type { BoardInput, Draft } from "../../entry/draft";
import { goalInText, readOn } from "../../entry/text-input";
import { sameSize, sameTiles } from "../../game/boards";
import { isUsual } from "../../game/goals";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { pictureTexts } from "../../locales/pictures";
import { Button } from "../../ui/Button";
import { GoalPicker } from "../../ui/GoalPicker";
import { GoalPicture } from "../../ui/GoalPicture";
import { useEditor } from "./context";
import { Keypad } from "./Keypad";
import { ParseFailure } from "./ParseFailure";
import { hasNotes, TextNotes } from "./TextNotes";

/** The controls for entering a board or a goal by its numbers. */
export function ByTaps({ draft, input }: { draft: Draft; input: BoardInput }): VNode {
  const moves = useEditor().game?.moves.length ?? 0;
  const read = input.cursor === undefined ? readOn(input) : undefined;
  // A pasted grid, or the notes on a text, need the pad's room until a cell is tapped to be corrected.
  const isIdle = read && (input.text.includes("\n") || hasNotes(read));
  return (
    <>
      <Parts draft={draft} />
      <p class="prompt" role="status">
        {prompt(draft, input, moves)}
      </p>
      {draft.step === "blank" ? (
        <GoalChoices draft={draft} />
      ) : isIdle ? (
        <TextNotes read={read} isGoal={draft.step === "goal"} />
      ) : (
        <div class="keys">
          <Keypad input={input} />
          <ParseFailure input={input} />
        </div>
      )}
    </>
  );
}

function prompt({ step, board, goal, picture }: Draft, input: BoardInput, moves: number): string {
  const { cells, cursor, refused, width } = input;
  const words = entryTexts;
  if (failureOn(input)) return "";
  if (refused !== undefined)
    return refused < cells.length ? words.repeated(refused) : words.tooLarge(refused);
  if (!sameSize(board, goal)) return words.sizesDiffer;
  if (step === "blank") return words.tapBlank;
  if (cursor !== undefined) {
    if (cells[cursor] === null)
      return words.fill(Math.floor(cursor / width) + 1, (cursor % width) + 1);
    return cells.includes(null) ? words.replace : words.swap;
  }
  const wholeGoal = boardOn(goal);
  if (!wholeGoal) return words.goalUnfinished;
  if (!boardOn(board)) return words.boardUnfinished;
  if (step === "board" && picture?.kind === "numbers")
    return pictureTexts.checkNumbers(picture.doubtful.length);
  const read = readOn(input);
  if (!read) return words.whole;
  if (read.doubt) return words.confirm;
  const brought = goalInText(input);
  const hasGoal = brought !== undefined && sameTiles(brought, wholeGoal);
  return step === "board" && (hasGoal || moves > 0)
    ? words.readWith(input, hasGoal, moves)
    : words.read(input);
}

function nameOf(goal: Board): string {
  const name = nameOfGoal(goal);
  return name ? texts.goalNames[name] : entryTexts.ownGoal;
}

function Parts({ draft }: { draft: Draft }): VNode {
  const editor = useEditor();
  const goal = boardOn(draft.goal);
  const unusual = goal && !isUsual(goal);
  return (
    <div class="segments parts" role="radiogroup" aria-label={entryTexts.part}>
      <label class="framed-choice">
        <input
          type="radio"
          name="part"
          checked={draft.step === "board"}
          onChange={() => editor.showBoard()}
        />
        {entryTexts.puzzle}
      </label>
      <label class="framed-choice" data-unusual={unusual || undefined}>
        <input
          type="radio"
          name="part"
          aria-label={texts.goal}
          checked={draft.step !== "board"}
          onChange={() => editor.showGoal()}
        />
        {unusual ? entryTexts.goalIs(nameOf(goal)) : texts.goal}
        {goal && <GoalPicture goal={goal} />}
      </label>
    </div>
  );
}

function GoalChoices({ draft: { board, goal } }: { draft: Draft }): VNode {
  const editor = useEditor();
  const chosen = boardOn(goal);
  return (
    <>
      <GoalPicker
        size={board}
        chosen={chosen && nameOfGoal(chosen)}
        onChoose={(name) => editor.chooseGoal(name)}
      />
      <Button label={entryTexts.goalByHand} look="quiet" onPress={() => editor.enterGoalByHand()} />
    </>
  );
}
