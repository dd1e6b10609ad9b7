//! The module for entering a puzzle. It parses text, checks variants, explains an unsolvable board,
//! draws a picture's grid, and infers the moves that the camera missed on a watched board.

mod answers;
mod boards;
mod diagnosis;
mod grid;
mod request;
mod variants;
mod watching;
