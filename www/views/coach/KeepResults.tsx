// The part of "Your results" that guards against losing them: export, import and persistent
// storage.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import {
  exportResults,
  type ImportOutcome,
  importResults,
  MOST_MEGABYTES,
} from "../../coach/results-file";
import { coachTexts } from "../../locales/coach";
import { promptsForPersistence, requestPersistence } from "../../platform/keeping";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useApp } from "../context";

/** How long the download's URL stays valid. Safari reads it only after the user confirms. */
const DOWNLOAD_MILLISECONDS = 60_000;

function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

export function KeepResults(): VNode {
  const { results } = useApp();
  const words = coachTexts.keeping;
  const hasResults = results.sizes.value.length > 0;
  const outcome = useSignal<ImportOutcome | undefined>(undefined);

  async function importFile(file: File): Promise<void> {
    outcome.value = undefined;
    results.settleRemoval();
    outcome.value = await importResults(results, file);
  }

  // A deletion makes the message out of date. On a phone, a new one may lie below the screen.
  const isRemoving = results.mayUndoRemoval.value;
  const section = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isRemoving) outcome.value = undefined;
  }, [isRemoving]);
  useLayoutEffect(() => {
    if (outcome.value) section.current?.scrollIntoView({ block: "center" });
  }, [outcome.value]);

  const { value } = outcome;
  const isSuccess = value === "merged" || value === "nothing-new";
  return (
    <div class="keep-results" ref={section}>
      <p class="remark">{words.why}</p>
      <div class="keep-results-buttons">
        {hasResults && (
          <Button
            label={words.export}
            onPress={() => download("slidepath-results.json", exportResults(results))}
          />
        )}
        <FileButton label={words.import} accept=".json,application/json" onChoose={importFile}>
          {words.import}
        </FileButton>
      </div>
      <p aria-live="polite">{isSuccess && words.imported[value]}</p>
      {value && !isSuccess && (
        <div class="notice">
          <p role="alert">
            {value === "too-large" ? words.tooLarge(MOST_MEGABYTES) : words.failed[value]}
          </p>
        </div>
      )}
      {hasResults && promptsForPersistence() && <PersistenceRequest />}
    </div>
  );
}

/**
 * Requests persistent storage at the press of a button, so that the browser's prompt is expected.
 */
function PersistenceRequest(): VNode | null {
  const words = coachTexts.keeping;
  const isPersistent = useSignal(false);
  useEffect(() => {
    navigator.storage?.persisted().then(
      (answer) => {
        isPersistent.value = answer;
      },
      () => undefined,
    );
  }, []);

  async function request(): Promise<void> {
    isPersistent.value = await requestPersistence();
  }

  if (!navigator.storage) return null;
  return (
    <div aria-live="polite">
      {isPersistent.value ? (
        <p class="remark">{words.persistent}</p>
      ) : (
        <Button label={words.persist} onPress={request} />
      )}
    </div>
  );
}
