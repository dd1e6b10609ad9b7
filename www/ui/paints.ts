// The colours of a puzzle such as Rubik's Race. A tile whose label names one is drawn in it.

/**
 * The fill for each colour name. All are light enough to show dark text, so that colour-blind users
 * can tell the tiles apart by their labels.
 */
export const PAINTS = new Map([
  ["red", "#f2665e"],
  ["orange", "#f7a145"],
  ["yellow", "#f5dc4e"],
  ["green", "#5cc274"],
  ["blue", "#62a5f5"],
  ["purple", "#b78cf0"],
  ["pink", "#f7a8cf"],
  ["brown", "#bd8b62"],
  ["grey", "#aab1b3"],
  ["white", "#fafafa"],
]);
