// The texts for "Check an answer" and "How it works", in the language on show.

import { translated } from ".";
import english from "./en/study";

export const studyTexts = translated("study", english);
