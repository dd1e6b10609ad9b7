// Joins the tutor to the app. It is downloaded with the lesson's views, and needs the `lesson`
// wasm.

import { Tutor } from "../tutor/tutor";
import { toSay } from "../tutor/words";
import type { App } from "./app";

/** Returns the app's tutor, which is created on first use. */
export function tutorOf(app: App): Tutor {
  const known = app.teaching.peek();
  if (known) return known.tutor;
  const tutor = new Tutor(app, app.storage("techniques"));
  app.teaching.value = { tutor, toSay: () => toSay(tutor) };
  return tutor;
}
