// Asks the browser for a video stream of the screen or the camera, for a `Watch` to read.

import { causeOf } from "../core/cause";
import type { Notice } from "../platform/notices";

export type Source = "screen" | "camera";

/**
 * Whether to offer this source. Over plain HTTP the browser hides the capture API, so both sources
 * are offered, and `capture` explains why they fail.
 */
export function canCapture(source: Source): boolean {
  const means = source === "screen" ? "getDisplayMedia" : "getUserMedia";
  return !isSecureContext || typeof navigator.mediaDevices?.[means] === "function";
}

/**
 * Requests the stream, or returns a notice of why that failed. Must be called during a user
 * gesture.
 */
export async function capture(source: Source): Promise<MediaStream | Notice> {
  if (!isSecureContext) return { kind: "insecure-address" };
  const screen = { video: { frameRate: 20 }, selfBrowserSurface: "exclude" };
  const camera = { video: { facingMode: "environment", width: 1280, height: 720 } };
  try {
    const devices = navigator.mediaDevices;
    return await (source === "screen"
      ? devices.getDisplayMedia(screen)
      : devices.getUserMedia(camera));
  } catch (error) {
    const { name } = Object(error);
    if (name === "NotAllowedError") return { kind: `${source}-refused` };
    if (name === "NotFoundError" && source === "camera") return { kind: "no-camera" };
    return { kind: "watch-failed", cause: causeOf(error) };
  }
}

/** Stops a stream, which ends the screen sharing or turns the camera off. */
export function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
