//! Which part of the finished picture each piece shows.

use super::cut::Pieces;
use super::summed_area::{Frame, Span, inset};
use crate::picture::raster::{Raster, squared_distance};
use crate::puzzle::{Cell, Size};

/// Colours within this of a corner's are taken for a margin.
const MARGIN_TOLERANCE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Framing {
    board: Frame,
    /// By axis: the share of its cell that a piece lacks at its start, and at its end.
    hidden: [[f32; 2]; 2],
}

impl Framing {
    /// The board may show all of an outline or a crop of it, or one of the `parts` of a
    /// screenshot. Gaps may cover some of the picture or push the pieces apart.
    pub fn likely(outlines: &[Frame], parts: Vec<Frame>, pieces: &Pieces) -> Vec<Framing> {
        // Seen at an angle, a board does not show its shape, but most pieces are square.
        let square = pieces.size.width() as f32 / pieces.size.height() as f32;
        let mut aspects = vec![square];
        aspects.extend(Some(pieces.aspect).filter(|seen| (seen / square - 1.0).abs() > 0.03));
        let mut boards = [outlines, &parts].concat();
        for aspect in aspects {
            boards.extend(outlines.iter().flat_map(|&outline| crops(outline, aspect)));
        }
        let covered = [0, 1]
            .map(|axis| pieces.borders[axis].map(|border| border + pieces.gaps()[axis] / 2.0));
        let framings = |board| [pieces.borders, covered].map(|hidden| Framing { board, hidden });
        boards.into_iter().flat_map(framings).collect()
    }

    pub fn home(&self, size: Size, cell: Cell) -> Frame {
        let (row, column) = size.row_and_column(cell);
        [(0, column, size.width()), (1, row, size.height())].map(|(axis, place, count)| {
            let around = [place, count - 1 - place].map(|cells| cells as f32 / count as f32);
            inset(inset(self.board[axis], around), self.hidden[axis])
        })
    }

    /// Moves one edge at a time, by ever smaller steps, for as long as that lowers the cost.
    pub fn adjusted(mut self, size: Size, cost: impl Fn(&Framing) -> f32) -> Framing {
        let mut least = cost(&self);
        for step in [0.06, 0.03, 0.015, 0.007] {
            for (edge, step) in (0..6).flat_map(|edge| [(edge, step), (edge, -step)]) {
                let moved = self.nudged(size, edge, step);
                let cost = cost(&moved);
                if cost < least {
                    (self, least) = (moved, cost);
                }
            }
        }
        self
    }

    /// On each axis, the board's start, its end, or both ends of the pieces move, by a share of a piece.
    fn nudged(mut self, size: Size, edge: usize, step: f32) -> Framing {
        let (axis, part) = (edge % 2, edge / 2);
        let [start, end] = self.board[axis];
        match self.board[axis].get_mut(part) {
            Some(edge) => {
                *edge += step * (end - start) / [size.width(), size.height()][axis] as f32
            }
            None => self.hidden[axis] = self.hidden[axis].map(|share| share + step / 2.0),
        }
        self
    }
}

/// The largest parts of an outline that have the board's shape.
fn crops(outline: Frame, aspect: f32) -> Vec<Frame> {
    let [width, height] = outline.map(|[start, end]| end - start);
    let (axis, kept) = if width > height * aspect {
        (0, height * aspect / width)
    } else {
        (1, width / aspect / height)
    };
    let crop = |before: f32| {
        let mut frame = outline;
        frame[axis] = inset(frame[axis], [before, 1.0 - before].map(|share| share * (1.0 - kept)));
        frame
    };
    let places = [0.5, 0.0, 1.0, 0.25, 0.75].into_iter().filter(|_| kept < 0.98);
    places.map(crop).collect()
}

pub fn without_margins(raster: &Raster) -> Frame {
    let margin = raster.pixel(0, 0);
    [0, 1].map(|axis| -> Span {
        let (length, breadth) = (raster.extent[axis], raster.extent[1 - axis]);
        let differs = |along, across| {
            squared_distance(raster.along(axis, along, across), margin) > MARGIN_TOLERANCE.powi(2)
        };
        let is_picture = |&along: &usize| {
            (0..breadth).filter(|&across| differs(along, across)).count() > breadth / 8
        };
        let (first, last) = ((0..length).find(is_picture), (0..length).rfind(is_picture));
        [first.unwrap_or(0) as f32, last.map_or(length, |last| last + 1) as f32]
    })
}
