import type { TextDoubt } from "./parser";

/** Why a board from a text is only a guess. It is "Unspecified" when the details are not known. */
export type BoardDoubt = TextDoubt | { kind: "Unspecified" };
