// Inspects an image file's bytes without decoding it, to find its format and size, and whether it
// is truncated. decode.ts uses this to refuse a bad file with a clear reason.

import type { Size } from "../core";

/** What a file's own structure tells, before any pixel is decoded. */
interface Inspection {
  size?: Size | undefined;
  /** False for a truncated file, which a browser may draw in part, or refuse without a reason. */
  complete: boolean;
}

const END_OF_PNG = 0x49454e44;
const END_OF_GIF = 0x3b;
const JPEG = { scan: 0xda, end: 0xd9, frames: [0xc0, 0xc1, 0xc2, 0xc3, 0xc9, 0xca, 0xcb] };

/** How a file of each format begins. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  webp: /^RIFF.{4}WEBP/s,
  bmp: /^BM.{4}\0{4}/s,
  gif: /^GIF8[79]a/,
  heif: /^.{4}ftyp(avi|hei|mif)/s,
};

async function headOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, 12).arrayBuffer());
}

/**
 * Whether a file is an image, by its MIME type or else its first bytes. A browser derives the type
 * from the file's extension, which may be missing.
 */
export async function isImage(file: Blob): Promise<boolean> {
  if (file.type.startsWith("image/")) return true;
  const signature = String.fromCharCode(...(await headOf(file)));
  return Object.values(SIGNATURES).some((format) => format.test(signature));
}

/** Inspects a PNG, JPEG, WebP, BMP or GIF file. Any other format is reported as complete. */
export async function inspect(file: Blob): Promise<Inspection> {
  const head = await headOf(file);
  const signature = String.fromCharCode(...head);
  const whole = async (): Promise<DataView> => new DataView(await file.arrayBuffer());
  const lengthAt = (offset: number): number => new DataView(head.buffer).getUint32(offset, true);
  if (SIGNATURES.png.test(signature)) return inspectPng(await whole());
  if (SIGNATURES.jpeg.test(signature)) return inspectJpeg(await whole());
  if (SIGNATURES.webp.test(signature)) return { complete: lengthAt(4) + 8 <= file.size };
  if (SIGNATURES.bmp.test(signature)) return { complete: lengthAt(2) <= file.size };
  if (SIGNATURES.gif.test(signature)) {
    const tail = new Uint8Array(await file.slice(-64).arrayBuffer());
    return { complete: tail.some((byte, at) => byte === END_OF_GIF && tail[at - 1] === 0) };
  }
  return { complete: true };
}

function inspectPng(bytes: DataView): Inspection {
  const size =
    bytes.byteLength < 24 ? undefined : { width: bytes.getUint32(16), height: bytes.getUint32(20) };
  for (let at = 8; at + 8 <= bytes.byteLength; at += 12 + bytes.getUint32(at)) {
    if (bytes.getUint32(at + 4) === END_OF_PNG) return { size, complete: true };
  }
  return { size, complete: false };
}

/**
 * Walks a JPEG segment by segment, because an embedded thumbnail has its own size and end marker.
 */
function inspectJpeg(bytes: DataView): Inspection {
  let size: Size | undefined;
  let at = 2;
  while (at + 9 <= bytes.byteLength) {
    const marker = bytes.getUint8(at + 1);
    if (bytes.getUint8(at) !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    if (marker === JPEG.scan) break;
    if (JPEG.frames.includes(marker))
      size = { width: bytes.getUint16(at + 7), height: bytes.getUint16(at + 5) };
    at += 2 + bytes.getUint16(at + 2);
  }
  // Search for the end marker, because phones append data after it.
  for (; at + 2 <= bytes.byteLength; at++) {
    if (bytes.getUint16(at) === (0xff00 | JPEG.end)) return { size, complete: true };
  }
  return { size, complete: false };
}
