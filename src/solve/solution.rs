use crate::puzzle::{Metric, Move};

/// Moves that reach the goal, and how much is proven about them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub struct Solution {
    #[cfg_attr(feature = "typescript", serde(serialize_with = "crate::notation::serialize_moves"))]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    moves: Vec<Move>,
    metric: Metric,
    length: usize,
    pub(super) lower_bound: usize,
}

impl Solution {
    pub(super) fn new(moves: Vec<Move>, metric: Metric, lower_bound: usize) -> Solution {
        Solution { length: metric.length(&moves), moves, metric, lower_bound }
    }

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

    /// How many moves of its metric it takes.
    pub fn length(&self) -> usize {
        self.length
    }

    /// No solution has a smaller length than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.length == self.lower_bound
    }
}
