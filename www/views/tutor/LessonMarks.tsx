// What a lesson adds to the board: a lock on each placed tile, and a dashed outline on the cell
// that the moving tile has to reach. The board itself draws the filled tile and the gap's path.

import type { VNode } from "preact";
import { tutorOf } from "../../app/teaching";
import { errandOf } from "../../tutor/path";
import { Icon } from "../../ui/Icon";
import { useApp } from "../context";
import { placeOf } from "../game/geometry";
import "./tutor.css";

export function LessonMarks(): VNode | null {
  const tutor = tutorOf(useApp());
  const advice = tutor.advice.value;
  const aim = tutor.aim.value;
  if (!advice?.aim) return null;
  const { width } = tutor.game.session.goal.value;
  const errand = aim && errandOf(aim);
  // A placed tile that has been moved shows no lock until it is back.
  const locked = advice.locked.filter((cell) => !aim?.targets.includes(cell));
  return (
    <div class="lesson-marks" aria-hidden="true">
      {locked.map((cell) => (
        <span key={cell} class="cell locked" style={placeOf(cell, width)}>
          <Icon name="lock" />
        </span>
      ))}
      {errand && <span class="cell target" style={placeOf(errand.target, width)} />}
    </div>
  );
}
