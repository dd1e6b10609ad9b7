// The panel for playing a puzzle, following its solution, and mending one that cannot be solved.
// These share one component, so that the verdict and the main button keep their place and the
// focus.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { choosePicture } from "../../entry/choose-picture";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import { Scrubber, StepButtons } from "../game/Controls";
import { Guidance } from "../game/Guidance";
import { MetricSwitch } from "../game/MetricSwitch";
import { MoveSection } from "../game/MoveSection";
import { SearchBar } from "../game/SearchBar";
import { SideLineBar } from "../game/SideLineBar";
import { Notations, Remedies, WatchBar } from "./bundles";
import { Remark, UncountedNote } from "./Remark";
import { UpdateNotice } from "./UpdateNotice";

interface Props {
  /** Settings has its own "Fewest taps", and two switches must not share a name. */
  settingsOpen: boolean;
}

export function GamePanel({ settingsOpen }: Props): VNode {
  const app = useApp();
  const { session } = app.game;
  const isFollowing = session.isFollowing.value;
  const isWatching = app.watch.value !== undefined;
  const hasMoves = useComputed(() => session.moves.value !== "").value;
  const isSolvable = session.solvable.value;
  const isInvited = !isFollowing && !isWatching && isSolvable;
  return (
    <>
      <Guidance beside={isFollowing ? !settingsOpen && <MetricSwitch /> : <UncountedNote brief />}>
        <Remark />
      </Guidance>
      {isSolvable ? <StepButtons /> : <Remedies />}
      {isWatching ? <WatchBar /> : isFollowing && <Scrubber />}
      <SearchBar />
      <SideLineBar />
      {isFollowing && hasMoves && <MoveSection asText={<Notations />} />}
      {isInvited && <Invitation />}
      <Actions withEnter={!isInvited} />
      {!isFollowing && hasMoves && (
        <MoveSection asText={<Notations />}>{!isWatching && <Scrubber />}</MoveSection>
      )}
      {isInvited && !hasMoves && <p class="how-to-play">{texts.howToPlay}</p>}
      <UpdateNotice update={app.update.value} />
    </>
  );
}

/** Says that the page solves the user's own puzzle, and offers both ways to bring it. */
function Invitation(): VNode {
  const app = useApp();
  return (
    <div class="invitation">
      <h2>{texts.stuck}</h2>
      <p class="remark">{texts.stuckHow}</p>
      <Button label={texts.fromPicture} icon="camera" onPress={() => choosePicture(app)} />
      <Button label={texts.enter} icon="enter" onPress={() => app.enter()} />
    </div>
  );
}

/** The row of quiet buttons. Each is there only when it can do something. */
function Actions({ withEnter }: { withEnter: boolean }): VNode {
  const app = useApp();
  const { session } = app.game;
  const isMainButtonShuffle = useComputed(
    () => session.status.value.kind === "solved" && !session.isFollowing.value,
  ).value;
  return (
    <div class="actions">
      {!isMainButtonShuffle && (
        <Button label={texts.shuffle} icon="shuffle" look="quiet" onPress={() => app.shuffle()} />
      )}
      {withEnter && (
        <Button label={texts.enter} icon="enter" look="quiet" onPress={() => app.enter()} />
      )}
      {app.coach.mayHint.value && (
        <Button label={texts.hint} icon="hint" look="quiet" onPress={() => app.hint()} />
      )}
      {app.mayTeach.value && (
        <Button label={texts.teachMe} icon="teach" look="quiet" onPress={() => app.teach()} />
      )}
      <Button label={texts.share} icon="share" look="quiet" onPress={() => app.showPage("share")} />
    </div>
  );
}
