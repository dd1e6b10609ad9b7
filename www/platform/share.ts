// Sends a link to the clipboard or the share sheet, and receives a file that another app shared.

/**
 * How a link or a text was sent: to the clipboard, to the share sheet, or not at all, so that the
 * user must copy it.
 */
export type Delivery = "copied" | "handed-over" | "manual";

export function linkTo(fragment: string): string {
  return new URL(fragment, location.href).href;
}

export async function copy(text: string): Promise<Delivery> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "manual";
  }
}

/**
 * Sends a link through the share sheet on a touch device, and otherwise copies it to the clipboard.
 */
export async function deliver(url: string): Promise<Delivery> {
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return copy(url);
  try {
    await navigator.share({ url });
    return "handed-over";
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    return declined ? "manual" : copy(url);
  }
}

/**
 * Returns the file that another app shared, and deletes it from the cache where
 * public/share-target.js put it.
 */
export async function takeShared(): Promise<File | undefined> {
  if (location.search !== "?shared") return undefined;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const cache = await caches.open("slidepath-shared");
  const blob = await (await cache.match("share"))?.blob();
  await cache.delete("share");
  return blob && new File([blob], "shared", { type: blob.type });
}
