/** Returns a function that starts a wasm module. It downloads the module once, or again after a failure. */
export function loaderOf(
  init: (source: { module_or_path: BufferSource }) => Promise<unknown>,
  url: string,
): () => Promise<void> {
  let loading: Promise<void> | undefined;
  async function load(): Promise<void> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Streaming compilation would fail on hosts that serve wasm under the wrong media type.
    await init({ module_or_path: await response.arrayBuffer() });
  }
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
