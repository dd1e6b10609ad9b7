// Shows the latest error, or else the warning that storing failed, until it is dismissed.

import type { VNode } from "preact";
import { texts } from "../../locales";
import { showsStorageWarning } from "../../platform/keeping";
import { Button } from "../../ui/Button";
import { useGame } from "../context";

export function NoticeBar(): VNode | null {
  const { notices } = useGame();
  const notice = notices.current.value;
  if (!notice && !showsStorageWarning.value) return null;

  function dismiss(): void {
    if (notice) notices.clear();
    else showsStorageWarning.value = false;
  }

  return (
    <div class="notice">
      <p role="alert">{texts.notice(notice ?? { kind: "storage-failed" })}</p>
      <Button label={texts.dismiss} icon="close" iconOnly look="quiet" onPress={dismiss} />
    </div>
  );
}
