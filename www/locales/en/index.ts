/** English is the model: every other language has these catalogs, with the same texts in each. */
export interface Catalogs {
  main: typeof import("./main").default;
  coach: typeof import("./coach").default;
  entry: typeof import("./entry").default;
  live: typeof import("./live").default;
  pictures: typeof import("./pictures").default;
  remedies: typeof import("./remedies").default;
  sharing: typeof import("./sharing").default;
  study: typeof import("./study").default;
  tutor: typeof import("./tutor").default;
}

/** What the `index.ts` of another language's folder exports. */
export interface Locale {
  /** In the language's own script, so that anyone can find theirs. */
  name: string;
  /** The value of the document's `lang` attribute. */
  tag: string;
  catalogs: { [Name in keyof Catalogs]: () => Promise<{ default: Catalogs[Name] }> };
}
