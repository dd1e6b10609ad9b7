// A native select in the page's style, for choices of any type.

import type { VNode } from "preact";
import { Icon } from "./Icon";

interface Props<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  describe(choice: Choice): string;
  onChoose(choice: Choice): void;
}

export function Select<Choice>({
  label,
  choices,
  chosen,
  describe,
  onChoose,
}: Props<Choice>): VNode {
  function choose(index: number): void {
    const choice = choices[index];
    if (choice !== undefined) onChoose(choice);
  }

  return (
    <span class="select">
      <select
        aria-label={label}
        title={label}
        value={describe(chosen)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {choices.map(describe).map((text) => (
          <option key={text} value={text}>
            {text}
          </option>
        ))}
      </select>
      <Icon name="expand" />
    </span>
  );
}
