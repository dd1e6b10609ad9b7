// Every Chinese text, as one download.

import type { Catalogs } from "../en";
import coach from "./coach";
import entry from "./entry";
import live from "./live";
import loading from "./loading";
import main from "./main";
import pictures from "./pictures";
import remedies from "./remedies";
import sharing from "./sharing";
import study from "./study";
import tutor from "./tutor";
import variants from "./variants";

export default {
  coach,
  entry,
  live,
  loading,
  main,
  pictures,
  remedies,
  sharing,
  study,
  tutor,
  variants,
} satisfies Catalogs;
