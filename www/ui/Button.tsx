import { useSignal } from "@preact/signals";
import type { Ref, VNode } from "preact";
import { Icon, type IconName } from "./Icon";

const DOUBLE_TAP_MILLISECONDS = 400;

interface Props {
  label: string;
  /** What is shown, where that is shorter than the label. */
  text?: string;
  onPress(): void;
  icon?: IconName;
  iconOnly?: boolean;
  look?: "primary" | "tinted" | "plain" | "quiet";
  disabled?: boolean;
  expanded?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
}

/** Disabled through ARIA alone, since a natively disabled button would drop the focus. */
export function Button({
  label,
  text,
  onPress,
  icon,
  iconOnly,
  look = "plain",
  disabled,
  expanded,
  buttonRef,
}: Props): VNode {
  // When a tap gives the button another job, the second half of a double tap must not do that job.
  const justTapped = useSignal<{ label: string } | undefined>(undefined);
  const changedByTap = justTapped.value !== undefined && justTapped.value.label !== label;

  function onClick({ detail }: MouseEvent): void {
    if (disabled) return;
    if (detail > 0) {
      const tap = { label };
      justTapped.value = tap;
      setTimeout(() => {
        // A later tap has its own time to run.
        if (justTapped.value === tap) justTapped.value = undefined;
      }, DOUBLE_TAP_MILLISECONDS);
    }
    onPress();
  }

  return (
    <button
      type="button"
      ref={buttonRef ?? null}
      class={`button ${look}${iconOnly ? " icon-only" : ""}`}
      aria-label={iconOnly || text ? label : undefined}
      title={iconOnly ? label : undefined}
      aria-disabled={disabled || undefined}
      aria-expanded={expanded}
      data-changed={changedByTap || undefined}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && (text ?? label)}
    </button>
  );
}
