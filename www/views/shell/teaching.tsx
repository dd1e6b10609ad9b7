import type { FunctionComponent, VNode } from "preact";
import type { App } from "../../app/app";
import { loadLessons } from "../../core/lesson";
import { Tutor } from "../../tutor/tutor";
import { toSay } from "../../tutor/words";
import { Drills } from "../tutor/Drills";
import { LessonPanel } from "../tutor/LessonPanel";
import { Marks } from "../tutor/Marks";

const VIEWS = { panel: LessonPanel, marks: Marks, drills: Drills };

/** Gives one of the tutor's views. They are downloaded together, with the tutor itself. */
export async function loadTeaching(
  view: keyof typeof VIEWS,
): Promise<FunctionComponent<{ app: App }>> {
  await loadLessons();
  const View = VIEWS[view];
  return ({ app }): VNode => <View tutor={tutorOf(app)} />;
}

function tutorOf({ game, teaching, storage }: App): Tutor {
  const tutor = teaching.peek()?.tutor ?? new Tutor(game, storage("techniques"));
  if (!teaching.peek()) teaching.value = { tutor, toSay: () => toSay(tutor) };
  return tutor;
}
