//! The rules: sizes, boards, moves, goals, solvability and shuffling.

mod board;
mod goal;
mod layout;
mod moves;
mod shuffle;
mod size;
mod solvable;
mod symmetry;

pub use board::{BLANK, Board, BoardError, Tile, tile_name};
pub use goal::Goal;
pub use layout::{Canonical, Layout};
pub use moves::{IllegalMove, Move};
pub use shuffle::Shuffler;
pub use size::{Cell, Size};
pub use solvable::{Parity, Puzzle, PuzzleError};
pub use symmetry::Symmetry;
