import { stateContext } from "../../ui/context";
import type { GameState } from "../state";

export const [GameContext, useGame] = stateContext<GameState>();
