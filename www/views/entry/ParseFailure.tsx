import type { VNode } from "preact";
import { failureOn, withoutFailure } from "../../entry/board-input";
import type { BoardInput } from "../../entry/draft";
import { MOST_BYTES, withSource, withText } from "../../entry/text-input";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { Button } from "../../ui/Button";
import { useEditor } from "./context";

/** Why a text was not read. It covers the pad, so that it is in view and moves nothing while the user types. */
export function ParseFailure({ input }: { input: BoardInput }): VNode | null {
  const editor = useEditor();
  // A failure that was stored has only its English message, and the text gives the facts again.
  const lacksFacts = input.reading?.kind === "failed" && !input.reading.cause.fault && input.text;
  const failure = (lacksFacts && failureOn(withText(input, input.text))) || failureOn(input);
  if (!failure) return null;
  return (
    <div class="notice">
      <p role="alert">
        {failure.kind === "failed" && texts.unreadable(failure.cause)}
        {failure.kind === "too-long" && entryTexts.tooLong(MOST_BYTES)}
        {failure.kind === "shapeless" && entryTexts.shapeless}
      </p>
      <Button
        label={texts.dismiss}
        icon="close"
        iconOnly
        look="quiet"
        onPress={() => editor.edit(withoutFailure)}
      />
      {failure.kind === "shapeless" && (
        <div class="shapes">
          {failure.sizes.map((size) => (
            <Button
              key={size.width}
              label={entryTexts.readAs(size)}
              onPress={() => editor.edit((now) => withSource(now, failure.text, size))}
            />
          ))}
        </div>
      )}
    </div>
  );
}
