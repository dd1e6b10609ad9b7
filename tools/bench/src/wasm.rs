//! The benchmarks as a wasm module, which `wasm.ts` runs.

pub use slidepath_bench::run;
