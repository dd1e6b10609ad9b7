// A sign of progress above the page, while something that the user asked for is downloaded.

import type { VNode } from "preact";
import { loadingTexts } from "../../locales/loading";
import { isWaiting } from "../../platform/waiting";
import "./placeholder.css";

export function WaitingSign(): VNode {
  return (
    <div aria-live="polite">
      {isWaiting.value && (
        <label class="waiting-sign placeholder-waiting">
          {loadingTexts.loading}
          <progress />
        </label>
      )}
    </div>
  );
}
