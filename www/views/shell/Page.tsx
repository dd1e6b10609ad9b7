import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { App } from "../../app/app";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { NoticesContext } from "../../ui/context";
import { Disclosure } from "../../ui/Disclosure";
import { Header } from "../../ui/Header";
import { lazy } from "../../ui/lazy";
import { NoticeBar } from "../../ui/NoticeBar";
import { CoachedGuidance } from "../coach/CoachedGuidance";
import { CoachContext } from "../coach/context";
import { HintButton } from "../coach/HintButton";
import { Actions } from "../game/Actions";
import { Board } from "../game/Board";
import { Scrubber, StepButtons } from "../game/Controls";
import { GameContext } from "../game/context";
import { ZoomButton } from "../game/zoom";
import { FloatButton, Floating } from "../live/floating";
import { Study } from "../study/Study";
import { useFocusFallback } from "./focus";
import { TabCard } from "./TabCard";
import { UpdateNotice } from "./UpdateNotice";

const Entering = lazy(async () => (await import("./Entering")).loadEntering());
const WatchBar = lazy(async () => (await import("../live/WatchBar")).WatchBar);
const Viewfinder = lazy(async () => (await import("../live/WatchBar")).Viewfinder);
const Stats = lazy(async () => (await import("../coach/Stats")).Stats);
const SettingsMenu = lazy(async () => (await import("./SettingsMenu")).SettingsMenu);
const SideLineBar = lazy(async () => (await import("../game/SideLineBar")).SideLineBar);
const Remedies = lazy(async () => (await import("../game/Remedies")).Remedies);
const LessonPanel = lazy(async () => (await import("./teaching")).loadTeaching("panel"));
const Marks = lazy(async () => (await import("./teaching")).loadTeaching("marks"));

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
            {app.lesson.value ? (
              <LessonPanel app={app} />
            ) : (
              <>
                <CoachedGuidance />
                <StepButtons onNext={() => app.next()} />
              </>
            )}
          </Floating>
        </CoachContext.Provider>
      </GameContext.Provider>
    </NoticesContext.Provider>
  );
}

function GameView({ app }: { app: App }): VNode {
  const { game, entry, update, watching } = app;
  const { isInLesson, isGuiding, solvable } = game.session;
  const { readOut, timer } = game.settings.value;
  const isPictured = entry.numbersInHand.value !== undefined;
  const watch = watching.value;
  const solving = <Solving app={app} />;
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
        {isGuiding.value && (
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
          <Board suggested={app.suggestion}>{isInLesson.value && <Marks app={app} />}</Board>
          {(readOut || timer) && <Stats />}
        </div>
        <div class="panel">
          {isInLesson.value ? (
            <LessonPanel app={app} fallback={solving} onFailure={() => game.session.endLesson()} />
          ) : (
            solving
          )}
          {watch && <WatchBar watch={watch} />}
          <Actions>
            <Button label={texts.enter} icon="enter" look="quiet" onPress={() => entry.begin()} />
            <HintButton onPress={() => app.hint()} />
          </Actions>
          {solvable.value && !isInLesson.value && (
            <div class="aside invitation">
              <p class="remark">{texts.invitation}</p>
              <Button label={texts.teachMe} look="tinted" onPress={() => app.teach()} />
            </div>
          )}
          <TabCard app={app} />
        </div>
        <Study>
          <UpdateNotice update={update.value} />
        </Study>
      </main>
    </>
  );
}

/** The solver's guidance and controls, or the remedies for a board that cannot be solved. */
function Solving({ app }: { app: App }): VNode {
  const { session, repair } = app.game;
  const onSideLine = useComputed(() => session.timeline.value.parent !== undefined).value;
  const diagnosis = repair.diagnosis.value;
  return (
    <>
      <CoachedGuidance />
      {diagnosis ? (
        <Remedies diagnosis={diagnosis} />
      ) : (
        <>
          <StepButtons onNext={() => app.next()} />
          {!app.watching.value && <Scrubber />}
          {onSideLine && <SideLineBar />}
        </>
      )}
    </>
  );
}
