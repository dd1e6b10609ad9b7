import type { VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { useCoach } from "./context";

export function HintButton({ onPress }: { onPress(): void }): VNode {
  const coach = useCoach();
  return (
    <Button
      label={texts.hint}
      icon="hint"
      look="quiet"
      disabled={!coach.mayHint.value}
      onPress={onPress}
    />
  );
}
