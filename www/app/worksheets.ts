// Gives an app its worksheet, which is made on first use to keep it out of the first download.

import { Worksheet } from "../coach/worksheet";
import type { App } from "./app";

const worksheets = new WeakMap<App, Worksheet>();

export function worksheetOf(app: App): Worksheet {
  const worksheet = worksheets.get(app) ?? new Worksheet(app.solver, app.game);
  worksheets.set(app, worksheet);
  return worksheet;
}
