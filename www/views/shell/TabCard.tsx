import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import type { App } from "../../app/app";
import type { Tab } from "../../coach/coach";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { revealTabCard } from "../../ui/reveal";
import { useCoach } from "../coach/context";
import { useGame } from "../game/context";
import { MoveList } from "../game/MoveList";

const Notations = lazy(async () => (await import("../game/Notations")).Notations);
const Drills = lazy(async () => (await import("./teaching")).loadTeaching("drills"));

interface Props {
  onCorrect(): void;
}

const PAGES: Record<Tab, FunctionComponent<Props>> = {
  moves: MoveList,
  review: lazy(async () => (await import("../coach/ReviewPage")).ReviewPage),
  practice: lazy(async () => (await import("../coach/Practice")).Practice),
};

/** The card under the controls: the list of moves, their review, or ways to practise. */
export function TabCard({ app }: { app: App }): VNode {
  const { session } = useGame();
  const coach = useCoach();
  const copying = useSignal(false);
  const hasMoves = session.moves.value !== "";
  const Page = PAGES[coach.tab.value];

  function toggleCopying(): void {
    copying.value = !copying.value;
  }

  return (
    <section class="tab-card card">
      <div class="card-head">
        <div class="tabs">
          {(Object.keys(PAGES) as Tab[]).map((tab) => (
            <Button
              key={tab}
              label={texts.tabs[tab]}
              look="quiet"
              expanded={tab === coach.tab.value}
              onPress={() => {
                coach.tab.value = tab;
                revealTabCard();
              }}
            />
          ))}
        </div>
        {hasMoves && (
          <Button
            label={texts.copyMoves}
            look="quiet"
            expanded={copying.value}
            onPress={toggleCopying}
          />
        )}
      </div>
      {hasMoves && copying.value && <Notations />}
      <Page onCorrect={() => app.entry.correct()} />
      {coach.tab.value === "practice" && <Drills app={app} />}
    </section>
  );
}
