// Creates an app's `Worksheet` on first use, which keeps that code out of the first download.

import { Worksheet } from "../coach/worksheet";
import type { App } from "./app";

const worksheets = new WeakMap<App, Worksheet>();

export function worksheetOf(app: App): Worksheet {
  const worksheet = worksheets.get(app) ?? new Worksheet(app.solver, app.game);
  worksheets.set(app, worksheet);
  return worksheet;
}
