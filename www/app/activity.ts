// What the user is doing. There is one activity at a time, and it decides both the panel and the
// marks on the board.

import type { Board } from "../core";
import type { Slip } from "../core/search";
import type { Draft } from "../entry/draft";
import type { Watch } from "../live/watch";
import type { Lesson } from "../tutor/lesson";

export type Activity =
  | { kind: "playing" }
  | { kind: "following" }
  /** `visited` is the slip that the user has jumped to, with the board just before that move. */
  | { kind: "reviewing"; visited?: { slip: Slip; board: Board } }
  /** A lesson may take its moves from the real puzzle. */
  | { kind: "lesson"; lesson: Lesson; watch?: Watch | undefined }
  | { kind: "watching"; watch: Watch }
  /**
   * A puzzle is being entered, and cancelling returns to `previous`. `watch` is kept while the user
   * corrects the pieces in one of its frames.
   */
  | { kind: "entering"; draft: Draft; previous: Activity; watch?: Watch | undefined };

/** A page from the menu. It replaces the activity's panel until it is closed. */
export type PageName =
  "practice" | "results" | "check" | "how" | "share" | "earlier" | "photo" | "shortcuts";

/** Returns the watch that an activity holds, if any. */
export function watchOf(activity: Activity): Watch | undefined {
  return "watch" in activity ? activity.watch : undefined;
}

/**
 * Returns the effective activity, given the one that the user chose. An ended watch falls back to
 * the game. "playing" or "following" is derived from the timeline, so it cannot disagree with it.
 */
export function settled(chosen: Activity, isFollowing: boolean): Activity {
  const hasEnded = chosen.kind === "watching" && !chosen.watch.active.value;
  if (hasEnded || chosen.kind === "playing" || chosen.kind === "following")
    return isFollowing ? FOLLOWING : PLAYING;
  return chosen;
}

export const PLAYING: Activity = { kind: "playing" };
const FOLLOWING: Activity = { kind: "following" };
