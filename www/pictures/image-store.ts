import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import type { Photo } from "../game/tile-images";
import { isBoard } from "../platform/settings";

/** The format of each kind of image, and how many are kept. What is matched is kept without loss. */
const KINDS = {
  source: { type: "image/png", most: 6 },
  finished: { type: "image/png", most: 12 },
  pieces: { type: "image/jpeg", most: 6 },
  photo: { type: "image/jpeg", most: 6 },
};
const JPEG_QUALITY = 0.9;
/** A database that another tab holds open may never answer. */
const TIMEOUT_MILLISECONDS = 1500;

/** Every id begins with this, so that another version's images are neither read nor cleared away. */
const VERSION = 1;

export interface StoredImage extends Photo {
  blob: Blob;
}

type Kind = keyof typeof KINDS;
type ImageRecord = Omit<StoredImage, "id" | "url">;

const inMemory = new Map<string, StoredImage>();
let lastStored = 0;
let store: UseStore | undefined;

function database(): UseStore {
  store ??= createStore("slidepath", "album");
  return store;
}

/** Not by `toBlob`, which in Chromium waits for idle time, and can take a second or more to get any. */
export function blobOf(canvas: HTMLCanvasElement, type: string): Blob {
  const [, base64] = canvas.toDataURL(type, JPEG_QUALITY).split(",");
  if (!base64) throw new Error("out of memory");
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Blob([bytes], { type });
}

/** Gives undefined if storage is blocked, full or silent. */
function attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS));
  return Promise.race([Promise.resolve().then(use), timeout]).catch(() => undefined);
}

export function recordOf(canvas: HTMLCanvasElement, kind: Kind): ImageRecord {
  return {
    blob: blobOf(canvas, KINDS[kind].type),
    width: canvas.width,
    height: canvas.height,
  };
}

export async function storeImage(
  canvas: HTMLCanvasElement,
  kind: Kind,
  ofPieces: Pick<Photo, "goal" | "reading"> = {},
): Promise<StoredImage> {
  return storeRecord({ ...recordOf(canvas, kind), ...ofPieces }, kind);
}

/** Where storage is full or blocked, the image still lasts for the visit. */
export async function storeRecord(record: ImageRecord, kind: Kind): Promise<StoredImage> {
  // Ids sort by age, even within a millisecond.
  lastStored = Math.max(lastStored + 1, Date.now());
  const id = `${VERSION}/${kind}/${lastStored}${Math.random().toFixed(6).slice(1)}`;
  await attempt(async () => {
    await set(id, record, database());
    await delMany((await storedIds(kind)).slice(0, -KINDS[kind].most), database());
  });
  return cache(id, record);
}

const isOf = (kind: Kind) => (id: string) => id.startsWith(`${VERSION}/${kind}/`);

async function storedIds(kind: Kind): Promise<string[]> {
  return (await keys(database())).map(String).filter(isOf(kind));
}

/** The images of a kind that are kept, the latest first. */
export async function imagesOf(kind: Kind): Promise<StoredImage[]> {
  const stored = (await attempt(() => storedIds(kind))) ?? [];
  const ids = [...new Set([...stored, ...inMemory.keys()])].filter(isOf(kind)).sort().reverse();
  const images = await Promise.all(ids.slice(0, KINDS[kind].most).map(findImage));
  return images.filter((image) => image !== undefined);
}

export async function findImage(id: string): Promise<StoredImage | undefined> {
  try {
    if (inMemory.has(id) || !id.startsWith(`${VERSION}/`)) return inMemory.get(id);
    const { blob, width, height, goal, reading } = await get(id, database());
    const sound = blob instanceof Blob && width > 0 && height > 0 && (!goal || isBoard(goal));
    return sound ? cache(id, { blob, width, height, goal, reading }) : undefined;
  } catch {
    return undefined;
  }
}

/** Deletes the chosen images of this version. Where storage is blocked, they were only in memory. */
export async function deleteImages(chosen: (id: string, kind?: string) => boolean): Promise<void> {
  const isChosen = (id: string): boolean =>
    id.startsWith(`${VERSION}/`) && chosen(id, id.split("/")[1]);
  for (const id of [...inMemory.keys()].filter(isChosen)) inMemory.delete(id);
  await attempt(async () =>
    delMany((await keys(database())).map(String).filter(isChosen), database()),
  );
}

function cache(id: string, record: ImageRecord): StoredImage {
  const image = { ...record, id, url: URL.createObjectURL(record.blob) };
  inMemory.set(id, image);
  return image;
}
