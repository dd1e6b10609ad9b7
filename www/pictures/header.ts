import type { Size } from "../core";

/** What a file's own structure tells, before any pixel is decoded. */
interface Inspection {
  size?: Size | undefined;
  /** A browser may draw what there is of a file that is cut short, or refuse it with no reason. */
  complete: boolean;
}

const END_OF_PNG = 0x49454e44;
const END_OF_GIF = 0x3b;
const JPEG = { scan: 0xda, end: 0xd9, frames: [0xc0, 0xc1, 0xc2, 0xc3, 0xc9, 0xca, 0xcb] };

/** Other formats are left to the browser. */
export async function inspect(file: Blob): Promise<Inspection> {
  const head = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  const signature = String.fromCharCode(...head);
  const whole = async (): Promise<DataView> => new DataView(await file.arrayBuffer());
  const lengthAt = (offset: number): number => new DataView(head.buffer).getUint32(offset, true);
  if (signature.startsWith("\x89PNG")) return inspectPng(await whole());
  if (signature.startsWith("\xff\xd8\xff")) return inspectJpeg(await whole());
  if (/^RIFF.{4}WEBP/s.test(signature)) return { complete: lengthAt(4) + 8 <= file.size };
  if (/^BM.{4}\0{4}/s.test(signature)) return { complete: lengthAt(2) <= file.size };
  if (/^GIF8[79]a/.test(signature)) {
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

/** Steps over segments, since a thumbnail inside one has a size and an end of its own. */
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
  // Phones append data after the end, so it is sought and not expected last.
  for (; at + 2 <= bytes.byteLength; at++) {
    if (bytes.getUint16(at) === (0xff00 | JPEG.end)) return { size, complete: true };
  }
  return { size, complete: false };
}
