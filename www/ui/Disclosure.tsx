// A button that opens a non-modal dropdown card, as for Settings and the menu.

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./Icon";

interface Props {
  label: string;
  icon: IconName;
  /** Shown on the button beside the icon, and part of the label. */
  text?: string;
  /** Whether the card is open, for a caller that needs to know. */
  state?: Signal<boolean>;
  /** The card's contents, given a function that closes it. */
  children(close: () => void): ComponentChildren;
}

/**
 * Escape closes the card, and so does a press anywhere else, or tabbing out of it. Other moves of
 * the focus do not, since a panel takes the focus whenever its download arrives.
 */
export function Disclosure({ label, icon, text, state, children }: Props): VNode {
  const ownState = useSignal(false);
  const open = state ?? ownState;
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    open.value = false;
    button.current?.focus();
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) open.value = false;
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !open.value) return;
      event.preventDefault();
      close();
    };
    const closeOnTab = (event: KeyboardEvent): void => {
      if (event.key === "Tab") closeIfOutside(event);
    };
    addEventListener("pointerdown", closeIfOutside, { signal });
    addEventListener("keyup", closeOnTab, { signal });
    addEventListener("keydown", closeOnEscape, { signal, capture: true });
    return () => listening.abort();
  }, [open]);

  function toggle(): void {
    open.value = !open.value;
  }

  return (
    <div class="disclosure" ref={root}>
      <Button
        label={label}
        icon={icon}
        text={text}
        iconOnly={!text}
        look="quiet"
        expanded={open.value}
        onPress={toggle}
        buttonRef={button}
      />
      {open.value && (
        <div class="card" role="dialog" aria-label={label}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
