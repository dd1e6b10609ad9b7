use crate::puzzle::Move;

/// Moves that reach the goal, and how much is proven about them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub struct Solution {
    #[cfg_attr(feature = "typescript", serde(serialize_with = "crate::notation::serialize_moves"))]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub(super) moves: Vec<Move>,
    pub(super) lower_bound: usize,
}

impl Solution {
    /// The way each tile slides.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// No solution has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() == self.lower_bound
    }
}
