import type { VNode } from "preact";
import { failureOn } from "../../entry/board-input";
import type { BoardInput } from "../../entry/draft";
import { withText } from "../../entry/text-input";
import { entryTexts } from "../../locales/entry";
import { pictureTexts } from "../../locales/pictures";
import { sourceOf } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { openFilePicker } from "../pictures/PictureInputs";
import { useEditor } from "./context";
import "../../ui/forms.css";

export function PasteBox({ input }: { input: BoardInput }): VNode {
  const editor = useEditor();
  const { text } = input;
  return (
    <div class="sources">
      <textarea
        aria-label={entryTexts.paste}
        aria-invalid={failureOn(input) !== undefined}
        placeholder={entryTexts.pasteExample}
        rows={Math.min(4, text.split("\n", 4).length)}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => editor.edit((now) => withText(now, currentTarget.value))}
      />
      {editor.draft?.step === "goal" ? (
        <Button label={entryTexts.standardGoals} onPress={() => editor.showStandardGoals()} />
      ) : (
        <Button
          label={pictureTexts.fromPicture}
          icon="picture"
          onPress={() => {
            editor.showPicture();
            if (!sourceOf(editor.draft?.picture)) openFilePicker();
          }}
        />
      )}
    </div>
  );
}
