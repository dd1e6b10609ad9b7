// The texts for a board that cannot be solved, in the language on show.

import { translated } from ".";
import english from "./en/remedies";

export const remedyTexts = translated("remedies", english);
