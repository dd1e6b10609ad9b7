// The static file server behind `slidepath-web`. It listens only on the loopback interface.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const HOST = "127.0.0.1";
export const USUAL_PORT = 4173;

export interface Server {
  /** The address of the served folder, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

/**
 * Serves a folder. Port 0 means any free port. With no port, it takes the first free port from
 * `USUAL_PORT` up. The port should seldom change, because the browser stores the page's settings
 * and pictures by origin.
 */
export async function serve(folder: string, port?: number): Promise<Server> {
  // With `dev`, sirv looks files up for each request, so that it also serves a later build.
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    }
    // sirv throws on a range that ends before it starts, and the page asks for no ranges.
    delete request.headers.range;
    response.setHeader("Cache-Control", "no-cache").setHeader("X-Content-Type-Options", "nosniff");
    serveFile(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  });
  for (let candidate = port ?? USUAL_PORT; !server.listening; candidate++) {
    await once(server.listen(candidate, HOST), "listening").catch((error) => {
      if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    });
  }
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Parses a port number. Returns undefined if the text is missing or empty. */
export function readPort(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new Error(`the port must be a number from 0 to 65535, not "${text}"`);
  }
  return Number(text);
}
