//! Reduces a board with a *pocket*, one extra cell beside a full rectangle, to the rectangle alone.
//!
//! A pocket has one neighbour, so a blank that enters it can only leave by undoing that move. A
//! shortest solution therefore uses the pocket in its first move or its last, or not at all, and
//! all its other moves solve a puzzle without walls.

use super::Variant;
use crate::puzzle::{Cell, Move, Size};

/// A variant without walls, and the moves that turn its solutions into those of a larger board.
pub struct Rectangle {
    pub variant: Variant,
    /// The move that takes the blank out of the pocket, if it starts there.
    pub first: Option<Move>,
    /// The move that takes the blank into the pocket, if it ends there.
    pub last: Option<Move>,
}

impl Variant {
    /// Returns the puzzle on the rectangle, if the open cells are a rectangle and at most a pocket.
    /// With a pocket, the goal must say where the blank ends. The variant must be solvable.
    pub fn rectangle(&self) -> Option<Rectangle> {
        let (pockets, cells): (Vec<Cell>, Vec<Cell>) =
            self.open_cells().partition(|&cell| self.moves(cell).count() == 1);
        let size = self.size_of_rectangle(&cells)?;

        let (mut start, mut goal) = (self.start.clone(), self.goal.clone());
        let (mut first, mut last) = (None, None);
        match pockets[..] {
            [] => {}
            [pocket] if goal.contains(&Variant::BLANK) => {
                let (out, mouth) = self.moves(pocket).next()?;
                if start[pocket] == Variant::BLANK {
                    start.swap(pocket, mouth);
                    first = Some(out);
                }
                if goal[pocket] == Variant::BLANK {
                    goal.swap(pocket, mouth);
                    last = Some(out.opposite());
                }
            }
            _ => return None,
        }
        let variant = Variant {
            size,
            start: cells.iter().map(|&cell| start[cell]).collect(),
            goal: cells.iter().map(|&cell| goal[cell]).collect(),
            blank: cells.iter().position(|&cell| start[cell] == Variant::BLANK)?,
            names: self.names.clone(),
        };
        Some(Rectangle { variant, first, last })
    }

    /// Returns the size of the rectangle that these cells fill, if they do. They must be in order.
    fn size_of_rectangle(&self, cells: &[Cell]) -> Option<Size> {
        let (top, left) = self.size.row_and_column(*cells.first()?);
        let (bottom, right) = self.size.row_and_column(*cells.last()?);
        let size = Size::new((right + 1).checked_sub(left)?, bottom + 1 - top).ok()?;
        let is_inside = |&cell: &Cell| (left..=right).contains(&self.size.row_and_column(cell).1);
        (cells.len() == size.cells() && cells.iter().all(is_inside)).then_some(size)
    }
}
