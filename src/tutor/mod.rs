//! Solves a puzzle by a method that a person can learn: row by row, in stages.
//!
//! Each stage places one tile, a pair, or the last three tiles. `docs/design/tutor.md` explains the
//! method.
//!
//! ```
//! use slidepath::{Puzzle, tutor};
//!
//! let puzzle = Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
//! let solution = tutor::solve(&puzzle);
//! let stages = solution.stages().unwrap_or_default().iter().map(|stage| &stage.tiles[..]);
//! assert!(stages.eq([&[1][..], &[2, 3], &[4, 7], &[5, 6, 8]]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
#[cfg(feature = "unstable")]
mod fewest;
mod lesson;
mod order;
#[cfg(feature = "unstable")]
mod splits;

use lesson::Lesson;

use crate::puzzle::Puzzle;
use crate::solve::{Solution, Solver, Stage};

/// What the page needs to teach and to review by stage. It is not supported, and may change in any
/// release.
#[cfg(feature = "unstable")]
pub mod teaching {
    pub use super::aim::{Aim, Task, Technique};
    pub use super::lesson::Lesson;
    pub use super::splits::{Split, Splits};
}

/// Solves the puzzle by placing the tiles row by row, and the last two rows column by column. A
/// placed tile never moves again. The solution has [stages](Solution::stages), and is seldom the
/// shortest.
///
/// The method does not apply to a [variant](Puzzle::is_variant), which gets the solver's first
/// answer instead, with no stages.
pub fn solve(puzzle: &Puzzle) -> Solution {
    if puzzle.is_variant() {
        return Solver::default().search(puzzle).solution();
    }
    let mut lesson = Lesson::new(puzzle);
    let mut moves = Vec::new();
    let empty = |tiles| Stage { tiles, length: 0 };
    let mut stages: Vec<Stage> = lesson.tiles_by_stage().map(empty).collect();
    while let Some(aim) = lesson.aim() {
        let stage = &mut stages[lesson.stages_done()];
        let made = lesson.follow(&aim);
        stage.length += made.len();
        moves.extend(made);
    }
    Solution::in_stages(puzzle, moves, stages)
}
