// A button that opens the file picker.

import type { ComponentChildren, VNode } from "preact";

interface Props {
  id?: string;
  label: string;
  /** The kinds of file to offer. Pictures by default. */
  accept?: string;
  /** Opens the rear camera instead of the file picker. */
  capture?: "environment";
  onChoose(file: File): void;
  children: ComponentChildren;
}

/** A file input, styled as a button. */
export function FileButton({
  id,
  label,
  accept = "image/*",
  capture,
  onChoose,
  children,
}: Props): VNode {
  return (
    <label class="button file">
      <input
        id={id}
        type="file"
        accept={accept}
        capture={capture}
        aria-label={label}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onChoose(file);
          // Clear the input, so that choosing the same file again still fires `change`.
          currentTarget.value = "";
        }}
      />
      {children}
    </label>
  );
}
