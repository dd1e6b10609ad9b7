import { translated } from ".";
import english from "./en/coach";

export const coachTexts = translated("coach", english);
