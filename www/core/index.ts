/** The rules of the puzzle, from the Rust core. Usable once `loadCore` has resolved. */
export * from "../../bindings/pkg/rules.js";
