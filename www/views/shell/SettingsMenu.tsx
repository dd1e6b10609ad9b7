// The user's preferences. Each takes effect at once.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { LANGUAGES, language, languageName, setLanguage, texts } from "../../locales";
import type { Notice } from "../../platform/notices";
import { THEMES } from "../../platform/settings";
import { showWaitFor } from "../../platform/waiting";
import { Checkbox } from "../../ui/Checkbox";
import { Select } from "../../ui/Select";
import { useGame } from "../context";
import { MetricSwitch } from "../game/MetricSwitch";

type Flag = "readOut" | "readAloud" | "timer" | "numbers" | "pieceNumbers";

function Switch({ setting, description }: { setting: Flag; description?: string }): VNode {
  const { settings } = useGame();
  return (
    <Checkbox
      role="switch"
      label={texts[setting]}
      description={description}
      checked={settings.value[setting]}
      onChange={(on) => settings.update({ [setting]: on })}
    />
  );
}

export function SettingsMenu(): VNode {
  const { settings, tileImages, repair } = useGame();
  // On a phone this card covers the page's notices, so it shows its own.
  const failure = useSignal<Notice | undefined>(undefined);

  function chooseLanguage(code: string): void {
    failure.value = undefined;
    settings.update({ language: code });
    showWaitFor(setLanguage(code)).catch(() => {
      failure.value = { kind: "download-failed" };
    });
  }

  return (
    <div class="settings">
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
      {failure.value && (
        <div class="notice">
          <p role="alert">{texts.notice(failure.value)}</p>
        </div>
      )}
      <div class="setting">
        <span aria-hidden="true">{texts.theme}</span>
        <Select
          label={texts.theme}
          choices={THEMES}
          chosen={settings.value.theme}
          describe={(theme) => texts.themes[theme]}
          onChoose={(theme) => settings.update({ theme })}
        />
      </div>
      <hr />
      <MetricSwitch />
      {"speechSynthesis" in window && <Switch setting="readAloud" />}
      <Switch setting="timer" />
      <Switch setting="readOut" description={texts.readOutCosts} />
      {tileImages.photo.value && <Switch setting={repair.hasPieces ? "pieceNumbers" : "numbers"} />}
    </div>
  );
}
