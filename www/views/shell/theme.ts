// Applies the chosen theme. public/boot.js does the same before the first paint.

import { useSignalEffect } from "@preact/signals";
import type { Settings } from "../../platform/settings";

export function useTheme(settings: Settings): void {
  useSignalEffect(() => {
    const { theme } = settings.value;
    document.documentElement.dataset.theme = theme;
    // The browser's own bars take their colour from the first of these tags whose query matches.
    for (const tag of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
      const { scheme } = tag.dataset;
      if (theme === "system") tag.media = `(prefers-color-scheme: ${scheme})`;
      else tag.media = theme === scheme ? "all" : "not all";
    }
  });
}
