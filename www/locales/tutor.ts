import { translated } from ".";
import english from "./en/tutor";

export const tutorTexts = translated("tutor", english);
