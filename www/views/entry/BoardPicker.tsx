// Picks one board of a batch.

import type { VNode } from "preact";
import type { ParsedText } from "../../entry/draft";
import { entryTexts } from "../../locales/entry";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useEditor } from "./context";

export function BoardPicker({ parsed: { boards, count, picked } }: { parsed: ParsedText }): VNode {
  const editor = useEditor();
  const pick = (index: number): void => editor.dispatch({ kind: "pick-board", index });
  return (
    <>
      <div class="board-picker">
        <Button
          label={entryTexts.previousBoard}
          icon="previous"
          iconOnly
          disabled={picked === 0}
          onPress={() => pick(picked - 1)}
        />
        <Select
          label={entryTexts.whichBoard}
          choices={[...boards.keys()]}
          chosen={picked}
          describe={(index) => entryTexts.boardOf(index + 1, count)}
          onChoose={pick}
        />
        <Button
          label={entryTexts.nextBoard}
          icon="next"
          iconOnly
          disabled={picked === boards.length - 1}
          onPress={() => pick(picked + 1)}
        />
      </div>
      {count > boards.length && <p class="remark">{entryTexts.onlyFirst(boards.length)}</p>}
    </>
  );
}
