// The page's one button, in its four looks.

import type { Ref, VNode } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  /** What is shown, where that is shorter than the label. */
  text?: string;
  onPress(): void;
  icon?: IconName;
  iconOnly?: boolean;
  look?: "primary" | "tinted" | "plain" | "quiet";
  /** Disabled through ARIA alone, since a natively disabled button would drop the focus. */
  disabled?: boolean;
  expanded?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
}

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
  return (
    <button
      type="button"
      ref={buttonRef ?? null}
      class={`button ${look}${iconOnly ? " icon-only" : ""}`}
      aria-label={iconOnly || text ? label : undefined}
      title={iconOnly || text ? label : undefined}
      aria-disabled={disabled || undefined}
      aria-expanded={expanded}
      onClick={() => disabled || onPress()}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && (text ?? label)}
    </button>
  );
}
