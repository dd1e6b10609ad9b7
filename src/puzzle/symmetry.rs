//! The rotations and reflections of a board.
//!
//! Turning both the start and the goal leaves a puzzle's distance unchanged. The solvers use this
//! to share one table between puzzles or patterns that are mirror images.

use super::{Axis, Cell, Move, Size};

/// One of the eight ways to rotate or reflect a board. The flips apply first, then the
/// transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Swaps top and bottom.
    flip_rows: bool,
    /// Swaps left and right.
    flip_columns: bool,
    /// Turns rows into columns.
    transpose: bool,
}

impl Symmetry {
    pub const IDENTITY: Symmetry =
        Symmetry { flip_rows: false, flip_columns: false, transpose: false };
    pub const TRANSPOSE: Symmetry = Symmetry { transpose: true, ..Symmetry::IDENTITY };

    /// Iterates over all eight symmetries, starting with the identity.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|n| Symmetry {
            flip_rows: n & 1 != 0,
            flip_columns: n & 2 != 0,
            transpose: n & 4 != 0,
        })
    }

    /// Returns the size of the turned board.
    pub fn size(self, size: Size) -> Size {
        if self.transpose { size.transposed() } else { size }
    }

    /// Returns the axis on the turned board that corresponds to `axis`.
    #[inline]
    pub fn axis(self, axis: Axis) -> Axis {
        axis.turned(self.transpose.into())
    }

    /// Returns where a cell lands on the turned board. `size` is the size before turning.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let (row, column) = size.row_and_column(cell);
        let row = if self.flip_rows { size.height() - 1 - row } else { row };
        let column = if self.flip_columns { size.width() - 1 - column } else { column };
        if self.transpose { column * size.height() + row } else { row * size.width() + column }
    }

    /// Translates a move on the turned board back into the move on the original.
    pub fn undo(self, turned: Move) -> Move {
        let slide = Move::ALL[turned as usize ^ if self.transpose { 2 } else { 0 }];
        let flipped = if slide.is_vertical() { self.flip_rows } else { self.flip_columns };
        if flipped { slide.opposite() } else { slide }
    }
}
