//! A first solution for a board with walls.

use crate::puzzle::{Cell, Move, Variant};

pub fn answer(_variant: &Variant, _target: &[Cell]) -> Vec<Move> {
    todo!()
}
