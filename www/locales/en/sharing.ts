// The English texts for sharing a link and copying moves.

import type { Run } from "../../core/moves";
import { tilesOf, WAYS } from "./grammar";

export default {
  copied: "Copied",
  notations: {
    words: "Words",
    numbers: "Numbers of the tiles",
    tileLetters: "Letters: the way each tile goes",
    blankLetters: "Letters: the way the gap goes",
  },
  copyAs: (notation: string): string => `Copy: ${notation}`,
  inWords: (runs: Run[]): string =>
    runs.map((run) => `${tilesOf(run)} ${WAYS[run.direction]}`).join(", "),

  sharing: "Share this puzzle",
  link: "Link to this puzzle",
  qrCode: "QR code of the link",
  scan: "Scan it to open the puzzle on a phone.",
  withoutPhoto: "The link carries the board, but not the image.",
  includeMoves: "Include the moves",
  copy: "Copy",
  print: "Print the moves",
};
