// Says that the user is trying other moves than those of a recorded game, and offers the ways out.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useGame } from "../context";

export function SideLineBar(): VNode | null {
  const { session } = useGame();
  const isOnSideLine = useComputed(() => session.timeline.value.parent !== undefined).value;
  if (!isOnSideLine) return null;
  return (
    <section class="bar side-line" aria-label={texts.sideLine}>
      <p>{texts.onSideLine}</p>
      <Button label={texts.backToGame} look="tinted" onPress={() => session.returnToRecord()} />
      <Button label={texts.keepSideLine} onPress={() => session.keepSideLine()} />
    </section>
  );
}
