import type { Connect, Reply } from "./protocol";

/** Each connection is a fresh worker that runs the given build of the core. */
export function connectToWorker(core: WebAssembly.Module): Connect {
  return (onReply, onCrash) => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash(event.message ?? "");
    };
    worker.postMessage(core);
    return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
  };
}
