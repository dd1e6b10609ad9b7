import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export function revealBoard(): void {
  scrollTo(0, 0);
}

export function revealTabCard(): void {
  document.querySelector(".tab-card")?.scrollIntoView({ block: "nearest" });
}

/** A ref for an element that opens below the fold. */
export function useRevealed<Shown extends HTMLElement>(): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return element;
}
