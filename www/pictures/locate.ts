import type { Size } from "../core";
import type { Grid } from "./draft";
import { pictureWorker } from "./remote";

/** Few puzzles are more oblong than this, so such a grid is likelier to lie on a scrap of the picture. */
const MOST_DIFFERENCE_OF_SIDES = 2;

/** Where the board is. Its size is the one expected, unless the picture plainly shows another. */
export async function locate(
  image: ImageData,
  { width, height }: Size,
  keepSize: boolean,
): Promise<Grid> {
  const found = await pictureWorker.call((tasks) =>
    tasks.findBoard(image, width, height, keepSize),
  );
  const plausible = Math.abs(found.width - found.height) <= MOST_DIFFERENCE_OF_SIDES;
  if (keepSize || plausible) return { placement: found, origin: "found" };
  return {
    placement: await pictureWorker.call((tasks) => tasks.findBoard(image, width, height, true)),
    origin: "guessed",
  };
}
