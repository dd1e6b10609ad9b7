// The texts for hints, reviews, practice and results, in the language on show.

import { translated } from ".";
import english from "./en/coach";

export const coachTexts = translated("coach", english);
