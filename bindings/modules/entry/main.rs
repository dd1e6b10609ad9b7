//! The module for entering a puzzle: it reads text, checks variants, explains an unsolvable board,
//! draws a picture's grid, and catches up with a watched board.

mod answers;
mod boards;
mod diagnosis;
mod grid;
mod request;
mod variants;
mod watching;
