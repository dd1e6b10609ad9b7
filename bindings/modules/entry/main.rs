//! The module for entering a puzzle: it reads text, and draws a picture's grid.

mod answers;
mod boards;
mod grid;
mod request;
