// Runs the benchmarks' wasm build under Node, whose engine is also Chrome's.

import { readFileSync } from "node:fs";
import { join } from "node:path";

interface Benchmarks {
  initSync(source: { module: BufferSource }): { memory: WebAssembly.Memory };
  run(names: string[]): void;
}

const built = (file: string): URL => new URL(`../../target/bench-pkg/${file}`, import.meta.url);

function published(file: string): Uint8Array | undefined {
  const folder = process.env.SLIDEPATH_DATA;
  return folder ? readFileSync(join(folder, file)) : undefined;
}

Object.assign(globalThis, { published });

// On a busy machine, the process's own processor time is a steadier clock.
if (process.env.SLIDEPATH_CPU_TIME) {
  performance.now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}

const benchmarks: Benchmarks = await import(built("bench_wasm.js").href);
const { memory } = benchmarks.initSync({ module: readFileSync(built("bench_wasm_bg.wasm")) });
benchmarks.run(process.argv.slice(2));
console.log(`\npeak wasm memory: ${Math.round(memory.buffer.byteLength / 1e6)} MB`);
