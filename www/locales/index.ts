import { effect, signal } from "@preact/signals";
import type { Catalogs, Locale } from "./en";
import english from "./en/main";

const LOCALES = import.meta.glob<Locale>(["./*/index.ts", "!./en/*"], {
  eager: true,
  import: "default",
});

/** Undefined for English, whose catalogs come with the views that use them. */
const localeOf = (code: string): Locale | undefined => LOCALES[`./${code}/index.ts`];

/** The names of the folders here, which are the codes that browsers and the settings use. */
export const LANGUAGES = ["en", ...Object.keys(LOCALES).map((path) => path.split("/")[1] ?? "")];

export const languageName = (code: string): string => localeOf(code)?.name ?? "English";

/** The language on show. It changes only once its texts have arrived. */
export const language = signal("en");

const downloads: ((code: string) => Promise<void>)[] = [];
let wanted = "en";

/** A catalog that follows the language. A view that reads it is redrawn when the language changes. */
export function translated<Name extends keyof Catalogs>(
  name: Name,
  model: Catalogs[Name],
): Catalogs[Name] {
  const loaded = signal<Record<string, object | undefined>>({});
  downloads.push(async (code) => {
    if (loaded.peek()[code]) return;
    const catalog = await localeOf(code)?.catalogs[name]();
    if (catalog) loaded.value = { ...loaded.value, [code]: catalog.default };
  });
  return new Proxy(model, {
    get: (_, key) => Reflect.get(loaded.value[language.value] ?? model, key),
  });
}

export const texts = translated("main", english);

/** Changes the language. Without a code, it fetches the texts that a newly loaded view needs. */
export async function setLanguage(code = wanted): Promise<void> {
  wanted = code;
  await Promise.all(downloads.map((download) => download(code)));
  if (code === wanted) language.value = code;
}

/** Starts in the user's chosen language, or else the browser's. If its texts cannot be fetched, English is used. */
export async function adoptLanguage(chosen: unknown): Promise<void> {
  const preferred = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const known = preferred.map((wish) => LANGUAGES.find((code) => code === wish));
  await setLanguage(known.find(Boolean)).catch(() => undefined);
  effect(() => {
    document.documentElement.lang = localeOf(language.value)?.tag ?? "en";
    document.title = texts.title;
  });
}
