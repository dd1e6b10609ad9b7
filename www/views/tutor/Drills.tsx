import type { VNode } from "preact";
import { tutorTexts } from "../../locales/tutor";
import { TECHNIQUES } from "../../tutor/techniques";
import type { Tutor } from "../../tutor/tutor";
import { Button } from "../../ui/Button";
import "./drills.css";

export function Drills({ tutor }: { tutor: Tutor }): VNode {
  return (
    <div class="drills">
      <p class="remark">{tutorTexts.drills}</p>
      {TECHNIQUES.map((technique) => (
        <Button
          key={technique}
          label={tutorTexts.techniques[technique].name}
          onPress={() => tutor.practise(technique, { explain: true })}
        />
      ))}
    </div>
  );
}
