// The part of Practice that deals a board for one technique, and starts a lesson on it.

import type { VNode } from "preact";
import { tutorOf } from "../../app/teaching";
import { tutorTexts } from "../../locales/tutor";
import { TECHNIQUES } from "../../tutor/techniques";
import { Button } from "../../ui/Button";
import { useApp } from "../context";
import "./tutor.css";

export function Drills(): VNode {
  const app = useApp();
  return (
    <div class="drills">
      <h3>{tutorTexts.drillsTitle}</h3>
      <p class="remark">{tutorTexts.drills}</p>
      <div class="drill-list">
        {TECHNIQUES.map((technique) => (
          <Button
            key={technique}
            label={tutorTexts.techniques[technique].name}
            icon="next"
            look="quiet"
            onPress={() => tutorOf(app).practise(technique, { explain: true })}
          />
        ))}
      </div>
    </div>
  );
}
