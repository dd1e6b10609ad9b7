import type { Coach } from "../../coach/coach";
import { stateContext } from "../../ui/context";

export const [CoachContext, useCoach] = stateContext<Coach>();
