// What is known about a solution that is not proven shortest, and what can be done about it.

import type { VNode } from "preact";
import { runsFrom } from "../../game/runs";
import { offerOn, withOfferTaken } from "../../game/solution";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useApp, useGame } from "../context";

export function SearchBar(): VNode | null {
  const app = useApp();
  const { session } = app.game;
  const status = session.status.value;
  if (status.kind === "recorded") {
    return (
      <div class="bar delayed">
        <p>{texts.mayBeShorter}</p>
        <Button label={texts.solve} onPress={() => app.solve()} />
      </div>
    );
  }
  if (status.kind !== "searching" && status.kind !== "found") return null;

  const lowerBound = status.kind === "found" ? status.lowerBound : undefined;
  return (
    <>
      <div class="bar delayed">
        <p>{lowerBound !== undefined && texts.lowerBound(lowerBound, session.metric.value)}</p>
        {session.searching.value ? (
          <Button label={texts.stop} icon="busy" onPress={() => session.stop()} />
        ) : (
          <Button label={texts.lookForShorter} onPress={() => app.solve()} />
        )}
      </div>
      <Offer />
    </>
  );
}

/** A shorter way that was found after the user had begun. It is named with its first move. */
function Offer(): VNode | null {
  const { session, tileImages } = useGame();
  const timeline = session.timeline.value;
  const offer = offerOn(timeline);
  if (!offer) return null;
  const [first] = runsFrom(withOfferTaken(timeline), timeline.at, 1);
  return (
    <div class="bar">
      <p aria-live="polite">
        {texts.offerSaves(offer.saves, timeline.metric)}
        {first && !tileImages.pieces.value && texts.offerBegins(first, timeline.metric)}
      </p>
      <Button label={texts.takeOffer} look="tinted" onPress={() => session.takeOffer()} />
    </div>
  );
}
