// The texts for sharing a link and copying moves, in the language on show.

import { translated } from ".";
import english from "./en/sharing";

export const sharingTexts = translated("sharing", english);
