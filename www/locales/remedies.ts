import { translated } from ".";
import english from "./en/remedies";

export const remedyTexts = translated("remedies", english);
