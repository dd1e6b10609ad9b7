import { translated } from ".";
import english from "./en/live";

export const liveTexts = translated("live", english);
