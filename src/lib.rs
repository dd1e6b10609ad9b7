//! Shortest solutions to sliding-tile puzzles, from 2x2 to 32x32.
//!
//! A [`Puzzle`] pairs a start [`Board`] with a [`Goal`] that the board can reach. A [`Solver`]
//! returns a [`Solution`], which says whether it is proven shortest. The last argument of
//! [`Solver::solve`] is a closure that returns true when the search should stop.
//!
//! ```
//! use slidepath::{Board, Goal, Puzzle, Solver};
//!
//! let mut board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let goal = Goal::BlankLast.board(board.size())?;
//! let puzzle = Puzzle::new(board.clone(), goal)?;
//!
//! let solution = Solver::default().solve(&puzzle, || false);
//! assert_eq!(solution.moves().len(), 31);
//! assert!(solution.is_shortest());
//!
//! board.play(solution.moves())?;
//! assert_eq!(board.to_string(), "1 2 3/4 5 6/7 8 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Large boards
//!
//! The solver finds a first solution at once, and then searches for shorter ones. Above 16 cells,
//! proving a solution shortest may take too long, so give a deadline. To show progress or to use
//! several threads, step a [`Search`] yourself. Reuse one solver for many puzzles, because it
//! caches the tables that it builds.
//!
//! ```
//! use std::time::{Duration, Instant};
//! use slidepath::{Goal, Puzzle, Size, Solver};
//!
//! let size = Size::new(7, 7)?;
//! let puzzle = Puzzle::new(Goal::BlankFirst.board(size)?, Goal::BlankLast.board(size)?)?;
//!
//! let deadline = Instant::now() + Duration::from_millis(20);
//! let solution = Solver::default().solve(&puzzle, || Instant::now() >= deadline);
//! assert!(solution.lower_bound() <= solution.moves().len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Games
//!
//! [`coach::deal`] makes a board at an exact distance from the goal, and [`coach::hint`] gives the
//! best move on it.
//!
//! ```
//! use slidepath::{Goal, Puzzle, Size, Solver, coach};
//!
//! let goal = Goal::BlankLast.board(Size::new(4, 4)?)?;
//! let seed = 7;
//! let board = coach::deal(&goal, 20, seed)?;
//!
//! let hint = coach::hint(&Solver::default(), &Puzzle::new(board, goal)?, || false);
//! assert_eq!(hint.found, 20);
//! println!("slide a tile {:?}", hint.next.unwrap().direction);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Errors
//!
//! Boards and puzzles are validated when they are constructed, so solving cannot fail.
//!
//! ```
//! use slidepath::{Board, Puzzle, PuzzleError};
//!
//! let error = "1 2 3/4 5 6/5 8 0".parse::<Board>().unwrap_err();
//! assert_eq!(error.to_string(), "line 1: 5 appears twice and 7 is missing");
//!
//! let puzzle = Puzzle::new("2 1/3 0".parse()?, "1 2/3 0".parse()?);
//! assert_eq!(puzzle, Err(PuzzleError::Unsolvable));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Modules
//!
//! - [`notation`] parses and writes boards, moves and links.
//! - [`picture`] reads boards from images.
//! - [`coach`] reviews games and gives hints.
//! - [`tutor`] solves by a method that a person can learn.
//! - [`complete`] queries the tables that hold every position of a small board.
//! - [`answer`] holds the results that the command and the npm package report.
//!
//! # Features
//!
//! - `cli`, the default, builds the `slidepath` command. The library needs no feature, so depend on
//!   it with `default-features = false`.
//! - `serde` lets an [`Answer`](answer::Answer) be serialized.
//! - `unstable` exports items that only this repository's bindings and tools need. They may change
//!   in any release.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Many private helpers serve only the items behind `unstable`. Rather than gate each of them, we
// look for dead code in the build that has the feature, which is the one that is linted.
#![cfg_attr(not(feature = "unstable"), allow(dead_code))]

pub mod answer;
pub mod coach;
mod lock;
pub mod notation;
pub mod picture;
mod puzzle;
mod solve;
mod table;
pub mod tutor;

pub use notation::{ReadError, SettingError};
pub use puzzle::{
    Board, BoardError, Cell, Goal, IllegalMove, Label, LabelError, Metric, Move, Puzzle,
    PuzzleError, Run, Shuffler, Size, Tile,
};
pub use solve::{
    Diagnosis, NearGoal, Prover, Search, Solution, Solver, Stage, Step, Strategy, complete,
};
// The command does not turn `unstable` on, because that would make it depend on wasm-bindgen.
#[cfg(any(feature = "cli", feature = "unstable"))]
#[doc(hidden)]
pub use table::has_spare_memory;

/// Why a variant cannot be solved, as data that the page words in each language. It is not
/// supported, and may change in any release.
#[cfg(feature = "unstable")]
pub mod reasons {
    pub use crate::puzzle::{Mismatch, Obstacle, obstacle_between};
}

/// Supplies the beam's networks to a wasm module, which leaves their weights out. It is not
/// supported, and may change in any release.
#[cfg(feature = "unstable")]
pub mod networks {
    pub use crate::solve::learned::{install_weights, missing_weights};
}

/// What the tuner of the beam's weights needs. It is not supported, and may change in any release.
#[cfg(feature = "unstable")]
pub mod tuning {
    pub use crate::solve::learned::{
        CEILING, Example, Halves, LARGEST_OUTPUT, Network, NetworkRun,
    };
    pub use crate::solve::{Features, TrainingRun, Weights};
}
