// Offers a new version of the page. It stands at the foot of the panel, where it moves nothing
// under the user's finger.

import type { VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";

export function UpdateNotice({ update }: { update: (() => void) | undefined }): VNode {
  return (
    <div class={update ? "bar" : "visually-hidden"} aria-live="polite">
      {update && (
        <>
          <p>{texts.updateReady}</p>
          <Button label={texts.update} look="tinted" onPress={update} />
        </>
      )}
    </div>
  );
}
