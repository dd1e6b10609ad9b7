// Stands in for a lazy view: a sign of progress while it downloads, and a way to try again if that
// fails.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { loadingTexts } from "../../locales/loading";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import "./placeholder.css";

/**
 * What the view fills: the whole screen, the panel, a part of the panel, or a layer over the board.
 */
export type Placement = "screen" | "panel" | "inline" | "overlay";

interface Props {
  placement: Placement;
  failed: boolean;
  onRetry(): void;
}

export function Placeholder({ placement, failed, onRetry }: Props): VNode | null {
  const app = useApp();
  const hasRetried = useRef(false);
  if (placement === "overlay") return null;

  function retry(): void {
    hasRetried.current = true;
    onRetry();
  }

  function goBack(): void {
    if (app.page.value) app.closePage();
    else app.leave();
  }

  // Only a reload helps once the host has replaced this version's files with a newer version's.
  const offersReload = failed && hasRetried.current;
  return (
    <div class={`placeholder placeholder-${placement}${failed ? "" : " placeholder-waiting"}`}>
      {failed ? (
        <p role="alert">{loadingTexts.failed}</p>
      ) : (
        <label>
          {loadingTexts.loading}
          <progress />
        </label>
      )}
      {offersReload && <p>{loadingTexts.failedAgain}</p>}
      <div class="placeholder-actions">
        {failed && <Button label={loadingTexts.tryAgain} look="primary" onPress={retry} />}
        {offersReload && <Button label={loadingTexts.reload} onPress={() => location.reload()} />}
        {placement !== "inline" && <Button label={loadingTexts.back} onPress={goBack} />}
      </div>
    </div>
  );
}
