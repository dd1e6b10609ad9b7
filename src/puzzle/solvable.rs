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
    /// Fails when the sizes differ, or when no moves lead from the start to the goal.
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

    /// Like `new`, for boards without labels. The page's first download calls this, and so leaves
    /// out the code for variants.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn ordinary(start: Board, goal: Board) -> Result<Puzzle, PuzzleError> {
        if start.size() != goal.size() {
            return Err(PuzzleError::SizeMismatch { start: start.size(), goal: goal.size() });
        }
        Parity::between(&start, &goal)
            .is_solvable()
            .then_some(Puzzle { start, goal, metric: Metric::Single })
            .ok_or(PuzzleError::Unsolvable)
    }

    /// The same puzzle in another metric. A new one counts single moves.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Puzzle {
        Puzzle { metric, ..self }
    }

    /// Whether it has identical tiles, walls or a partial goal.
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
/// Every move is one exchange and one step of the blank, so the counts are both even or both odd
/// on any board that moves lead to. All such boards are reached (Johnson and Story, 1879).
pub struct Parity {
    /// The fewest exchanges of two cells' contents, the blank included, that give the goal.
    pub exchanges: usize,
    /// How far the blank is from its home.
    pub blank_steps: usize,
}

impl Parity {
    /// The boards must be of one size.
    pub fn between(start: &Board, goal: &Board) -> Parity {
        Parity::of(&Layout::new(start, goal))
    }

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
