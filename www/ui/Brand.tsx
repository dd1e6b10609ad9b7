// The logo and the name, which are the page's main heading.

import type { VNode } from "preact";
import { texts } from "../locales";
import icon from "./icon.svg?no-inline";

export function Brand(): VNode {
  return (
    <h1 class="brand">
      <img src={icon} alt="" width={26} height={26} />
      {texts.name}
    </h1>
  );
}
