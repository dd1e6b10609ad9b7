import type { Cause } from "../core/cause";
import type { PictureReading, Placement } from "../core/pictures";
import { sameSize } from "../game/boards";
import { arrangementOf } from "../pictures/arrangement";
import type { Arrangement, PictureOwner, Role } from "../pictures/draft";
import { resized, withoutFailure } from "./board-input";
import type { Draft } from "./draft";
import { withBoard, withoutOutcome } from "./draft-rules";
import type { Entry } from "./entry";

/** The ways to edit the picture in the draft. */
export class PictureEditor implements PictureOwner {
  private readonly entry: Entry;

  constructor(entry: Entry) {
    this.entry = entry;
  }

  get draft(): Draft | undefined {
    return this.entry.draft.value;
  }

  setImage(role: Role, id: string): void {
    this.entry.begin();
    if (role === "scrambled") this.setScrambled(id);
    else this.setFinished(id);
  }

  removeFinished(): void {
    this.setFinished(undefined);
  }

  /** A second picture may be of another size, whatever was chosen for the first. */
  private setScrambled(scrambled: string): void {
    this.entry.update((draft) => ({
      ...draft,
      board: withoutFailure(draft.board),
      step: "picture",
      sizeChosen: draft.sizeChosen && !draft.picture?.scrambled,
      picture: { scrambled, finished: draft.picture?.finished },
    }));
  }

  private setFinished(finished: string | undefined): void {
    this.entry.update((draft) => ({
      ...draft,
      picture: { ...withoutOutcome(draft.picture), finished },
    }));
  }

  moveCorners(placement: Placement): void {
    this.entry.update((draft) => ({
      ...draft,
      picture: {
        ...withoutOutcome(draft.picture),
        placement,
        dragged: true,
        adjusted: true,
        guessed: false,
      },
    }));
  }

  /** Takes the size that the picture shows. If at first no pieces fit, goes to entry by taps. */
  setReading(placement: Placement, reading: PictureReading, guessed = false): void {
    this.entry.update((draft) => ({
      ...(sameSize(draft.board, placement)
        ? draft
        : withBoard(draft, resized(draft.board, placement))),
      step: reading.fits ? "picture" : draft.picture?.adjusted ? draft.step : "board",
      picture: { ...draft.picture, placement, guessed, arrangement: arrangementOf(reading) },
    }));
  }

  forget(): void {
    this.entry.update((draft) => ({ ...draft, picture: {} }));
  }

  setFailure(failure: Cause): void {
    this.entry.update((draft) => ({ ...draft, picture: { ...draft.picture, failure } }));
  }

  arrange(change: (arrangement: Arrangement) => Arrangement): void {
    this.entry.update((draft) => {
      const arrangement = draft.picture?.arrangement;
      return {
        ...draft,
        picture: { ...draft.picture, arrangement: arrangement && change(arrangement) },
      };
    });
  }
}
