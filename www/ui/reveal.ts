import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Lets go of the element that is being kept in view. */
let release: (() => void) | undefined;

/** Scrolls to an element, and again as late content makes it grow, until the user does anything else. */
export function reveal(element: Element | null): void {
  release?.();
  if (!element) return;
  const observer = new ResizeObserver(() => element.scrollIntoView({ block: "nearest" }));
  const listening = new AbortController();
  release = () => {
    observer.disconnect();
    listening.abort();
  };
  for (const kind of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(kind, release, { signal: listening.signal, passive: true });
  }
  observer.observe(element);
}

/** Beside the panel the board is always in view, and then nothing scrolls. */
export function revealBoard(): void {
  release?.();
  const top = scrollY > 0 && document.querySelector(".board-area")?.getBoundingClientRect().top;
  if (top && top < 0) scrollTo(0, 0);
}

export function revealTabCard(): void {
  reveal(document.querySelector(".tab-card"));
}

/** A ref for an element that a tap opens. It comes into view, and its text box takes the focus. */
export function useRevealed<Shown extends HTMLElement>(): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  useLayoutEffect(() => {
    reveal(element.current);
    element.current?.querySelector("textarea")?.focus({ preventScroll: true });
  }, []);
  return element;
}
