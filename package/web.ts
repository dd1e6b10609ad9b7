#!/usr/bin/env node
// The `slidepath-web` command: serves the built page on this computer, through server.ts.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { readPort, serve, USUAL_PORT } from "./server.ts";

const HELP = `Serves the Slidepath page, to this computer only.

Usage: slidepath-web [--port N]

Options:
  -p, --port N  0 is any free port [default: $PORT, or the first free one from ${USUAL_PORT}]
  -h, --help    Print help`;

/** The built page, relative to lib/web.js, which this file becomes. */
const SITE = "../dist";

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);
  const port = readPort(values.port ?? process.env.PORT);
  const { url } = await serve(fileURLToPath(new URL(SITE, import.meta.url)), port);
  console.log(`Slidepath is at ${url} (Ctrl+C stops it)`);
}

main().catch((error: Error) => {
  console.error(`slidepath-web: ${error.message}`);
  process.exitCode = 2;
});
