// The English catalogs of texts. They define the `Catalogs` type that every language must match.

export interface Catalogs {
  coach: typeof import("./coach").default;
  entry: typeof import("./entry").default;
  live: typeof import("./live").default;
  loading: typeof import("./loading").default;
  main: typeof import("./main").default;
  pictures: typeof import("./pictures").default;
  remedies: typeof import("./remedies").default;
  sharing: typeof import("./sharing").default;
  study: typeof import("./study").default;
  tutor: typeof import("./tutor").default;
  variants: typeof import("./variants").default;
}
