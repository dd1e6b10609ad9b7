import { causeOf } from "../core/cause";
import type { Notice } from "../platform/notices";

export type Source = "screen" | "camera";

/** Over plain HTTP a browser hides what it has, so both are offered there, to say why they fail. */
export function canCapture(source: Source): boolean {
  const means = source === "screen" ? "getDisplayMedia" : "getUserMedia";
  return !isSecureContext || typeof navigator.mediaDevices?.[means] === "function";
}

/** Asks for the screen or the camera. It must be called from a tap. */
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

export function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
