// The texts for lessons and drills, in the language on show.

import { translated } from ".";
import english from "./en/tutor";

export const tutorTexts = translated("tutor", english);
