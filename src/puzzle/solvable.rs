//! [`Puzzle`], a start and a goal that are known to be solvable, and the parity test that decides
//! this for ordinary boards. Solvability is checked once, at construction, so no solver checks
//! again.

use super::{Board, Layout, Metric, Size, obstacle_between};

/// A start, a goal that it can reach, and the metric in which solutions are measured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Board,
    goal: Board,
    metric: Metric,
}

/// Why two boards do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PuzzleError {
    #[error("the board is {start}, but the goal is {goal}")]
    SizeMismatch { start: Size, goal: Size },
    #[error("two tiles would have to trade places, which sliding can never do")]
    Unsolvable,
    /// The goal of a labelled board is out of reach.
    #[error("{reason}")]
    Obstructed { reason: String },
    /// The labels of the two boards do not belong together, or are past a limit.
    #[error("{reason}")]
    LabelMismatch { reason: String },
}

impl Puzzle {
    /// Pairs a start with a goal. Fails if their sizes differ, if their labels do not match, or if
    /// no moves lead from the start to the goal.
    pub fn new(start: Board, goal: Board) -> Result<Puzzle, PuzzleError> {
        let has_labels = start.is_labelled() || goal.is_labelled();
        if !has_labels || start.size() != goal.size() {
            return Puzzle::ordinary(start, goal);
        }
        match obstacle_between(&start, &goal) {
            Ok(None) => Ok(Puzzle { start, goal, metric: Metric::Single }),
            Ok(Some(obstacle)) => Err(PuzzleError::Obstructed { reason: obstacle.to_string() }),
            Err(mismatch) => Err(PuzzleError::LabelMismatch { reason: mismatch.to_string() }),
        }
    }

    /// Like `new`, for boards without labels. The wasm module that the page loads first calls this
    /// in place of `new`, so that the code for variants stays out of that download.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn ordinary(start: Board, goal: Board) -> Result<Puzzle, PuzzleError> {
        if start.size() != goal.size() {
            return Err(PuzzleError::SizeMismatch { start: start.size(), goal: goal.size() });
        }
        if !Parity::between(&start, &goal).is_solvable() {
            return Err(PuzzleError::Unsolvable);
        }
        Ok(Puzzle { start, goal, metric: Metric::Single })
    }

    /// Returns the same puzzle, measured in another metric. The default is [`Metric::Single`].
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Puzzle {
        Puzzle { metric, ..self }
    }

    /// Whether the puzzle has identical tiles, walls or a partial goal.
    pub fn is_variant(&self) -> bool {
        self.start.is_labelled() || self.goal.is_labelled()
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The board to solve.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }
}

/// The two counts that decide whether a goal can be reached.
///
/// Both counts are 0 at the goal, and every move changes each by one, since it swaps two cells and
/// moves the blank a step. So on a solvable board they are both even or both odd. The converse also
/// holds: every such board is solvable (Johnson and Story, 1879).
pub struct Parity {
    /// The fewest exchanges of two cells' contents, the blank included, that give the goal.
    pub exchanges: usize,
    /// The Manhattan distance from the blank to its home.
    pub blank_steps: usize,
}

impl Parity {
    /// Computes the counts for a start and a goal, which must have the same size.
    pub fn between(start: &Board, goal: &Board) -> Parity {
        Parity::of(&Layout::new(start, goal))
    }

    /// Computes the counts for a layout, by swapping each tile straight to its home.
    pub fn of(layout: &Layout) -> Parity {
        let mut homes = layout.homes.clone();
        let mut exchanges = 0;
        for cell in 0..homes.len() {
            while usize::from(homes[cell]) != cell {
                let home = usize::from(homes[cell]);
                homes.swap(cell, home);
                exchanges += 1;
            }
        }
        let blank_steps = layout.size.steps_between(layout.blank, layout.blank_home());
        Parity { exchanges, blank_steps }
    }

    pub fn is_solvable(&self) -> bool {
        self.exchanges % 2 == self.blank_steps % 2
    }
}
