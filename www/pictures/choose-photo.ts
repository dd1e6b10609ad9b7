import type { GameState } from "../game/state";
import { decode } from "./decode";
import { storeImage } from "./image-store";

/** Puts a photo on the tiles of the game in hand. A bad file is reported, and changes nothing. */
export async function playWithPhoto({ notices, tileImages }: GameState, file: Blob): Promise<void> {
  try {
    const decoded = await decode(file);
    if ("kind" in decoded) return notices.show(decoded);
    notices.clear();
    tileImages.choose(await storeImage(decoded.canvas, "photo"));
  } catch (error) {
    notices.showError("unreadable-file", error);
  }
}
