// A button that opens the file picker for a picture.

import type { ComponentChildren, VNode } from "preact";

interface Props {
  id?: string;
  label: string;
  onChoose(file: File): void;
  children: ComponentChildren;
}

/** A picture's file input, dressed as a button. On a phone it offers the camera too. */
export function FileButton({ id, label, onChoose, children }: Props): VNode {
  return (
    <label class="button file">
      <input
        id={id}
        type="file"
        accept="image/*"
        aria-label={label}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onChoose(file);
          // Otherwise the same file could not be chosen twice.
          currentTarget.value = "";
        }}
      />
      {children}
    </label>
  );
}
