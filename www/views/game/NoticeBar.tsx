// Shows the latest error, until it is dismissed.

import type { VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useGame } from "../context";

export function NoticeBar(): VNode | null {
  const { notices } = useGame();
  const notice = notices.current.value;
  if (!notice) return null;
  return (
    <div class="notice">
      <p role="alert">{texts.notice(notice)}</p>
      <Button
        label={texts.dismiss}
        icon="close"
        iconOnly
        look="quiet"
        onPress={() => notices.clear()}
      />
    </div>
  );
}
