// The texts for a part of the page that is downloading, in the language on show.

import { translated } from ".";
import english from "./en/loading";

export const loadingTexts = translated("loading", english);
