import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { causeOf } from "../../core/cause";
import { LANGUAGES, language, languageName, setLanguage, texts } from "../../locales";
import { playWithPhoto, removePhoto } from "../../pictures/choose-photo";
import type { Notice } from "../../platform/notices";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { FileButton } from "../../ui/FileButton";
import { GoalPicker } from "../../ui/GoalPicker";
import { Icon } from "../../ui/Icon";
import { Select } from "../../ui/Select";
import { useGame } from "../game/context";
import { ForgetPictures } from "../pictures/ForgetPictures";

export function SettingsMenu(): VNode {
  const game = useGame();
  const hasPhoto = game.tileImages.photo.value !== undefined;
  const failure = useSignal<Notice | undefined>(undefined);
  const photoRow = useRef<HTMLDivElement>(null);

  const toggle = (
    setting: "readOut" | "readAloud" | "timer" | "numbers" | "pieceNumbers",
  ): VNode => (
    <Checkbox
      role="switch"
      label={texts[setting]}
      checked={game.settings.value[setting]}
      onChange={(on) => game.settings.update({ [setting]: on })}
    />
  );

  /** The panel covers the page's notices, so while it is open it shows its own. */
  function report(notice: Notice | undefined): void {
    if (photoRow.current?.offsetParent) failure.value = notice;
    else if (notice) game.notices.show(notice);
  }

  function chooseLanguage(code: string): void {
    game.settings.update({ language: code });
    setLanguage(code).catch((error) => report({ kind: "load-failed", cause: causeOf(error) }));
  }

  return (
    <>
      {!game.repair.hasPieces && (
        <GoalPicker
          size={game.session.goal.value}
          chosen={game.goalName()}
          onChoose={(name) => game.chooseGoal(name)}
        />
      )}
      <Checkbox
        role="switch"
        label={texts.fewestTaps}
        checked={game.session.metric.value === "multi"}
        onChange={(on) => game.session.chooseMetric(on ? "multi" : "single")}
      />
      {"speechSynthesis" in window && toggle("readAloud")}
      {toggle("readOut")}
      {toggle("timer")}
      {hasPhoto && toggle(game.repair.hasPieces ? "pieceNumbers" : "numbers")}
      {failure.value && (
        <div class="setting">
          <div class="notice">
            <p role="alert">{texts.notice(failure.value)}</p>
          </div>
        </div>
      )}
      <div class="setting" ref={photoRow}>
        <FileButton
          label={texts.choosePhoto}
          onChoose={(file) => playWithPhoto(game.tileImages, file).then(report)}
        >
          <Icon name="picture" />
          {texts.choosePhoto}
        </FileButton>
        {hasPhoto && (
          <Button
            label={texts.removePhoto}
            icon="close"
            iconOnly
            onPress={() => removePhoto(game.tileImages)}
          />
        )}
      </div>
      <ForgetPictures />
      <div class="setting">
        <span aria-hidden="true">{texts.language}</span>
        <Select
          label={texts.language}
          choices={LANGUAGES}
          chosen={language.value}
          describe={languageName}
          onChoose={chooseLanguage}
        />
      </div>
    </>
  );
}
