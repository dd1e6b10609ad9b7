// Runs the app without a browser: the real wasm, in-memory storage, and a solver that tests step.

import { readFileSync } from "node:fs";
import { App } from "../../www/app/app";
import { sceneOf, visitOf } from "../../www/app/visit";
import { initSync } from "../../www/core";
import { initSync as initLessons } from "../../www/core/lesson";
import * as reader from "../../www/core/parser";
import { initSync as initSearch } from "../../www/core/search";
import { variantRules } from "../../www/core/variant-rules";
import { SolverClient } from "../../www/engine/client";
import { createService } from "../../www/engine/service";
import { Settings } from "../../www/platform/settings";

const wasm = (name) => readFileSync(new URL(`../../bindings/pkg/${name}_bg.wasm`, import.meta.url));
initSync({ module: wasm("rules") });
initSearch({ module: wasm("search") });
reader.initSync({ module: wasm("entry") });
variantRules.value = reader;
initLessons({ module: wasm("lesson") });

/** One of the two 3x3 boards that are 31 moves from the goal, the most there can be. */
export const HARDEST = "#board=8,6,7/2,5,4/3,0,1";

export function memoryStore(text = null) {
  const store = {
    text,
    read: () => store.text,
    write: (written) => {
      store.text = written;
    },
  };
  return store;
}

export function memoryStorage() {
  const stores = {};
  return (name) => (stores[name] ??= memoryStore());
}

/** The real solver, whose messages wait in a queue until the test delivers them. */
export function queuedSolver() {
  const queue = [];
  const connections = [];
  const client = new SolverClient((crash) => {
    const connection = { crash, closed: false };
    const post = (task) => queue.push(() => connection.closed || task());
    const work = createService();
    connections.push(connection);
    return {
      work: (question, onProgress) =>
        post(() => {
          const progress = work(question);
          post(() => onProgress(progress));
        }),
      close: () => {
        connection.closed = true;
      },
    };
  });
  const deliver = (count = Infinity) => {
    for (let sent = 0; sent < count && queue.length > 0; sent++) queue.shift()();
  };
  return { client, connections, deliver };
}

/** Opens a link as the address bar would, with the state that was stored beside it. */
export function openLink(app, link, state = undefined) {
  const scene = sceneOf({ link, state });
  if (scene) app.reopen(scene);
}

export function openApp(link = "", store = memoryStore(), storage = memoryStorage()) {
  const { client, connections, deliver } = queuedSolver();
  let seed = 0;
  const app = new App({
    solver: client,
    settings: new Settings(store),
    storage,
    seed: () => ++seed,
  });
  openLink(app, link);
  const { session } = app.game;
  return {
    app,
    session,
    connections,
    deliver,
    tiles: () => session.timeline.value.board.tiles.join(""),
    solve: () => {
      session.solve();
      deliver();
    },
  };
}

/** Two moves from the goal: LL. */
export const NEAR = "#board=1,2,3/4,5,6/0,7,8";

/** A page whose solver says only what the test tells it to. */
export function scriptedApp(link) {
  const solver = {
    job: undefined,
    run(job) {
      this.job = job;
      return () => {
        if (this.job === job) this.job = undefined;
      };
    },
  };
  const app = new App({
    solver,
    settings: new Settings(memoryStore()),
    storage: memoryStorage(),
    seed: () => 1,
  });
  const { session } = app.game;
  openLink(app, link);
  let milliseconds = 0;
  return {
    app,
    session,
    solver,
    status: () => session.status.value,
    /** Reports an answer after this much more work. */
    find(moves, lowerBound, work = 250) {
      milliseconds += work;
      const finished = moves.length === lowerBound;
      solver.job.onProgress({ report: { moves, lowerBound }, finished, milliseconds });
    },
  };
}

/** Another page, opened on what this one would have stored. */
export function reloaded(app) {
  const page = openApp();
  const { link, state } = JSON.parse(JSON.stringify(visitOf(app.scene())));
  openLink(page.app, link, state);
  return page;
}

/** The goal of the remedy that exchanges the last two tiles, if the board cannot be solved. */
export function exchangedGoalOf(app) {
  const { board, goal } = app.game.session.timeline.value;
  return reader.diagnose(board, goal)?.exchangedGoal;
}
