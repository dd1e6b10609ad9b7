//! [`Solution`], the result of every search: moves, together with a proven lower bound.

use super::tableless::Tableless;
use crate::puzzle::{Layout, Metric, Move, Puzzle, Tile};

/// Moves that reach the goal, and how much is proven about them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "unstable", serde(rename_all = "camelCase"))]
pub struct Solution {
    #[cfg_attr(feature = "unstable", serde(serialize_with = "crate::notation::serialize_moves"))]
    #[cfg_attr(feature = "unstable", tsify(type = "string"))]
    moves: Vec<Move>,
    metric: Metric,
    length: usize,
    pub(super) lower_bound: usize,
    #[cfg_attr(feature = "unstable", serde(skip))]
    stages: Option<Vec<Stage>>,
}

/// A part of a solution by the human method, which puts some tiles in their final places.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stage {
    /// The tiles that the stage places.
    pub tiles: Vec<Tile>,
    /// The number of single moves in the stage, whatever the puzzle's metric.
    pub length: usize,
}

impl Solution {
    pub(super) fn new(moves: Vec<Move>, metric: Metric, lower_bound: usize) -> Solution {
        Solution { length: metric.length(&moves), moves, metric, lower_bound, stages: None }
    }

    /// Wraps a solution by the human method. Its lower bound is the tableless heuristic of the
    /// start.
    pub(crate) fn in_stages(puzzle: &Puzzle, moves: Vec<Move>, stages: Vec<Stage>) -> Solution {
        let (layout, metric) = (Layout::new(puzzle.start(), puzzle.goal()), puzzle.metric());
        let lower_bound = Tableless::new(layout, metric, 0).lower_bound();
        Solution { stages: Some(stages), ..Solution::new(moves, metric, lower_bound) }
    }

    /// Wraps moves that are known to be a shortest solution.
    pub(super) fn shortest(moves: Vec<Move>, metric: Metric) -> Solution {
        let lower_bound = metric.length(&moves);
        Solution::new(moves, metric, lower_bound)
    }

    /// The way each tile slides, one tile at a time in either metric.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The puzzle's metric, which the length and the lower bound are counted in.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The number of moves, counted in the solution's metric.
    pub fn length(&self) -> usize {
        self.length
    }

    /// No solution has a smaller length than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Returns the stages of a solution from [`tutor::solve`](crate::tutor::solve), and `None` for
    /// any other solution.
    pub fn stages(&self) -> Option<&[Stage]> {
        self.stages.as_deref()
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.length == self.lower_bound
    }
}
