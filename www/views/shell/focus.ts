// Keeps the keyboard focus on the page when the focused control is removed.

import { useEffect } from "preact/hooks";

/** Where the focus goes when its control leaves the page: the first of these that there is. */
const FALLBACKS = [".page-head h2", ".step-buttons .primary", ".remedies .button", ".board"];

export function useFocusFallback(): void {
  useEffect(() => {
    let focused: EventTarget | null = null;
    const remember = (event: FocusEvent): void => {
      focused = event.target;
    };
    const observer = new MutationObserver(() => {
      if (
        focused instanceof Node &&
        !focused.isConnected &&
        document.activeElement === document.body
      ) {
        FALLBACKS.map((selector) => document.querySelector<HTMLElement>(selector))
          .find(Boolean)
          ?.focus({ preventScroll: true });
      }
    });
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener("focusin", remember);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", remember);
    };
  }, []);
}
