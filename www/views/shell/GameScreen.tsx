// The main screen: the header, the board, and the panel for the current activity or menu page.

import { useComputed, useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PageName } from "../../app/activity";
import { Screen } from "../../ui/Screen";
import { useApp } from "../context";
import { Announcement } from "../game/Announcement";
import { Board } from "../game/Board";
import { NoticeBar } from "../game/NoticeBar";
import {
  CheckPage,
  EarlierPage,
  HowItWorksPage,
  LessonMarks,
  LessonPanel,
  PhotoPage,
  PracticePage,
  ResultsPage,
  ReviewPanel,
  ShortcutsPage,
  Stats,
  Viewfinder,
  WatchBar,
} from "./bundles";
import { GameHeader } from "./GameHeader";
import { GamePanel } from "./GamePanel";
import { SharePage } from "./SharePage";

const PAGES: Record<PageName, FunctionComponent> = {
  practice: PracticePage,
  results: ResultsPage,
  check: CheckPage,
  how: HowItWorksPage,
  share: SharePage,
  earlier: EarlierPage,
  photo: PhotoPage,
  shortcuts: ShortcutsPage,
};

export function GameScreen(): VNode {
  const app = useApp();
  const settingsOpen = useSignal(false);
  const activity = useComputed(() => app.activity.value.kind).value;
  const page = app.page.value;
  const isWatching = app.watch.value !== undefined;
  const { readOut, timer } = app.game.settings.value;

  // Scroll to the top when the panel's contents change. In a short window the page scrolls too.
  useLayoutEffect(() => {
    document.querySelector(".screen .panel")?.scrollTo(0, 0);
    scrollTo(0, 0);
  }, [activity, page, app.game.puzzle.value.id, app.coach.wantsHint.value]);

  function panel(): VNode {
    if (page) {
      const MenuPage = PAGES[page];
      return <MenuPage />;
    }
    if (activity === "reviewing") return <ReviewPanel />;
    if (activity === "lesson") {
      return (
        <>
          <LessonPanel />
          {isWatching && <WatchBar />}
        </>
      );
    }
    return <GamePanel settingsOpen={settingsOpen.value} />;
  }

  return (
    <Screen
      wide={page ? page === "how" : activity === "reviewing"}
      header={<GameHeader settingsOpen={settingsOpen} />}
      board={
        <>
          <NoticeBar />
          {isWatching && <Viewfinder />}
          <Board>{activity === "lesson" && <LessonMarks />}</Board>
          {(readOut || timer) && <Stats />}
          <Announcement />
        </>
      }
    >
      {panel()}
    </Screen>
  );
}
