// The list of keyboard shortcuts, which "?" opens. views/game/shortcuts.ts handles the keys.

import type { VNode } from "preact";
import { texts } from "../../locales";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";

export function ShortcutsPage(): VNode {
  const app = useApp();
  const words = texts.shortcuts;
  const command = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  const shortcuts: [string, string[]][] = [
    [words.slide, ["↑", "←", "↓", "→"]],
    [words.slideByLetters, ["W", "A", "S", "D"]],
    [texts.next, [words.space]],
    [texts.previous, ["Shift", words.space]],
    [words.group, ["N"]],
    [words.undo, [command, "Z"]],
    [words.redo, [command, "Shift", "Z"]],
    [words.paste, [command, "V"]],
    [words.back, ["Esc"]],
    [words.list, ["?"]],
  ];
  return (
    <Panel title={texts.pages.shortcuts} onBack={() => app.closePage()}>
      <dl class="shortcuts">
        {shortcuts.map(([action, keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
