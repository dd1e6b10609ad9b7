import type { ComponentChildren, VNode } from "preact";
import type { Size } from "../core";
import { texts } from "../locales";
import { Brand } from "./Brand";
import { Disclosure } from "./Disclosure";
import { SizePicker } from "./SizePicker";

interface Props {
  size: Size;
  onResize(size: Size): void;
  children?: ComponentChildren;
}

export function Header({ size, onResize, children }: Props): VNode {
  return (
    <header class="header">
      <Brand />
      <Disclosure label={texts.sizeButton(size)} text={texts.sizeChoice(size)} icon="expand">
        <SizePicker size={size} onChoose={onResize} />
      </Disclosure>
      {children}
    </header>
  );
}
