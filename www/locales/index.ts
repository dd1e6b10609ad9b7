// Chooses the language, downloads its texts, and makes every catalog of texts follow it.
// English comes with the code that uses it. Any other language is one download.

import { effect, signal } from "@preact/signals";
import type { Catalogs } from "./en";
import english from "./en/main";

interface Locale {
  /** In the language's own script, so that anyone can find theirs. */
  name: string;
  /** The value of the document's `lang` attribute. */
  tag: string;
  load?: () => Promise<{ default: Catalogs }>;
}

/** The keys are the codes that browsers and the settings use. */
const LOCALES: Record<string, Locale> = {
  en: { name: "English", tag: "en" },
  zh: { name: "简体中文", tag: "zh-Hans", load: () => import("./zh") },
};

export const LANGUAGES = Object.keys(LOCALES);

export const languageName = (code: string): string => LOCALES[code]?.name ?? code;

/** The language on show. It changes only once its texts have arrived. */
export const language = signal("en");

const downloaded = new Map<string, Catalogs>();
let lastRequested = "en";

/**
 * Returns a catalog that follows the language. A view that reads it is redrawn when the language
 * changes.
 */
export function translated<Name extends keyof Catalogs>(
  name: Name,
  inEnglish: Catalogs[Name],
): Catalogs[Name] {
  return new Proxy(inEnglish, {
    get: (_, key) => Reflect.get(downloaded.get(language.value)?.[name] ?? inEnglish, key),
  });
}

export const texts = translated("main", english);

/** Downloads a language and changes to it. If the download fails, it throws and changes nothing. */
export async function setLanguage(code: string): Promise<void> {
  lastRequested = code;
  const catalogs = await LOCALES[code]?.load?.();
  if (catalogs) downloaded.set(code, catalogs.default);
  if (code === lastRequested) language.value = code;
}

/**
 * Starts in the user's chosen language, or else the browser's. If its texts cannot be fetched,
 * English is used.
 */
export async function adoptLanguage(chosen: unknown): Promise<void> {
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const known = wishes.find((wish): wish is string => LANGUAGES.some((code) => code === wish));
  await setLanguage(known ?? "en").catch(() => undefined);
  effect(() => {
    document.documentElement.lang = LOCALES[language.value]?.tag ?? "en";
    document.title = texts.title;
  });
}
