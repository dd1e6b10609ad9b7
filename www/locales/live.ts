// The texts for watching a screen or a camera, in the language on show.

import { translated } from ".";
import english from "./en/live";

export const liveTexts = translated("live", english);
