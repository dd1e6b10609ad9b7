//! Straightens a board, and cuts its pieces free of frames, gaps and borders.

use std::sync::Arc;

use super::blank::blank_costs;
use super::ranking::best;
use super::seams::{GridLines, Seams};
use super::summed_area::{Frame, Span, SummedArea, inset};
use crate::picture::placement::Placement;
use crate::picture::raster::{Colour, Raster, mismatch};
use crate::puzzle::{Cell, Size};

/// The straightened board has at most this many pixels a side.
const MOST_PIXELS: f32 = 720.0;

/// The board's true ends are looked for this far from the corners, as a share of a piece.
const LEEWAY: f32 = 0.35;

/// A piece's border takes at most this share of it, on each side.
const WIDEST_BORDER: f32 = 0.1;

/// On a logarithmic scale: how much faster colour changes in a border than inside a piece.
const BORDER_STEP: f32 = 0.6;

/// Small square pictures, by cell.
pub type Patches = Vec<Vec<Colour>>;

/// A board's pieces, by the cells that they are on.
pub struct Pieces {
    pub(super) size: Size,
    /// The board's width over its height.
    pub(super) aspect: f32,
    sums: Arc<SummedArea>,
    grid_lines: [GridLines; 2],
    /// By axis: the share of a piece that is border at its start, and at its end.
    pub(super) borders: [[f32; 2]; 2],
    /// By cell: what it costs to take it for the blank.
    pub(super) blank_costs: Vec<f32>,
}

impl Pieces {
    /// The corners need only be near those of the board.
    pub fn cut(raster: &Raster, placement: &Placement) -> Pieces {
        let (size, lengths) = (placement.size(), placement.lengths());
        let counts = [size.width(), size.height()];
        let scale = (MOST_PIXELS / lengths[0].max(lengths[1])).min(1.0);
        let board =
            [0, 1].map(|axis| (lengths[axis] * scale).round().max(16.0 * counts[axis] as f32));
        let leeway = [0, 1].map(|axis| (LEEWAY * board[axis] / counts[axis] as f32).round());
        let project = placement.projection();
        // A board that is cropped to its edge gets no margin there, so that the edge is a seam.
        let margins = [0, 1].map(|axis| {
            [-2.0 / board[axis], 1.0 + 2.0 / board[axis]].map(|beyond| {
                let point = project(if axis == 0 { [beyond, 0.5] } else { [0.5, beyond] });
                let is_inside = (0..2).all(|n| (0.0..raster.extent[n] as f32).contains(&point[n]));
                if is_inside { leeway[axis] } else { 0.0 }
            })
        });
        let given = [0, 1].map(|axis| [margins[axis][0], margins[axis][0] + board[axis]]);
        let straight = raster.warped(
            [0, 1].map(|axis| (given[axis][1] + margins[axis][1]) as usize),
            if scale < 0.8 { 2 } else { 1 },
            |point| project([0, 1].map(|axis| (point[axis] - given[axis][0]) / board[axis])),
        );
        let grid_lines = [0, 1].map(|axis| {
            let near =
                |span: Span| (0..2).all(|end| (span[end] - given[axis][end]).abs() < leeway[axis]);
            let plain = GridLines { span: given[axis], gap: 0.0, count: counts[axis] };
            let found = Seams::new(&straight, axis).grid_lines(counts[axis], given[1 - axis], near);
            found.first().copied().unwrap_or(plain)
        });
        let pieces = Pieces::along(Arc::new(SummedArea::new(&straight)), size, grid_lines);
        Pieces { aspect: lengths[0] / lengths[1], ..pieces }
    }

    /// Cuts an upright board along known lines.
    pub(super) fn along(sums: Arc<SummedArea>, size: Size, grid_lines: [GridLines; 2]) -> Pieces {
        let [width, height] = grid_lines.map(|lines| lines.span[1] - lines.span[0]);
        let (aspect, borders) = (width / height, [[0.0; 2]; 2]);
        let mut pieces = Pieces { size, aspect, sums, grid_lines, borders, blank_costs: vec![] };
        pieces.borders = [0, 1].map(|axis| [0, 1].map(|end| pieces.border(axis, end)));
        pieces.blank_costs = blank_costs(&pieces.patches(8));
        pieces
    }

    /// How deep the colour goes on changing faster than it does inside the pieces.
    fn border(&self, axis: usize, end: usize) -> f32 {
        let pixels = self.pixels(axis);
        let deepest = (pixels * WIDEST_BORDER) as usize + 1;
        let change = |depth: usize| {
            let step = |cell| {
                let line = |depth| self.line(cell, (axis, end), depth as f32, 8);
                (mismatch(&line(depth), &line(depth + 1)) + 1.0).ln()
            };
            (0..self.size.cells()).map(step).sum::<f32>() / self.size.cells() as f32
        };
        let inside = (deepest..deepest + 4).map(change).sum::<f32>() / 4.0;
        let depth = (0..deepest)
            .rfind(|&depth| change(depth) > inside + BORDER_STEP)
            .map_or(0, |last| last + 1);
        depth as f32 / pixels
    }

    /// A piece's length along an axis.
    pub(super) fn pixels(&self, axis: usize) -> f32 {
        let [start, end] = self.frame(0)[axis];
        end - start
    }

    /// By axis: the gap, as a share of the distance from piece to piece.
    pub(super) fn gaps(&self) -> [f32; 2] {
        self.grid_lines.map(|lines| lines.gap / lines.pitch())
    }

    fn frame(&self, cell: Cell) -> Frame {
        let (row, column) = self.size.row_and_column(cell);
        [0, 1]
            .map(|axis| inset(self.grid_lines[axis].piece([column, row][axis]), self.borders[axis]))
    }

    pub(super) fn patches(&self, side: usize) -> Patches {
        (0..self.size.cells()).map(|cell| self.sums.patch(self.frame(cell), [side; 2])).collect()
    }

    /// The cells that look most like a hole, the likeliest first.
    pub(super) fn holes(&self, count: usize) -> Vec<Cell> {
        best(self.blank_costs.iter().map(|cost| -cost).zip(0..), count)
    }

    /// The colours of all patches but that of the likeliest hole.
    pub(super) fn without_hole(&self, patches: &Patches) -> Vec<Colour> {
        let hole = self.holes(1)[0];
        [patches[..hole].concat(), patches[hole + 1..].concat()].concat()
    }

    /// The line of pixels at some depth inside one side of a piece: the start or the end of an axis.
    pub(super) fn line(
        &self,
        cell: Cell,
        (axis, end): (usize, usize),
        depth: f32,
        samples: usize,
    ) -> Vec<Colour> {
        let (mut frame, mut counts) = (self.frame(cell), [samples; 2]);
        let start = if end == 0 { frame[axis][0] + depth } else { frame[axis][1] - depth - 1.0 };
        (frame[axis], counts[axis]) = ([start, start + 1.0], 1);
        self.sums.patch(frame, counts)
    }

    /// The pieces side by side, each this many pixels square, as red, green, blue and opacity.
    pub fn to_rgba(&self, side: usize) -> Vec<u8> {
        let patches = self.patches(side);
        let mut bytes = Vec::new();
        for row in patches.chunks(self.size.width()) {
            let lines = (0..side)
                .flat_map(|y| row.iter().flat_map(move |patch| &patch[y * side..][..side]));
            bytes.extend(lines.flat_map(|&colour| Raster::to_rgba(colour)));
        }
        bytes
    }
}
