import type { VNode } from "preact";
import "./forms.css";

interface Props {
  label: string;
  checked: boolean;
  /** A switch takes effect at once, as a setting does. */
  role?: "switch";
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, role, onChange }: Props): VNode {
  return (
    <label class="choice">
      <input
        type="checkbox"
        role={role}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
