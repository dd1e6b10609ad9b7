// Gives every view the page's state.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../app/app";
import type { Coach } from "../coach/coach";
import type { Game } from "../game/game";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("a view is drawn outside the page");
  return app;
}

export const useGame = (): Game => useApp().game;
export const useCoach = (): Coach => useApp().coach;
