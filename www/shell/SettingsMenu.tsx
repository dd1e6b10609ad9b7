import type { VNode } from "preact";
import { useGame } from "../game/views/context";
import { LANGUAGES, language, languageName, setLanguage, texts } from "../locales";
import { playWithPhoto } from "../pictures/choose-photo";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/Checkbox";
import { FileButton } from "../ui/FileButton";
import { GoalPicker } from "../ui/GoalPicker";
import { Icon } from "../ui/Icon";
import { Select } from "../ui/Select";

export function SettingsMenu(): VNode {
  const game = useGame();
  const hasPhoto = game.tileImages.photo.value !== undefined;

  const toggle = (setting: "joinRuns" | "readOut" | "timer" | "numbers"): VNode => (
    <Checkbox
      label={texts[setting]}
      checked={game.settings.value[setting]}
      onChange={(on) => game.settings.update({ [setting]: on })}
    />
  );

  function chooseLanguage(code: string): void {
    game.settings.update({ language: code });
    setLanguage(code).catch((error) => game.notices.showError("load-failed", error));
  }

  return (
    <>
      <GoalPicker
        size={game.session.goal.value}
        chosen={game.goalName()}
        onChoose={(name) => game.chooseGoal(name)}
      />
      {toggle("joinRuns")}
      {toggle("readOut")}
      {toggle("timer")}
      {hasPhoto && toggle("numbers")}
      <div class="setting">
        <FileButton label={texts.choosePhoto} onChoose={(file) => playWithPhoto(game, file)}>
          <Icon name="picture" />
          {texts.choosePhoto}
        </FileButton>
        {hasPhoto && (
          <Button
            label={texts.removePhoto}
            icon="close"
            iconOnly
            onPress={() => game.tileImages.choose(undefined)}
          />
        )}
      </div>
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
