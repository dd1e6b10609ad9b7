// Sends a link to the clipboard or the share sheet, and receives a file that another app shared.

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

/** Phones have a share sheet that people expect. Elsewhere the clipboard is quicker. */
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

/** The file that another app shared with this one, which public/share-target.js has held. It is given once. */
export async function takeShared(): Promise<File | undefined> {
  if (location.search !== "?shared") return undefined;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const cache = await caches.open("slidepath-shared");
  const blob = await (await cache.match("share"))?.blob();
  await cache.delete("share");
  return blob && new File([blob], "shared", { type: blob.type });
}
