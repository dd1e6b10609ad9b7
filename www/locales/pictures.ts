import { translated } from ".";
import english from "./en/pictures";

export const pictureTexts = translated("pictures", english);
