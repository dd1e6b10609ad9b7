// Formats times and speeds.

/** Minutes, seconds and hundredths, as in 1:07.25. */
export function clock(milliseconds: number): string {
  const hundredths = Math.floor(milliseconds / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** Tiles a second, or a dash before any time has passed. */
export function pace(moves: number, milliseconds: number | undefined): string {
  return milliseconds ? ((1000 * moves) / milliseconds).toFixed(1) : "–";
}
