// The texts for entering a puzzle, in the language on show.

import { translated } from ".";
import english from "./en/entry";

export const entryTexts = translated("entry", english);
