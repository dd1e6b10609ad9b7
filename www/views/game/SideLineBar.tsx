import type { VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import "./side-line.css";

/** The ways out of a side line. */
export function SideLineBar(): VNode {
  const { session } = useGame();
  return (
    <section class="side-line" aria-label={texts.sideLine}>
      <Button
        label={texts.backToGame}
        icon="previous"
        look="tinted"
        onPress={() => session.returnToRecord()}
      />
      <Button label={texts.keepSideLine} look="quiet" onPress={() => session.keepSideLine()} />
    </section>
  );
}
