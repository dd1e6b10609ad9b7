// The "Fewest taps" switch, which counts a whole run of tiles as one move.

import type { VNode } from "preact";
import { texts } from "../../locales";
import { Checkbox } from "../../ui/Checkbox";
import { useApp } from "../context";

export function MetricSwitch(): VNode {
  const app = useApp();
  return (
    <Checkbox
      role="switch"
      label={texts.fewestTaps}
      description={texts.fewestTapsMeans}
      checked={app.game.session.metric.value === "multi"}
      onChange={(on) => app.chooseMetric(on ? "multi" : "single")}
    />
  );
}
