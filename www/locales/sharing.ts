import { translated } from ".";
import english from "./en/sharing";

export const sharingTexts = translated("sharing", english);
