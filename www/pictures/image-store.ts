// Stores the user's images in IndexedDB, with a copy in memory for the visit.
// An image is stored as an ArrayBuffer, because WebKit's private sessions refuse to store a Blob.

import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import type { Photo } from "../game/tile-images";
import { reportStorageFailure } from "../platform/keeping";
import { boardSchema } from "../platform/schemas";

/**
 * The format of each kind of image, and how many are kept. Images that the picture reader analyses
 * are stored as lossless PNG.
 */
const KINDS = {
  source: { type: "image/png", most: Infinity },
  finished: { type: "image/png", most: 12 },
  pieces: { type: "image/jpeg", most: 6 },
  photo: { type: "image/jpeg", most: 6 },
};
const JPEG_QUALITY = 0.9;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
/**
 * How long `attempt` waits for the database, which may never answer if another tab holds it open.
 */
const TIMEOUT_MILLISECONDS = 1500;
/**
 * A write is reported as failed after this time, which leaves room for slow writes on old phones.
 */
const WRITE_FAILED_MILLISECONDS = 10_000;

/**
 * Every id begins with this, so that another version's images are neither read nor cleared away.
 */
const VERSION = 1;

export interface StoredImage extends Photo {
  blob: Blob;
}

type Kind = keyof typeof KINDS;
type ImageRecord = Omit<StoredImage, "id" | "url">;

const recordSchema = v.object({
  width: v.pipe(v.number(), v.minValue(1)),
  height: v.pipe(v.number(), v.minValue(1)),
  goal: v.optional(boardSchema),
  reading: v.optional(v.unknown()),
});

const bytesSchema = v.object({ bytes: v.instance(ArrayBuffer), type: v.string() });
/** Earlier releases stored the image as a Blob. */
const blobSchema = v.object({ blob: v.instance(Blob) });

const inMemory = new Map<string, StoredImage>();
let lastStored = 0;
let store: UseStore | undefined;

function database(): UseStore {
  store ??= createStore("slidepath", "album");
  return store;
}

/**
 * Encodes a canvas as an image of the given MIME type. Uses `toDataURL`, because Chromium's
 * `toBlob` waits for idle time, which can take a second or more.
 */
export function blobOf(canvas: HTMLCanvasElement, type: string): Blob {
  const [, base64] = canvas.toDataURL(type, JPEG_QUALITY).split(",");
  if (!base64) throw new Error("out of memory");
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Blob([bytes], { type });
}

/** Runs an operation on the database. Returns undefined if it fails or times out. */
function attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS));
  return Promise.race([Promise.resolve().then(use), timeout]).catch(() => undefined);
}

/**
 * Like `attempt`, for an operation that writes images. Warns the user if it fails or never ends.
 */
async function attemptWrite(write: () => Promise<void>): Promise<void> {
  const timer = setTimeout(reportStorageFailure, WRITE_FAILED_MILLISECONDS);
  await attempt(() =>
    write()
      .catch(reportStorageFailure)
      .finally(() => clearTimeout(timer)),
  );
}

async function writeRecord(id: string, { blob, ...details }: ImageRecord): Promise<void> {
  await set(id, { ...details, bytes: await blob.arrayBuffer(), type: blob.type }, database());
}

/** Reads an image in either stored form. Throws if it is missing or damaged. */
async function readRecord(id: string): Promise<ImageRecord> {
  const stored: unknown = await get(id, database());
  const details = v.parse(recordSchema, stored);
  if (v.is(blobSchema, stored)) return { ...details, blob: stored.blob };
  const { bytes, type } = v.parse(bytesSchema, stored);
  return { ...details, blob: new Blob([bytes], { type }) };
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

/**
 * Stores an image, and deletes the oldest images of its kind beyond the limit. If storage is full
 * or blocked, the image is still cached in memory for the visit.
 */
export async function storeRecord(record: ImageRecord, kind: Kind): Promise<StoredImage> {
  const id = newId(kind);
  await attemptWrite(async () => {
    await writeRecord(id, record);
    await delMany((await storedIds(kind)).slice(0, -KINDS[kind].most), database());
  });
  return cache(id, record);
}

/** Caches a source picture in memory only. `keepSources` writes it to the database if needed. */
export function holdSource(canvas: HTMLCanvasElement): StoredImage {
  return cache(newId("source"), recordOf(canvas, "source"));
}

/**
 * Makes the database hold the needed source pictures, and deletes the others that this tab has
 * used. Those stay in memory until the page is closed, so that Undo and Back can still show them. A
 * picture that this tab has never used may be another tab's, and is deleted once it is a day old.
 */
export async function keepSources(needed: string[]): Promise<void> {
  // Load the needed pictures into `inMemory`, which also records that this tab has used them.
  await attempt(() => Promise.all(needed.map(findImage)));
  for (const id of needed) {
    const image = inMemory.get(id);
    if (!image) continue;
    await attemptWrite(async () => {
      if ((await storedIds("source")).includes(id)) return;
      await writeRecord(id, { blob: image.blob, width: image.width, height: image.height });
    });
  }
  await attempt(async () => {
    const stored = await storedIds("source");
    const isAbandoned = (id: string): boolean => Date.now() - timeOf(id) > DAY_MILLISECONDS;
    const unneeded = stored.filter((id) => !needed.includes(id));
    await delMany(
      unneeded.filter((id) => inMemory.has(id) || isAbandoned(id)),
      database(),
    );
  });
}

/** Makes an id that holds the time. Ids sort by age, even within a millisecond. */
function newId(kind: Kind): string {
  lastStored = Math.max(lastStored + 1, Date.now());
  return `${VERSION}/${kind}/${lastStored}${Math.random().toFixed(6).slice(1)}`;
}

function timeOf(id: string): number {
  return Number(id.split("/")[2]);
}

/** Lists the ids of all of this version's images in the database. */
export async function allStoredIds(): Promise<string[]> {
  const ids = (await attempt(() => keys(database()))) ?? [];
  return ids.map(String).filter((id) => id.startsWith(`${VERSION}/`));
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

/** Loads an image from memory or the database. Returns undefined if it is missing or damaged. */
export async function findImage(id: string): Promise<StoredImage | undefined> {
  try {
    if (inMemory.has(id) || !id.startsWith(`${VERSION}/`)) return inMemory.get(id);
    return cache(id, await readRecord(id));
  } catch {
    return undefined;
  }
}

/**
 * Deletes the chosen images of this version. Where storage is blocked, they were only in memory.
 */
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
