// Runs every dynamic `import()` of the built site, in place of Vite's helper (see
// tools/build/imports.ts).
//
// Chromium remembers a failed import until the page is reloaded, and Vite's helper never asks for a
// style sheet twice. So the files are first downloaded into the browser's cache with `fetch`, which
// can be retried, and are imported only once they have all arrived.

import { DownloadError, download, loadOnce } from "../core/download";

const loaders = new Map<string, () => Promise<unknown>>();

function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = (event) => {
      link.remove();
      reject(new DownloadError(event));
    };
    document.head.append(link);
  });
}

async function loadFile(url: string): Promise<unknown> {
  const firstDownload = document.querySelectorAll<HTMLLinkElement & HTMLScriptElement>(
    "link, script",
  );
  if (!loaders.has(url) && [...firstDownload].some(({ href, src }) => url === (href ?? src)))
    return;
  const load =
    loaders.get(url) ?? loadOnce(() => (url.endsWith(".css") ? addStyleSheet(url) : download(url)));
  loaders.set(url, load);
  return load();
}

/**
 * Imports a module once its `files`, which are relative to `base`, have loaded. Vite sets the name
 * and the parameters.
 */
export async function __vitePreload<Module>(
  importModule: () => Promise<Module>,
  files: string[] = [],
  base?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => loadFile(new URL(file, base).href)));
  try {
    return await importModule();
  } catch (error) {
    // `import()` reports a network failure as a TypeError.
    throw error instanceof TypeError ? new DownloadError(error) : error;
  }
}
