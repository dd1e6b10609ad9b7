// The messages that tell the user that something went wrong.

import { type ReadonlySignal, signal } from "@preact/signals";
import { type Cause, causeOf } from "../core/cause";
import type { MissingFeature } from "../core/load";

export type BadImage =
  | { kind: "not-a-picture" | "cut-short" }
  | { kind: "too-many-pixels"; megapixels: number; most: number };

type ErrorKind =
  | "broken-link"
  | "solver-failed"
  | "unreadable-file"
  | "load-failed"
  | "watch-failed"
  | "float-failed";

/** Something that went wrong, as data. Each locale's `faults.ts` puts it into words. */
export type Notice =
  | { kind: ErrorKind; cause: Cause }
  | BadImage
  | { kind: "download-failed" | "binary-file" | "picture-gone" | "storage-failed" | "no-voice" }
  | { kind: "insecure-address" | "screen-refused" | "camera-refused" | "no-camera" | "watch-ended" }
  | { kind: "speech-failed" }
  | { kind: "too-many-moves"; most: number }
  | { kind: "unsupported"; missing: MissingFeature };

/** The one notice on show. A new one replaces it. */
export class Notices {
  private readonly latest = signal<Notice>();
  readonly current: ReadonlySignal<Notice | undefined> = this.latest;

  /**
   * Shows a notice. Any failed download becomes "download-failed", whichever feature it stopped.
   */
  show(notice: Notice): void {
    const isDownload = "cause" in notice && notice.cause.isDownload;
    this.latest.value = isDownload ? { kind: "download-failed" } : notice;
  }

  showError(kind: ErrorKind, error: unknown): void {
    this.show({ kind, cause: causeOf(error) });
  }

  clear(): void {
    this.latest.value = undefined;
  }
}
