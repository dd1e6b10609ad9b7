//! The rules of the puzzle: sizes, boards, moves, metrics, goals, solvability and shuffling.
//!
//! Every other module builds on this one, which contains no solver. Callers describe a problem with
//! a [`Board`] and a [`Puzzle`]. The solvers work on a [`Layout`], in which each tile is named by
//! its home cell, or on a [`Variant`] if there are identical tiles, walls or a partial goal.

mod board;
mod goal;
mod labels;
mod layout;
mod metric;
mod moves;
mod shuffle;
mod size;
mod solvable;
mod symmetry;
mod variant;

pub use board::{BLANK, Board, BoardError, Tile, absent_tiles, missing_tiles};
pub use goal::Goal;
pub use labels::{Label, LabelError};
pub use layout::{Canonical, Layout};
pub use metric::{Metric, Run};
pub use moves::{Axis, IllegalMove, Move};
pub use shuffle::Shuffler;
pub use size::{Cell, Size};
pub use solvable::{Parity, Puzzle, PuzzleError};
pub use symmetry::Symmetry;
pub use variant::{Block, BlockKind, Class, PathTree, Rectangle, Variant, obstacle_between};
#[cfg(feature = "unstable")]
pub use variant::{Mismatch, Obstacle};
