// The texts for reading a picture, in the language on show.

import { translated } from ".";
import english from "./en/pictures";

export const pictureTexts = translated("pictures", english);
