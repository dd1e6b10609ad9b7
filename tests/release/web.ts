// The tests of the installed `slidepath-web` command. npm.test.ts runs them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { attempt, run, USERS_ENV } from "./outside";
import { eventually, press, textOf } from "./tab";

/** Tests `slidepath-web`, and the page that it serves, in a project where it is installed. */
export function testWebCommand(project, open) {
  const command = join(project, "node_modules/.bin/slidepath-web");
  let url = "";
  beforeAll(async () => {
    const server = spawn(command, { env: { ...USERS_ENV, PORT: "0" } });
    [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    return () => server.kill();
  });

  test("slidepath-web explains itself, and what it refuses", async () => {
    expect(await run(project, [command, "--help"])).toContain("--port");
    for (const [args, message] of [
      [["--port", "http"], "from 0 to 65535"],
      [["--port", new URL(url).port], "already in use"],
      [["--colour"], "--colour"],
    ]) {
      const { status, err } = await attempt(project, [command, ...args], { PORT: "0" });
      expect([status, err]).toEqual([2, expect.stringContaining(message)]);
    }
  });

  test("slidepath-web gives each file its media type", async () => {
    const site = readdirSync(join(project, "node_modules/slidepath/dist"), { recursive: true });
    const types = {};
    for (const file of site.filter(extname)) {
      const response = await fetch(url + file, { method: "HEAD" });
      expect(response.status).toBe(200);
      types[extname(file)] = response.headers.get("Content-Type").split(";")[0];
    }
    expect(types).toMatchObject({ ".js": "text/javascript", ".wasm": "application/wasm" });
    // A network's weights are plain bytes, and have no type of their own.
    const untyped = Object.keys(types).filter((key) => types[key] === "application/octet-stream");
    expect(untyped).toEqual([".bin"]);
  });

  test.each(["missing.js", "assets/", "..%2fpackage.json", "..%5cpackage.json", "%", "%00"])(
    "slidepath-web has nothing at /%s",
    async (path) => expect((await fetch(url + path)).status).toBe(404),
  );

  test("slidepath-web refuses a POST, and outlives a backward range", async () => {
    expect((await fetch(url, { method: "POST" })).status).toBe(405);
    const { status, headers } = await fetch(url, { headers: { Range: "bytes=5-2" } });
    expect([status, headers.get("Cache-Control")]).toEqual([200, "no-cache"]);
  });

  test("slidepath-web serves a page that solves a 4x4 in a worker", async () => {
    const tab = await open(`${url}#board=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12`);
    await press(tab, "Solve");
    await eventually(() => textOf(tab, '[role="status"]')).toMatch(/15 moves.*shortest possible/);
  });
}
