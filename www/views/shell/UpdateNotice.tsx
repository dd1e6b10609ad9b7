import type { VNode } from "preact";
import { texts } from "../../locales";
import { worksOffline } from "../../platform/offline";
import { Button } from "../../ui/Button";

/** News of the stored copy of the site. It stands at the foot of the page, where it moves nothing under the user's finger. */
export function UpdateNotice({ update }: { update: (() => void) | undefined }): VNode {
  return (
    <div aria-live="polite">
      {update && (
        <p class="setting remark">
          {texts.updateReady}
          <Button label={texts.update} look="tinted" onPress={update} />
        </p>
      )}
      {!update && worksOffline.value && <p class="empty">{texts.offlineReady}</p>}
    </div>
  );
}
