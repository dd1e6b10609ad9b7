//! The dimensions of a board, and the geometry of its cells: rows, columns, neighbours and
//! distances.

use std::fmt;

use super::{Axis, BoardError, Move};

/// A position on the board, counted row by row from 0 at the top left.
pub type Cell = usize;

/// The width and height of a board, each from 2 to 32. Written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side that a board may have.
    pub const MIN_SIDE: usize = 2;
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 32;

    /// Fails when a side is below 2 or above 32.
    pub fn new(width: usize, height: usize) -> Result<Size, BoardError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(BoardError::SideOutOfRange { width, height })
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The number of cells, including the blank's.
    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn transposed(self) -> Size {
        Size { width: self.height, height: self.width }
    }

    pub(crate) fn row_and_column(self, cell: Cell) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    /// Returns a cell's coordinate along an axis: its row for the vertical axis, and its column for
    /// the horizontal axis.
    pub(crate) fn along(self, axis: Axis, cell: Cell) -> usize {
        let (row, column) = self.row_and_column(cell);
        if axis == Axis::Vertical { row } else { column }
    }

    /// Returns the Manhattan distance between two cells.
    pub(crate) fn steps_between(self, a: Cell, b: Cell) -> usize {
        let (row_a, column_a) = self.row_and_column(a);
        let (row_b, column_b) = self.row_and_column(b);
        row_a.abs_diff(row_b) + column_a.abs_diff(column_b)
    }

    /// Returns the adjacent cell in a direction, or `None` at the edge of the board.
    pub(crate) fn neighbour(self, cell: Cell, direction: Move) -> Option<Cell> {
        let width = self.width();
        match direction {
            Move::Up => cell.checked_sub(width),
            Move::Down => (cell + width < self.cells()).then_some(cell + width),
            Move::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Move::Right => (!(cell + 1).is_multiple_of(width)).then_some(cell + 1),
        }
    }

    /// Returns the cell whose tile a move slides into the blank, which is also the blank's next
    /// cell. Returns `None` if the move is illegal.
    pub(crate) fn source(self, blank: Cell, slide: Move) -> Option<Cell> {
        self.neighbour(blank, slide.opposite())
    }

    /// Iterates over the legal moves with the blank on this cell, each with its
    /// [source](Self::source).
    pub(crate) fn moves(self, blank: Cell) -> impl Iterator<Item = (Move, Cell)> {
        Move::ALL.into_iter().filter_map(move |slide| Some((slide, self.source(blank, slide)?)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
