// The box that a board is pasted into, and the button beside it.

import type { VNode } from "preact";
import { choosePicture } from "../../entry/choose-picture";
import type { BoardInput } from "../../entry/draft";
import { entryTexts } from "../../locales/entry";
import { pictureTexts } from "../../locales/pictures";
import { sourceOf } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import { useEditor } from "./context";
import "../../ui/forms.css";

export function PasteBox({ input }: { input: BoardInput }): VNode {
  const app = useApp();
  const editor = useEditor();
  const { text } = input;
  return (
    <div class="sources">
      <textarea
        aria-label={entryTexts.paste}
        aria-invalid={input.failure !== undefined}
        placeholder={entryTexts.pasteExample}
        rows={Math.min(4, text.split("\n", 4).length)}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) =>
          editor.dispatch({ kind: "paste", text: currentTarget.value })
        }
      />
      {editor.draft?.step === "own-goal" ? (
        <Button
          label={entryTexts.standardGoals}
          onPress={() => editor.dispatch({ kind: "show-standard-goals" })}
        />
      ) : (
        <Button
          label={pictureTexts.fromPicture}
          icon="picture"
          onPress={() => {
            if (sourceOf(editor.picture)) editor.dispatch({ kind: "show-picture" });
            else choosePicture(app);
          }}
        />
      )}
    </div>
  );
}
