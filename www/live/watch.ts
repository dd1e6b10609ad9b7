// Reads the frames of a shared screen or a camera, and hands what they show to a `Follower`.

import { type ReadonlySignal, signal } from "@preact/signals";
import { transfer } from "comlink";
import { type Board, pictureExtent } from "../core";
import type { EntryHost } from "../entry/host";
import { importSource } from "../entry/import";
import { canvasOf } from "../pictures/decode";
import { blobOf } from "../pictures/image-store";
import { pictureWorker } from "../pictures/remote";
import { type Area, pixelsIn, WHOLE_FRAME } from "./area";
import { release, type Source } from "./capture";
import { Follower, type FollowerHost } from "./follower";
import { onGesture } from "./gestures";
import { knownPictures, piecesOf } from "./pieces";

/** The target interval between frames while the board is in view. */
const FRAME_MILLISECONDS = 50;
/** The pause after each frame otherwise, because searching a whole frame takes more CPU time. */
const REST_MILLISECONDS = 100;

/** Reads the frames of a stream, one at a time, until it is stopped. */
export class Watch {
  private readonly host: EntryHost & FollowerHost;
  private readonly video = document.createElement("video");
  private readonly ending = new AbortController();
  private readonly running = signal(true);
  private readonly frozen = signal(false);
  /** Whether the user is correcting a frame in the picture editor. Watching resumes afterwards. */
  isCheckingPieces = false;
  private isStarted = false;
  /** The part of each frame that is read. */
  area: Area = WHOLE_FRAME;
  /**
   * Whether the user is choosing the game's area. No frames are read meanwhile, because the preview
   * shows the game too.
   */
  readonly isPointing = signal(false);

  readonly source: Source;
  readonly stream: MediaStream;
  readonly follower: Follower;
  readonly active: ReadonlySignal<boolean> = this.running;
  /**
   * Whether new frames have stopped arriving, because the video is paused or its track is muted.
   */
  readonly isFrozen: ReadonlySignal<boolean> = this.frozen;

  constructor(
    host: EntryHost & FollowerHost,
    source: Source,
    stream: MediaStream,
    goal: Board | undefined,
  ) {
    this.host = host;
    this.source = source;
    this.stream = stream;
    this.follower = new Follower(host, goal);
    const { signal } = this.ending;
    addEventListener("pagehide", () => this.stop(), { signal });
    onGesture(() => this.resume(), signal);
    stream.getVideoTracks()[0]?.addEventListener(
      "ended",
      () => {
        this.stop();
        host.game.notices.show({ kind: "watch-ended" });
      },
      { signal },
    );
    this.run().catch((error) => {
      if (!signal.aborted) host.game.notices.showError("watch-failed", error);
      this.stop();
    });
  }

  /** A frame's width over its height. */
  get aspect(): number {
    return this.video.videoWidth / this.video.videoHeight || 1;
  }

  stop(): void {
    if (!this.running.value) return;
    this.running.value = false;
    this.ending.abort();
    release(this.stream);
    this.video.srcObject = null;
    pictureWorker.call((tasks) => tasks.stopWatching()).catch(() => undefined);
  }

  /** Reads only this part of the frames from now on, and seeks the board in it afresh. */
  pointAt(area: Area): void {
    this.area = area;
    this.isStarted = false;
    this.isPointing.value = false;
  }

  /** Opens the current frame in the entry view, where the user can correct doubtful pieces. */
  checkPieces(): void {
    const [left, top, width, height] = pixelsIn(this.area, this.video);
    const context = canvasOf({ width, height });
    context.drawImage(this.video, -left, -top);
    this.isCheckingPieces = true;
    importSource(this.host, new File([blobOf(context.canvas, "image/png")], "frame"));
  }

  /** The main loop: reads one frame at a time, until the watch is stopped. */
  private async run(): Promise<void> {
    await Object.assign(this.video, {
      muted: true,
      playsInline: true,
      srcObject: this.stream,
    }).play();
    while (this.running.value) {
      const began = performance.now();
      this.checkForFreeze();
      if (this.host.draft.value) this.isStarted = false;
      else if (!this.isStarted) await this.start();
      else if (this.hasCurrentFrame() && !this.isPointing.value) await this.readFrame();
      const left = FRAME_MILLISECONDS - (performance.now() - began);
      const pause = this.follower.seen.value === "board" ? left : REST_MILLISECONDS;
      // A hidden page's timers are throttled, but a worker's are not.
      await pictureWorker.call((tasks) => tasks.pause(pause));
    }
  }

  /** Notes whether frames have stopped, and tries to restart a paused video. */
  private checkForFreeze(): void {
    const isMuted = this.stream.getVideoTracks()[0]?.muted === true;
    // `play()` clears `paused` at once, so a video that restarts is never reported as frozen.
    this.resume();
    this.frozen.value = isMuted || this.video.paused;
  }

  /** Plays the video if the browser has paused it, as phones do when the user switches apps. */
  private resume(): void {
    if (this.video.paused) this.video.play().catch(() => undefined);
  }

  /** Whether the video holds a frame that shows the puzzle as it is now. */
  private hasCurrentFrame(): boolean {
    const { video } = this;
    if (video.paused || video.videoWidth === 0) return false;
    if (video.readyState < video.HAVE_CURRENT_DATA) return false;
    // A shared screen may be muted only because nothing on it moves, so its last frame still
    // counts.
    return this.source === "screen" || !this.frozen.value;
  }

  /**
   * Creates the watcher in the worker, with the finished pictures that it may match pieces against.
   */
  private async start(): Promise<void> {
    const { tileImages } = this.host.game;
    const pictures = await knownPictures(tileImages);
    const goal = tileImages.pieces.value?.goal;
    if (this.running.value)
      await pictureWorker.call((tasks) => tasks.startWatching(pictures, goal));
    this.isStarted = true;
    this.isCheckingPieces = false;
  }

  /** Sends the current frame to the worker, and passes the result to the follower. */
  private async readFrame(): Promise<void> {
    const { follower, video } = this;
    // List the boards that this page has just shown, so that the reader ignores them on a shared
    // screen or window. A shared tab needs no list: the share picker never offers this page's tab.
    const surface = this.stream.getVideoTracks()[0]?.getSettings().displaySurface;
    const own =
      this.source === "screen" && surface !== "browser"
        ? follower.ownBoards(performance.now())
        : [];
    const frame = await createImageBitmap(video, ...pixelsIn(this.area, video));
    const [width = 0, height = 0] = pictureExtent(frame.width, frame.height);
    const { sight, pixels } = await pictureWorker.call((tasks) =>
      tasks.see(transfer(frame, [frame]), { width, height }, own),
    );
    const isNew = sight.kind === "found" && pixels && !follower.continues(sight.reading);
    const pieces = isNew ? await piecesOf(pixels, sight.reading) : undefined;
    if (this.running.value && !this.host.draft.value)
      follower.take(sight, performance.now(), pieces);
  }
}
