import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";

const SUBJECTS = {
  check: lazy(async () => (await import("./AnswerCheck")).loadAnswerCheck()),
  howItWorks: lazy(async () => (await import("./HowItWorks")).HowItWorks),
};

type Subject = keyof typeof SUBJECTS;

/** For students and teachers, at the foot of the page. */
export function Study({ children }: { children: ComponentChildren }): VNode {
  const open = useSignal<Subject | undefined>(undefined);
  const View = open.value && SUBJECTS[open.value];
  return (
    <div class="study">
      <div class="tabs">
        {(Object.keys(SUBJECTS) as Subject[]).map((subject) => (
          <Button
            key={subject}
            label={texts[subject]}
            look="quiet"
            expanded={subject === open.value}
            onPress={() => {
              open.value = subject === open.value ? undefined : subject;
            }}
          />
        ))}
      </div>
      {View && <View />}
      {children}
    </div>
  );
}
