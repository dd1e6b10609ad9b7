// English is the model: every other language has these catalogs, with the same texts in each.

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
