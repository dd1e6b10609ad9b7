// A list of distances, and a button that deals a board at the chosen one.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useCoach } from "../context";
import "./study.css";

interface Props {
  most: number;
  describe(distance: number): string;
  onChoose(distance: number): void;
}

/** While a board is being sought, the button cancels the search. */
export function DistancePicker({ most, describe, onChoose }: Props): VNode {
  const { exercises } = useCoach();
  const wanted = useSignal<number | undefined>(undefined);
  const distance = Math.min(most, wanted.value ?? Math.ceil(most / 2));
  const action = exercises.working.value
    ? { label: texts.cancel, icon: "busy" as const, onPress: () => exercises.cancel() }
    : { label: coachTexts.deal, onPress: () => onChoose(distance) };
  return (
    <div class="distance-picker">
      <Select
        label={coachTexts.distance}
        choices={Array.from({ length: most }, (_, index) => index + 1)}
        chosen={distance}
        describe={describe}
        onChoose={(chosen) => {
          wanted.value = chosen;
        }}
      />
      <Button look="tinted" {...action} />
    </div>
  );
}
