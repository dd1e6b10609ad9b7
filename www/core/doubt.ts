// The type of a doubt about a parsed board. It has its own file, so that the entry code and the
// locales can both import it.

import type { TextDoubt } from "./parser";

/** Why a board from a text is only a guess. It is "Unspecified" when the details are not known. */
export type BoardDoubt = TextDoubt | { kind: "Unspecified" };
