// Puts errors into English words.

import type { Cause } from "../../core/cause";
import type { Notice } from "../../platform/notices";

/** A browser may give an error no message. */
const aside = ({ message }: Cause): string => message && ` (${message})`;

/** The core words its own faults in English, so a cause's message is shown as it is. */
export function notice(notice: Notice): string {
  switch (notice.kind) {
    case "broken-link":
      return `This link could not be opened: ${notice.cause.message}.`;
    case "solver-failed":
      return `The solver stopped working${aside(notice.cause)}. Your game is safe, and you can try again.`;
    case "unreadable-file":
      return `That file could not be opened${aside(notice.cause)}.`;
    case "binary-file":
      return "That file is neither text nor a picture. Try a text file, a JPEG or a PNG.";
    case "not-a-picture":
      return "That file is not an image that this browser can open. Try a JPEG or a PNG.";
    case "cut-short":
      return "That image is incomplete: its file is cut short. Try saving it again.";
    case "too-many-pixels":
      return `That image is too large: it has ${notice.megapixels} megapixels, and the limit is ${notice.most} megapixels.`;
    case "storage-failed":
      return "This browser’s storage is full or blocked. You can go on, but new games, results and pictures may be lost when you leave the page.";
    case "picture-gone":
      return "The picture is no longer on this device. You can choose it again.";
    case "insecure-address":
      return "Browsers share a screen or a camera only with an https address. Open Slidepath at one.";
    case "screen-refused":
      return "The screen was not shared. If you were not asked, allow screen recording for this browser.";
    case "camera-refused":
      return "The camera was not allowed. You can allow it in the browser’s settings for this site.";
    case "no-camera":
      return "No camera was found on this device.";
    case "watch-ended":
      return "The live picture has ended. Your game is as it was.";
    case "watch-failed":
      return `The puzzle could not be watched${aside(notice.cause)}.`;
    case "float-failed":
      return `The floating window could not be opened${aside(notice.cause)}.`;
    case "speech-failed":
      return "This move could not be read aloud. Another app may be using the sound.";
    case "no-voice":
      return "This device has no voice of its own for this language, so moves cannot be read aloud.";
    case "too-many-moves":
      return `A game holds at most ${notice.most.toLocaleString("en")} moves. Go back some moves, or start a new puzzle.`;
    case "download-failed":
      return "Part of Slidepath could not be downloaded. Check your connection, then try again.";
    case "load-failed":
      return `Slidepath could not be loaded${aside(notice.cause)}. Check your connection, then reload the page.`;
    case "unsupported":
      return notice.missing === "simd"
        ? "This browser’s WebAssembly lacks SIMD, which Slidepath needs."
        : "This browser has no WebAssembly, or has it turned off, and Slidepath needs it.";
  }
}
