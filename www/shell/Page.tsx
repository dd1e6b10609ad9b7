import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { CoachedGuidance } from "../coach/views/CoachedGuidance";
import { CoachContext } from "../coach/views/context";
import { HintButton } from "../coach/views/HintButton";
import { Actions } from "../game/views/Actions";
import { Board } from "../game/views/Board";
import { Scrubber, StepButtons } from "../game/views/Controls";
import { GameContext } from "../game/views/context";
import { ZoomButton } from "../game/views/zoom";
import { FloatButton, Floating } from "../live/views/floating";
import { texts } from "../locales";
import { Study } from "../study/views/Study";
import { Button } from "../ui/Button";
import { NoticesContext } from "../ui/context";
import { Disclosure } from "../ui/Disclosure";
import { Header } from "../ui/Header";
import { lazy } from "../ui/lazy";
import { NoticeBar } from "../ui/NoticeBar";
import type { App } from "./app";
import { useFocusFallback } from "./focus";
import { TabCard } from "./TabCard";
import { UpdateNotice } from "./UpdateNotice";

const Entering = lazy(async () => (await import("./Entering")).loadEntering());
const WatchBar = lazy(async () => (await import("../live/views/WatchBar")).WatchBar);
const Viewfinder = lazy(async () => (await import("../live/views/WatchBar")).Viewfinder);
const Stats = lazy(async () => (await import("../coach/views/Stats")).Stats);
const SettingsMenu = lazy(async () => (await import("./SettingsMenu")).SettingsMenu);
const SideLineBar = lazy(async () => (await import("../game/views/SideLineBar")).SideLineBar);
const Remedies = lazy(async () => (await import("../game/views/Remedies")).Remedies);

export function Page({ app }: { app: App }): VNode {
  useFocusFallback();
  const entering = useComputed(() => app.entry.draft.value !== undefined).value;
  const gameView = <GameView app={app} />;
  return (
    <NoticesContext.Provider value={app.game.notices}>
      <GameContext.Provider value={app.game}>
        <CoachContext.Provider value={app.coach}>
          {entering ? (
            <Entering app={app} fallback={gameView} onFailure={() => app.entry.leave()} />
          ) : (
            gameView
          )}
          <Floating>
            <CoachedGuidance />
            <StepButtons onNext={() => app.coach.next()} />
          </Floating>
        </CoachContext.Provider>
      </GameContext.Provider>
    </NoticesContext.Provider>
  );
}

function GameView({ app: { game, coach, entry, update, watching } }: { app: App }): VNode {
  const { readOut, timer } = game.settings.value;
  const onSideLine = useComputed(() => game.session.timeline.value.parent !== undefined).value;
  const isPictured = entry.numbersInHand.value !== undefined;
  const isGuiding = useComputed(() => game.session.upcoming.value.length > 0).value;
  const watch = watching.value;
  const diagnosis = game.repair.diagnosis.value;
  return (
    <>
      <Header size={game.session.start.value} onResize={(size) => game.chooseSize(size)}>
        {isPictured && (
          <Button
            label={texts.checkPicture}
            icon="picture"
            iconOnly
            look="quiet"
            onPress={() => entry.checkPicture()}
          />
        )}
        {isGuiding && (
          <FloatButton onFailure={(error) => game.notices.showError("float-failed", error)} />
        )}
        <ZoomButton />
        <Disclosure label={texts.settings} icon="settings">
          <SettingsMenu />
        </Disclosure>
      </Header>
      <main class="game">
        <div class="board-area">
          <NoticeBar />
          {watch && <Viewfinder watch={watch} />}
          <Board suggested={coach.suggestion} />
          {(readOut || timer) && <Stats />}
        </div>
        <div class="panel">
          <CoachedGuidance />
          {diagnosis ? (
            <Remedies diagnosis={diagnosis} />
          ) : (
            <>
              <StepButtons onNext={() => coach.next()} />
              {!watch && <Scrubber />}
              {onSideLine && <SideLineBar />}
            </>
          )}
          {watch && <WatchBar watch={watch} />}
          <Actions>
            <Button label={texts.enter} icon="enter" look="quiet" onPress={() => entry.begin()} />
            <HintButton />
          </Actions>
          <TabCard onCorrect={() => entry.correct()} />
        </div>
        <Study>
          <UpdateNotice update={update.value} />
        </Study>
      </main>
    </>
  );
}
