import { stateContext } from "../../ui/context";
import type { Coach } from "../coach";

export const [CoachContext, useCoach] = stateContext<Coach>();
