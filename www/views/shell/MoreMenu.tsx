// The menu of less common things. Each of them opens as a page in the panel.

import type { VNode } from "preact";
import type { PageName } from "../../app/activity";
import { texts } from "../../locales";
import { worksOffline } from "../../platform/offline";
import { Button } from "../../ui/Button";
import { Disclosure } from "../../ui/Disclosure";
import type { IconName } from "../../ui/Icon";
import { useApp } from "../context";

const ITEMS: { page: Exclude<PageName, "share">; icon: IconName }[] = [
  { page: "practice", icon: "target" },
  { page: "results", icon: "chart" },
  { page: "check", icon: "check" },
  { page: "how", icon: "info" },
  { page: "photo", icon: "picture" },
  { page: "earlier", icon: "clock" },
  { page: "shortcuts", icon: "keyboard" },
];

export function MoreMenu(): VNode {
  const app = useApp();
  // The user's photo is not shown on a variant's tiles.
  const items = ITEMS.filter(({ page }) => page !== "photo" || !app.game.session.isVariant.value);
  return (
    <Disclosure label={texts.more} icon="more">
      {(close) => (
        <div class="menu">
          {items.map(({ page, icon }) => (
            <Button
              key={page}
              label={texts.pages[page]}
              icon={icon}
              look="quiet"
              onPress={() => {
                close();
                app.showPage(page);
              }}
            />
          ))}
          {worksOffline.value && <p class="remark">{texts.offlineReady}</p>}
        </div>
      )}
    </Disclosure>
  );
}
