// Serves the built site for the browser tests. It is served from a subfolder, to check that the
// page does not assume that it is at the root of its host.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../package/server.ts";
import { copyFolder } from "../build/files.ts";
import { SITE_FOLDER } from "../build/site.ts";

const SUB_FOLDER = "some/folder/";

/**
 * Playwright's global set-up, which returns its tear-down. It serves a copy of
 * dist/, so that a build made meanwhile cannot change the page under test.
 */
export default async function serveTestSite(): Promise<() => Promise<void>> {
  const root = mkdtempSync(join(tmpdir(), "slidepath-site-"));
  copyFolder(SITE_FOLDER, join(root, SUB_FOLDER));
  const server = await serve(root, 0);
  process.env.SLIDEPATH_TEST_SITE = server.url + SUB_FOLDER;
  return async () => {
    await server.close();
    rmSync(root, { recursive: true });
  };
}
