import { translated } from ".";
import english from "./en/study";

export const studyTexts = translated("study", english);
