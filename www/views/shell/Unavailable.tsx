// The page for a browser or a connection on which Slidepath cannot start.

import type { VNode } from "preact";
import { texts } from "../../locales";
import { OLDEST_BROWSERS } from "../../platform/browsers";
import type { Notice } from "../../platform/notices";
import { Brand } from "../../ui/Brand";
import { Button } from "../../ui/Button";

/**
 * The page when the core cannot run. It leaves the address alone, so that the puzzle in it is kept.
 */
export function Unavailable({ notice }: { notice: Notice }): VNode {
  return (
    <>
      <header class="header">
        <Brand />
      </header>
      <main class="unavailable">
        <div class="notice">
          <p role="alert">{texts.notice(notice)}</p>
        </div>
        {notice.kind === "unsupported" && <p>{texts.browsersThatWork(OLDEST_BROWSERS)}</p>}
        <Button label={texts.reload} look="primary" onPress={() => location.reload()} />
      </main>
    </>
  );
}
