// What the page prints in place of its screen: the solution on show, or a sheet that a view has set.

import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PrintedSolution } from "./PrintedSolution";

/** A view sets this while it has something of its own to print. */
export const chosenSheet = signal<VNode>();

/** Draws nothing until the browser prints, since a long solution has thousands of cells. */
export function Paper(): VNode | null {
  const isPrinting = useSignal(false);
  useLayoutEffect(() => {
    const media = matchMedia("print");
    const listening = new AbortController();
    const listen = (target: EventTarget, event: string, isOn: () => boolean): void => {
      const update = (): void => {
        isPrinting.value = isOn();
      };
      target.addEventListener(event, update, { signal: listening.signal });
    };
    listen(window, "beforeprint", () => true);
    listen(window, "afterprint", () => media.matches);
    listen(media, "change", () => media.matches);
    return () => listening.abort();
  }, []);

  const sheet = chosenSheet.value ?? (isPrinting.value && <PrintedSolution />);
  return sheet ? <div class="paper">{sheet}</div> : null;
}
