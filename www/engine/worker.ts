import { initSync } from "../core";
import type { Request } from "./protocol";
import { serve } from "./service";

/** Yields through a channel, since nested timers are each delayed by 4 ms. */
function defer(task: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(undefined);
}

// The first message is the compiled core, and every later one is a request.
self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const handle = serve((reply) => self.postMessage(reply), defer);
  self.onmessage = ({ data: request }: MessageEvent<Request>) => handle(request);
};
