// The game's header: the size, Settings and the menu, and the buttons that only some puzzles need.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { toySize } from "../../game/labels";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { Disclosure } from "../../ui/Disclosure";
import { Header } from "../../ui/Header";
import { useApp } from "../context";
import { ZoomButton } from "../game/zoom";
import { FloatButton } from "../live/floating";
import { MoreMenu } from "./MoreMenu";
import { SettingsMenu } from "./SettingsMenu";

export function GameHeader({ settingsOpen }: { settingsOpen: Signal<boolean> }): VNode {
  const app = useApp();
  return (
    <Header
      size={toySize(app.game.session.start.value)}
      isUnusual={app.game.session.isVariant.value}
      onResize={(size) => app.chooseSize(size)}
      occasional={<OccasionalButtons />}
    >
      <Disclosure label={texts.settings} icon="settings" state={settingsOpen}>
        {() => <SettingsMenu />}
      </Disclosure>
      <MoreMenu />
    </Header>
  );
}

/**
 * The buttons that apply only sometimes. In the header they cover and shift nothing, whichever
 * panel is open.
 */
function OccasionalButtons(): VNode {
  const app = useApp();
  const { puzzle, notices } = app.game;
  const replaced = app.undoOffer.value;
  const mayUndo = replaced !== undefined;
  const what = replaced?.activity.kind === "entering" ? texts.draftSetAside : texts.setAside;
  return (
    <>
      <div class="undo-offer">
        <p aria-live="polite">{mayUndo && what}</p>
        {mayUndo && (
          <Button label={texts.undo} icon="undo" look="tinted" onPress={() => app.undo()} />
        )}
      </div>
      {puzzle.value.reading !== undefined && (
        <Button
          label={texts.checkPicture}
          icon="picture"
          iconOnly
          look="quiet"
          onPress={() => app.checkPicture()}
        />
      )}
      {app.isGuiding.value && (
        <FloatButton onFailure={(error) => notices.showError("float-failed", error)} />
      )}
      <ZoomButton />
    </>
  );
}
