import type { Locale } from "../en";

export default {
  name: "简体中文",
  tag: "zh-Hans",
  catalogs: {
    main: () => import("./main"),
    coach: () => import("./coach"),
    entry: () => import("./entry"),
    live: () => import("./live"),
    pictures: () => import("./pictures"),
    remedies: () => import("./remedies"),
    sharing: () => import("./sharing"),
    study: () => import("./study"),
    tutor: () => import("./tutor"),
  },
} satisfies Locale;
