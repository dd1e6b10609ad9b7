// Says why a text gave no board.

import type { VNode } from "preact";
import type { BoardInput, TextFailure } from "../../entry/draft";
import { MOST_BYTES, parseText } from "../../entry/parse-text";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { Button } from "../../ui/Button";
import { useEditor } from "./context";

/**
 * Returns the input's parse failure. A stored failure has only its English message, so the text is
 * parsed again to recover the details for translation.
 */
function failureOf(input: BoardInput): TextFailure | undefined {
  const { failure, text } = input;
  if (failure?.kind !== "failed" || failure.cause.fault || !text) return failure;
  const again = parseText(text, input);
  return "kind" in again ? again : failure;
}

/** The message covers the pad, so that it is in view and moves nothing while the user types. */
export function ParseFailure({ input }: { input: BoardInput }): VNode | null {
  const editor = useEditor();
  const failure = failureOf(input);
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
        onPress={() => editor.dispatch({ kind: "dismiss-failure" })}
      />
      {failure.kind === "shapeless" && (
        <div class="shapes">
          {failure.sizes.map((size) => (
            <Button
              key={size.width}
              label={entryTexts.readAs(size)}
              onPress={() => editor.dispatch({ kind: "choose-shape", size })}
            />
          ))}
        </div>
      )}
    </div>
  );
}
