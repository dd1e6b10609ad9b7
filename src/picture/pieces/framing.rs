//! Describes which part of the finished picture each piece shows. A game may crop the picture, and
//! its gaps and borders may cover some of each piece.

use super::cut::Pieces;
use crate::picture::raster::{Raster, squared_distance};
use crate::picture::shapes::{Axis, End, PerAxis, PerEnd, Rectangle, Side, Span};
use crate::puzzle::{Cell, Size};

/// A pixel counts as margin if its colour is within this distance of the top left pixel's.
const MARGIN_TOLERANCE: f32 = 10.0;

/// A guess at how the board was cut from the finished picture.
#[derive(Clone, Copy)]
pub struct Framing {
    /// The part of the finished picture that the whole board covers.
    pub board: Rectangle,
    /// The share of a cell that borders and gaps hide, at each end of each axis.
    hidden: PerAxis<PerEnd>,
}

impl Framing {
    /// Lists the framings to try: each whole outline, its crops to the board's shape, and the
    /// `parts` found in a screenshot. Each is listed twice, since the gaps between pieces may
    /// either cover some of the picture or push the pieces apart.
    pub fn likely(outlines: &[Rectangle], parts: Vec<Rectangle>, pieces: &Pieces) -> Vec<Framing> {
        // Seen at an angle, a board does not show its shape, but most pieces are square.
        let square = pieces.size.width() as f32 / pieces.size.height() as f32;
        let mut aspects = vec![square];
        aspects.extend(Some(pieces.aspect).filter(|seen| (seen / square - 1.0).abs() > 0.03));
        let mut boards = [outlines, &parts].concat();
        for aspect in aspects {
            boards.extend(outlines.iter().flat_map(|&outline| crops(outline, aspect)));
        }
        let covered = PerAxis::from_fn(|axis| {
            pieces.borders[axis].map(|border| border + pieces.gaps()[axis] / 2.0)
        });
        let framings = |board| [pieces.borders, covered].map(|hidden| Framing { board, hidden });
        boards.into_iter().flat_map(framings).collect()
    }

    /// The rectangle of the finished picture that the piece belonging on `cell` shows.
    pub fn home(&self, size: Size, cell: Cell) -> Rectangle {
        Rectangle::from_fn(|axis| {
            let (place, count) = (axis.place_of(size, cell) as f32, axis.cells(size) as f32);
            let around = PerEnd::new(place / count, (count - 1.0 - place) / count);
            self.board[axis].inset(around).inset(self.hidden[axis])
        })
    }

    /// Returns the framing after the board loses its outermost row or column on one side.
    pub fn without(self, size: Size, Side { axis, end }: Side) -> Framing {
        self.nudged(size, axis, Some(end), -end.outwards())
    }

    /// Refines the framing by coordinate descent: tries moving each edge by successively smaller
    /// steps, and keeps each change that lowers `cost`.
    pub fn adjusted(mut self, size: Size, cost: impl Fn(&Framing) -> f32) -> Framing {
        let mut least = cost(&self);
        for step in [0.06, 0.03, 0.015, 0.007] {
            for end in [Some(End::Start), Some(End::End), None] {
                for (axis, step) in
                    Axis::BOTH.into_iter().flat_map(|axis| [(axis, step), (axis, -step)])
                {
                    let moved = self.nudged(size, axis, end, step);
                    let cost = cost(&moved);
                    if cost < least {
                        self = moved;
                        least = cost;
                    }
                }
            }
        }
        self
    }

    /// Moves one end of the board by a share of a piece. Without an `end`, hides that much more of
    /// every piece.
    fn nudged(mut self, size: Size, axis: Axis, end: Option<End>, step: f32) -> Framing {
        let pitch = self.board[axis].length() / axis.cells(size) as f32;
        match end {
            Some(end) => self.board[axis][end] += step * pitch,
            None => self.hidden[axis] = self.hidden[axis].map(|share| share + step / 2.0),
        }
        self
    }
}

/// Returns the largest crops of `outline` with the given aspect ratio, at five positions. Returns
/// none if the outline already has nearly that shape.
fn crops(outline: Rectangle, aspect: f32) -> Vec<Rectangle> {
    let (axis, kept) = if outline.aspect() > aspect {
        (Axis::X, aspect / outline.aspect())
    } else {
        (Axis::Y, outline.aspect() / aspect)
    };
    let crop = |before: f32| {
        let mut frame = outline;
        let lost = PerEnd::new(before, 1.0 - before).map(|share| share * (1.0 - kept));
        frame[axis] = frame[axis].inset(lost);
        frame
    };
    let places = [0.5, 0.0, 1.0, 0.25, 0.75].into_iter().filter(|_| kept < 0.98);
    places.map(crop).collect()
}

/// Returns the picture's bounds without any plain margin in the colour of its top left pixel.
pub fn without_margins(raster: &Raster) -> Rectangle {
    let margin = raster.pixel(0, 0);
    Rectangle::from_fn(|axis| {
        let (length, breadth) = (raster.extent[axis], raster.extent[axis.other()]);
        let differs = |along, across| {
            squared_distance(raster.along(axis, along, across), margin) > MARGIN_TOLERANCE.powi(2)
        };
        let is_picture = |&along: &usize| {
            (0..breadth).filter(|&across| differs(along, across)).count() > breadth / 8
        };
        let (first, last) = ((0..length).find(is_picture), (0..length).rfind(is_picture));
        Span::new(first.unwrap_or(0) as f32, last.map_or(length, |last| last + 1) as f32)
    })
}
