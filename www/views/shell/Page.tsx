// The root view. It shows the game screen or the entry screen, and holds the parts that both share.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { App } from "../../app/app";
import { guardAgainstDoubleTaps } from "../../ui/double-tap";
import { AppContext, useApp } from "../context";
import { StepButtons } from "../game/Controls";
import { Guidance } from "../game/Guidance";
import { Floating } from "../live/floating";
import { Paper } from "../print/Paper";
import { EntryScreen, LessonPanel } from "./bundles";
import { useFocusFallback } from "./focus";
import { GameScreen } from "./GameScreen";
import { useTheme } from "./theme";
import { WaitingSign } from "./WaitingSign";

export function Page({ app }: { app: App }): VNode {
  const isEntering = useComputed(() => app.draft.value !== undefined).value;
  useFocusFallback();
  useTheme(app.game.settings);
  useEffect(() => guardAgainstDoubleTaps(document), []);

  return (
    <AppContext.Provider value={app}>
      {isEntering ? <EntryScreen /> : <GameScreen />}
      <WaitingSign />
      {!isEntering && <Paper />}

      <Floating>
        <FloatingPanel />
      </Floating>
    </AppContext.Provider>
  );
}

/** The contents of the floating window: only the next instruction and the step buttons. */
function FloatingPanel(): VNode {
  if (useApp().lesson.value) return <LessonPanel />;
  return (
    <>
      <Guidance />
      <StepButtons />
    </>
  );
}
