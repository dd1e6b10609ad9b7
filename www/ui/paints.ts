// The colours of a puzzle such as Rubik's Race. A tile whose label names one is drawn in it.

/** All are light enough for a dark label, which tells them apart without colour vision. */
export const PAINTS = new Map([
  ["red", "#f2665e"],
  ["orange", "#f7a145"],
  ["yellow", "#f5dc4e"],
  ["green", "#5cc274"],
  ["blue", "#62a5f5"],
  ["white", "#fafafa"],
]);
