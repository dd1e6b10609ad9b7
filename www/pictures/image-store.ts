import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import type { Photo } from "../game/tile-images";
import { isBoard } from "../platform/settings";

/** The format of each kind of image. A source is kept without loss, since its pieces are matched. */
const FORMATS = { source: "image/png", pieces: "image/jpeg", photo: "image/jpeg" };
const MOST_OF_A_KIND = 6;
const JPEG_QUALITY = 0.9;
/** A database that another tab holds open may never answer. */
const TIMEOUT_MILLISECONDS = 1500;

/** Every id begins with this, so that another version's images are neither read nor cleared away. */
const VERSION = 1;

export interface StoredImage extends Photo {
  blob: Blob;
}

const inMemory = new Map<string, StoredImage>();
let store: UseStore | undefined;

function database(): UseStore {
  store ??= createStore("slidepath", "album");
  return store;
}

export function blobOf(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("out of memory"))),
      type,
      JPEG_QUALITY,
    ),
  );
}

/** Where storage is full or blocked, the image still lasts for the visit. */
export async function storeImage(
  canvas: HTMLCanvasElement,
  kind: keyof typeof FORMATS,
  ofPieces: Pick<Photo, "goal" | "reading"> = {},
): Promise<StoredImage> {
  const prefix = `${VERSION}/${kind}/`;
  const id = `${prefix}${Date.now()}${Math.random().toFixed(6).slice(1)}`;
  const record = {
    blob: await blobOf(canvas, FORMATS[kind]),
    width: canvas.width,
    height: canvas.height,
    ...ofPieces,
  };
  const stored = persist(prefix, id, record).catch(() => undefined);
  await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS))]);
  return remember(id, record);
}

async function persist(prefix: string, id: string, record: object): Promise<void> {
  await set(id, record, database());
  const ofKind = (await keys(database())).filter((key) => String(key).startsWith(prefix));
  await delMany(ofKind.slice(0, -MOST_OF_A_KIND), database());
}

export async function findImage(id: string): Promise<StoredImage | undefined> {
  try {
    if (inMemory.has(id) || !id.startsWith(`${VERSION}/`)) return inMemory.get(id);
    const { blob, width, height, goal, reading } = await get(id, database());
    const sound = blob instanceof Blob && width > 0 && height > 0 && (!goal || isBoard(goal));
    return sound ? remember(id, { blob, width, height, goal, reading }) : undefined;
  } catch {
    return undefined;
  }
}

/** Deletes the chosen images of this version. Where storage is blocked, they were only in memory. */
export async function deleteImages(chosen: (id: string, kind?: string) => boolean): Promise<void> {
  const isChosen = (id: string): boolean =>
    id.startsWith(`${VERSION}/`) && chosen(id, id.split("/")[1]);
  for (const id of [...inMemory.keys()].filter(isChosen)) inMemory.delete(id);
  try {
    await delMany((await keys(database())).map(String).filter(isChosen), database());
  } catch {
    // Nothing was stored.
  }
}

function remember(id: string, record: Omit<StoredImage, "id" | "url">): StoredImage {
  const image = { ...record, id, url: URL.createObjectURL(record.blob) };
  inMemory.set(id, image);
  return image;
}
