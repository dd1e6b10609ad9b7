// A titled page with a back button, which temporarily replaces the contents of the panel.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../locales";
import { Button } from "./Button";

interface Props {
  title: string;
  /** Called by the back button, and by Escape. */
  onBack(): void;
  /** The back button's name, if "Back" is not clear enough. */
  backLabel?: string;
  /** Controls at the end of the title's row. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, onBack, backLabel, actions, children }: Props): VNode {
  const body = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  // Moves the focus into the new page, so that a screen reader announces it.
  useLayoutEffect(() => {
    if (!body.current?.contains(document.activeElement)) {
      heading.current?.focus({ preventScroll: true });
    }
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && !event.defaultPrevented) onBack();
  }

  return (
    <section class="page" aria-label={title} onKeyDown={onKeyDown}>
      <div class="page-head">
        <Button label={backLabel ?? texts.back} icon="L" iconOnly look="quiet" onPress={onBack} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {actions}
      </div>
      <div class="page-body" ref={body}>
        {children}
      </div>
    </section>
  );
}
