import type { GameState } from "../../game/state";
import { stateContext } from "../../ui/context";

export const [GameContext, useGame] = stateContext<GameState>();
