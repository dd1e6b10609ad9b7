// Keeps the second tap of a double tap from landing on whatever the first tap put under the finger.

const DOUBLE_TAP_MILLISECONDS = 400;

const CONTROLS = "button, a, input, select, summary, [role=option]";

/**
 * Each of these counts as one control, so that tiles may move under the finger as fast as they are
 * tapped.
 */
const WHOLE_CONTROLS = ".board, label";

function controlOf(target: EventTarget | null): Element | null {
  // `instanceof` would fail for the elements of the floating window, which has its own classes.
  const element = target as Element | null;
  return element?.closest?.(WHOLE_CONTROLS) ?? element?.closest?.(CONTROLS) ?? null;
}

/** Returns a control's label. A new label means a new action, as when Solve becomes Next move. */
function nameOf(control: Element): string | null {
  return control.getAttribute("aria-label") ?? control.textContent;
}

/** An invisible disc, the size of a fingertip, that takes presses and does nothing with them. */
function createShield(page: Document): HTMLElement {
  const shield = page.createElement("div");
  shield.className = "tap-shield";
  for (const kind of ["pointerdown", "mousedown", "touchend", "click"]) {
    shield.addEventListener(kind, (event) => {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    });
  }
  return shield;
}

/**
 * Watches the tapped point for `DOUBLE_TAP_MILLISECONDS` after each tap. If the control moves away
 * or changes its label, a shield covers that point for the rest of the time. An unchanged control
 * can be pressed again at once, and so can anything elsewhere.
 */
export function guardAgainstDoubleTaps(page: Document): void {
  const shield = createShield(page);
  let stopWatching = (): void => {};

  function onClick({ target, detail, clientX, clientY }: MouseEvent): void {
    const control = controlOf(target);
    const isByKeyboard = detail === 0;
    if (!control || isByKeyboard) return;
    stopWatching();

    const name = nameOf(control);
    const coverIfChanged = (): void => {
      if (shield.isConnected) return;
      const isUnderFinger = control.contains(page.elementFromPoint(clientX, clientY));
      if (isUnderFinger && nameOf(control) === name) return;
      shield.style.left = `${clientX}px`;
      shield.style.top = `${clientY}px`;
      page.body.append(shield);
    };
    const observer = new MutationObserver(coverIfChanged);
    observer.observe(page.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    page.addEventListener("scroll", coverIfChanged, true);
    const timer = setTimeout(() => stopWatching(), DOUBLE_TAP_MILLISECONDS);

    stopWatching = () => {
      clearTimeout(timer);
      observer.disconnect();
      page.removeEventListener("scroll", coverIfChanged, true);
      shield.remove();
    };
  }

  page.addEventListener("click", onClick, true);
}
