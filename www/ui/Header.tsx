// The bar at the top of every screen: the name, the board's size, and the screen's own buttons.

import type { ComponentChildren, VNode } from "preact";
import type { Size } from "../core";
import { texts } from "../locales";
import { Brand } from "./Brand";
import { Disclosure } from "./Disclosure";
import { SizePicker } from "./SizePicker";

interface Props {
  size: Size;
  /** See `SizePicker`. */
  isUnusual?: boolean;
  onResize(size: Size): void;
  /**
   * Buttons that appear only sometimes. They come before the size button, so that the others never
   * shift.
   */
  occasional?: ComponentChildren;
  children?: ComponentChildren;
}

export function Header({ size, isUnusual, onResize, occasional, children }: Props): VNode {
  return (
    <header class="header">
      <Brand />
      {occasional}
      <Disclosure label={texts.sizeButton(size)} text={texts.sizeChoice(size)} icon="expand">
        {() => <SizePicker size={size} isUnusual={isUnusual} onChoose={onResize} />}
      </Disclosure>
      {children}
    </header>
  );
}
