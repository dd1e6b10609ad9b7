//! Axis-aligned geometry: axes, spans along an axis, and rectangles. Indexing by [`Axis`] and
//! [`End`] lets the readers handle rows and columns with the same code.

use std::ops::{Index, IndexMut};

use super::geometry::Vector;
use crate::puzzle::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// From left to right.
    X,
    /// From top to bottom.
    Y,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::X, Axis::Y];

    pub fn other(self) -> Axis {
        match self {
            Axis::X => Axis::Y,
            Axis::Y => Axis::X,
        }
    }

    /// The number of cells that a board has along this axis.
    pub fn cells(self, size: Size) -> usize {
        PerAxis { x: size.width(), y: size.height() }[self]
    }

    /// A cell's column (for `X`) or row (for `Y`).
    pub fn place_of(self, size: Size, cell: Cell) -> usize {
        let (row, column) = size.row_and_column(cell);
        PerAxis { x: column, y: row }[self]
    }
}

/// One end of an axis. `Start` is the left or the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    End,
}

impl End {
    pub const BOTH: [End; 2] = [End::Start, End::End];

    /// The sign of a step that leaves a span by this end.
    pub fn outwards(self) -> f32 {
        if self == End::Start { -1.0 } else { 1.0 }
    }
}

/// One of the four sides of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub axis: Axis,
    pub end: End,
}

impl Side {
    /// Left, right, top and bottom.
    pub const ALL: [Side; 4] = [
        Side { axis: Axis::X, end: End::Start },
        Side { axis: Axis::X, end: End::End },
        Side { axis: Axis::Y, end: End::Start },
        Side { axis: Axis::Y, end: End::End },
    ];

    /// The cells of the outermost row or column on this side of a board.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        let place = if self.end == End::Start { 0 } else { self.axis.cells(size) - 1 };
        (0..size.cells()).filter(|&cell| self.axis.place_of(size, cell) == place).collect()
    }
}

/// A value for each axis, which can be indexed by [`Axis`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerAxis<T> {
    pub x: T,
    pub y: T,
}

impl<T> PerAxis<T> {
    pub fn from_fn(mut value: impl FnMut(Axis) -> T) -> PerAxis<T> {
        PerAxis { x: value(Axis::X), y: value(Axis::Y) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> PerAxis<U> {
        PerAxis { x: change(self.x), y: change(self.y) }
    }
}

impl<T> Index<Axis> for PerAxis<T> {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        if axis == Axis::X { &self.x } else { &self.y }
    }
}

impl<T> IndexMut<Axis> for PerAxis<T> {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        if axis == Axis::X { &mut self.x } else { &mut self.y }
    }
}

/// A width and a height, in whole pixels.
pub type Extent = PerAxis<usize>;

/// A value for each end of an axis, which can be indexed by [`End`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerEnd {
    pub start: f32,
    pub end: f32,
}

impl PerEnd {
    pub const fn new(start: f32, end: f32) -> PerEnd {
        PerEnd { start, end }
    }

    pub fn from_fn(mut value: impl FnMut(End) -> f32) -> PerEnd {
        PerEnd::new(value(End::Start), value(End::End))
    }

    pub fn map(self, mut change: impl FnMut(f32) -> f32) -> PerEnd {
        PerEnd::new(change(self.start), change(self.end))
    }

    pub fn sum(self) -> f32 {
        self.start + self.end
    }
}

impl Index<End> for PerEnd {
    type Output = f32;

    fn index(&self, end: End) -> &f32 {
        if end == End::Start { &self.start } else { &self.end }
    }
}

impl IndexMut<End> for PerEnd {
    fn index_mut(&mut self, end: End) -> &mut f32 {
        if end == End::Start { &mut self.start } else { &mut self.end }
    }
}

/// Where something starts and ends along one axis, in pixels.
pub type Span = PerEnd;

impl Span {
    /// The span between two places that are given in either order.
    pub fn between(one: f32, other: f32) -> Span {
        Span::new(one.min(other), one.max(other))
    }

    pub fn length(self) -> f32 {
        self.end - self.start
    }

    /// Shrinks the span at each end by a fraction of its length. For example, 10 to 30 with shares
    /// of 0.25 and 0.5 becomes 15 to 20.
    pub fn inset(self, shares: PerEnd) -> Span {
        let length = self.length();
        Span::new(self.start + length * shares.start, self.end - length * shares.end)
    }

    /// Whether both ends are nearer than `distance` to those of the other span.
    pub fn is_near(self, other: Span, distance: f32) -> bool {
        End::BOTH.iter().all(|&end| (self[end] - other[end]).abs() < distance)
    }
}

/// An upright rectangle, in pixels.
pub type Rectangle = PerAxis<Span>;

impl Rectangle {
    /// The whole of a picture.
    pub fn covering(extent: Extent) -> Rectangle {
        extent.map(|length| Span::new(0.0, length as f32))
    }

    pub fn top_left(self) -> Vector {
        Vector::new(self.x.start, self.y.start)
    }

    /// The width over the height.
    pub fn aspect(self) -> f32 {
        self.x.length() / self.y.length()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sides_of_a_board_are_its_outer_columns_and_rows() {
        let cells = Side::ALL.map(|side| side.cells(Size::new(3, 2).unwrap()));
        assert_eq!(cells, [vec![0, 3], vec![2, 5], vec![0, 1, 2], vec![3, 4, 5]]);
    }

    #[test]
    fn a_span_is_inset_by_shares_of_its_length() {
        let span = Span::between(30.0, 10.0);
        assert_eq!(span.inset(PerEnd::new(0.25, 0.5)), Span::new(15.0, 20.0));
        assert!(span.is_near(Span::new(11.0, 29.0), 2.0));
        assert!(!span.is_near(Span::new(10.0, 33.0), 2.0));
    }

    #[test]
    fn a_rectangle_is_indexed_by_axis_and_end() {
        let mut rectangle = Rectangle::covering(Extent { x: 40, y: 30 });
        rectangle[Axis::X.other()][End::Start] = 10.0;
        assert_eq!((rectangle.top_left(), rectangle.aspect()), (Vector::new(0.0, 10.0), 2.0));
    }
}
