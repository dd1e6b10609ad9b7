// Downloads the site's own files, and tells a failed download apart from every other error.

/** A failed download. The page shows its own message, and keeps the browser's error as `cause`. */
export class DownloadError extends Error {
  override name = "DownloadError";

  constructor(cause: unknown) {
    super("a file could not be downloaded", { cause });
  }
}

/** Fetches a whole file. Throws a `DownloadError` if the connection or the server fails. */
export async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.arrayBuffer();
  } catch (error) {
    throw new DownloadError(error);
  }
}

/**
 * Memoizes `load`, so that all callers share one promise. After a failure, the next call retries.
 */
export function loadOnce<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let loading: Promise<Result> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/**
 * Returns a function that downloads and starts a wasm module, given wasm-bindgen's `init` for it.
 */
export function loaderOf(
  init: (source: { module_or_path: BufferSource }) => Promise<unknown>,
  url: string,
): () => Promise<void> {
  return loadOnce(async () => {
    // Streaming compilation would fail on hosts that serve wasm under the wrong media type.
    await init({ module_or_path: await download(url) });
  });
}
