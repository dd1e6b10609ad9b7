import { translated } from ".";
import english from "./en/entry";

export const entryTexts = translated("entry", english);
