// Re-exports the `rules` wasm module: boards, moves, goals and links, from the Rust core.
// Its functions can be called once `loadCore` (load.ts) has resolved.

export * from "../../bindings/pkg/rules.js";
