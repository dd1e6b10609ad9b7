import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./Icon";
import { useRevealed } from "./reveal";

interface Props {
  label: string;
  icon: IconName;
  /** Shown on the button beside the icon, and part of the label. */
  text?: string;
  children: ComponentChildren;
}

/** A button with a panel that drops from it and blocks nothing: Escape, or going elsewhere, closes it. */
export function Disclosure({ label, icon, text, children }: Props): VNode {
  const open = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) open.value = false;
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape" || !open.value) return;
      open.value = false;
      button.current?.focus();
    };
    addEventListener("pointerdown", closeIfOutside, { signal });
    addEventListener("focusin", closeIfOutside, { signal });
    addEventListener("keydown", closeOnEscape, { signal });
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
      {open.value && <Panel label={label}>{children}</Panel>}
    </div>
  );
}

function Panel({ label, children }: Pick<Props, "label" | "children">): VNode {
  return (
    <div class="card" role="dialog" aria-label={label} ref={useRevealed()}>
      {children}
    </div>
  );
}
