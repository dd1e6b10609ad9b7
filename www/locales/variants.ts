// The texts for entering a variant, in the language on show.

import { translated } from ".";
import english from "./en/variants";

export const variantTexts = translated("variants", english);
