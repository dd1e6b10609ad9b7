// A labelled checkbox, or a switch.

import type { VNode } from "preact";

interface Props {
  label: string;
  checked: boolean;
  /** A switch takes effect at once, as a setting does. */
  role?: "switch";
  /** A few words under the label that say what the choice does. */
  description?: string;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, role, description, onChange }: Props): VNode {
  return (
    <label class={role ? "choice switch" : "choice"}>
      <input
        type="checkbox"
        role={role}
        aria-label={label}
        aria-description={description}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {description && <small>{description}</small>}
      </span>
    </label>
  );
}
