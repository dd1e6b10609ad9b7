// The usual board sizes, and selects for any other width and height.

import type { VNode } from "preact";
import type { Size } from "../core";
import { texts } from "../locales";
import { sides } from "../platform/settings";
import { Select } from "./Select";

const USUAL_SIZES: Size[] = [3, 4, 5, 6, 10].map((side) => ({ width: side, height: side }));

interface Props {
  size: Size;
  /**
   * Set for a variant. No preset size is then checked, so the user can choose the current size to
   * get an ordinary board.
   */
  isUnusual?: boolean | undefined;
  onChoose(size: Size): void;
}

export function SizePicker({ size: { width, height }, isUnusual, onChoose }: Props): VNode {
  const side = (label: string, chosen: number, resize: (side: number) => Size): VNode => (
    <span class="side">
      <span aria-hidden="true">{label}</span>
      <Select
        label={label}
        choices={sides()}
        chosen={chosen}
        describe={String}
        onChoose={(side) => onChoose(resize(side))}
      />
    </span>
  );
  return (
    <fieldset class="size-picker">
      <legend>{texts.size}</legend>
      <div class="segments">
        {USUAL_SIZES.map((usual) => (
          <label key={usual.width} class="framed-choice">
            <input
              type="radio"
              name="size"
              checked={!isUnusual && usual.width === width && usual.height === height}
              onChange={() => onChoose(usual)}
            />
            {texts.sizeChoice(usual)}
          </label>
        ))}
      </div>
      {side(texts.columns, width, (width) => ({ width, height }))}
      {side(texts.rows, height, (height) => ({ width, height }))}
    </fieldset>
  );
}
