//! The `entry` wasm module, for entering a puzzle. It parses text, checks variants, explains an
//! unsolvable board, computes a picture's grid, and infers the moves that the camera missed on a
//! watched board. The npm package also uses it to parse its arguments.

mod answers;
mod boards;
mod diagnosis;
mod grid;
mod request;
mod variants;
mod watching;
