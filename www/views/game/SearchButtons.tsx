import type { VNode } from "preact";
import { offerOn } from "../../game/solution";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useGame } from "./context";

/** What can be done about a solution that is not proven shortest. */
export function SearchButtons(): VNode | null {
  const { session } = useGame();
  const status = session.status.value;
  if (status.kind !== "searching" && status.kind !== "found") return null;
  const searching = status.kind === "searching" || status.searching;
  const offer = offerOn(session.timeline.value);
  const toggle = searching
    ? { label: texts.stop, icon: "busy" as const, onPress: () => session.stop() }
    : { label: texts.lookForShorter, onPress: () => session.solve() };
  const take = offer && {
    label: texts.offer(offer.length, offer.back, session.metric.value),
    look: "tinted" as const,
    onPress: () => session.takeOffer(),
  };
  // One element is always last, so that it keeps the focus and can tell a double tap.
  return (
    <div class="search-buttons">
      {searching && take && <Button {...take} />}
      <Button {...(searching || !take ? toggle : take)} />
    </div>
  );
}
