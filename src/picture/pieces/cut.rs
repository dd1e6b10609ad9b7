//! Removes a board's perspective, and cuts out its pieces without the frame, gaps and borders.

use std::sync::Arc;

use super::blank::blank_costs;
use super::ranking::best;
use super::seams::{GridLines, Seams};
use super::summed_area::SummedArea;
use crate::picture::placement::Placement;
use crate::picture::raster::{Colour, Raster, mismatch};
use crate::picture::shapes::{Axis, End, Extent, PerAxis, PerEnd, Rectangle, Side, Span};
use crate::puzzle::{Cell, Size};

/// The straightened board has at most this many pixels a side.
const MOST_PIXELS: f32 = 720.0;

/// How far from the given corners the board's true edges are searched for, as a share of a piece.
const LEEWAY: f32 = 0.35;

/// Grid lines that end within `EXACT` pixels of the given corners get `BONUS_IF_EXACT` added to
/// their clarity, so that the edge of a nearby toolbar does not win. A larger bonus would keep
/// corners that were wrongly placed on the board's frame.
const EXACT: f32 = 0.6;
const BONUS_IF_EXACT: f32 = 0.15;

/// A piece's border takes at most this share of it, on each side.
const WIDEST_BORDER: f32 = 0.1;

/// A line of pixels is part of a border if the colour changes this much faster there than inside
/// the pieces, on a logarithmic scale.
const BORDER_STEP: f32 = 0.6;

/// A small square image for each cell, with its pixels row by row.
pub type Patches = Vec<Vec<Colour>>;

/// A board's pieces, by the cells that they are on.
#[derive(Clone)]
pub struct Pieces {
    pub(super) size: Size,
    /// The board's width over its height.
    pub(super) aspect: f32,
    sums: Arc<SummedArea>,
    grid_lines: PerAxis<GridLines>,
    /// By axis: the share of a piece that is border at its start, and at its end.
    pub(super) borders: PerAxis<PerEnd>,
    /// For each cell, the cost of treating it as the blank. Lower means more like a hole.
    pub(super) blank_costs: Vec<f32>,
}

impl Pieces {
    /// Straightens the board and cuts it into pieces. The corners may be approximate, because the
    /// seams are searched for again near them.
    pub fn cut(raster: &Raster, placement: &Placement) -> Pieces {
        let (size, [width, height]) = (placement.size(), placement.lengths());
        let lengths = PerAxis { x: width, y: height };
        let counts = PerAxis::from_fn(|axis| axis.cells(size));
        let scale = (MOST_PIXELS / width.max(height)).min(1.0);
        let board = PerAxis::from_fn(|axis| {
            (lengths[axis] * scale).round().max(16.0 * counts[axis] as f32)
        });
        let leeway = PerAxis::from_fn(|axis| (LEEWAY * board[axis] / counts[axis] as f32).round());
        let project = placement.projection();
        // A board that is cropped to its edge gets no margin there, so that the edge is a seam.
        let margins = PerAxis::from_fn(|axis| {
            PerEnd::new(-2.0 / board[axis], 1.0 + 2.0 / board[axis]).map(|beyond| {
                let point = project(if axis == Axis::X { [beyond, 0.5] } else { [0.5, beyond] });
                if raster.contains(point.into()) { leeway[axis] } else { 0.0 }
            })
        });
        let given = Rectangle::from_fn(|axis| {
            Span::new(margins[axis].start, margins[axis].start + board[axis])
        });
        let straight = raster.warped(
            Extent::from_fn(|axis| (given[axis].end + margins[axis].end) as usize),
            if scale < 0.8 { 2 } else { 1 },
            |[x, y]| project([(x - given.x.start) / board.x, (y - given.y.start) / board.y]),
        );
        let grid_lines = PerAxis::from_fn(|axis| {
            let (seams, across) = (Seams::new(&straight, axis), given[axis.other()]);
            let clearest = |reach: f32, bonus: f32| {
                let near = |span: Span| span.is_near(given[axis], reach);
                let lines = *seams.grid_lines(counts[axis], across, near).first()?;
                Some((seams.clarity(&lines, across) + bonus, lines))
            };
            let found = [clearest(leeway[axis], 0.0), clearest(EXACT, BONUS_IF_EXACT)];
            let plain = GridLines { span: given[axis], gap: 0.0, count: counts[axis] };
            best(found.into_iter().flatten(), 1).pop().unwrap_or(plain)
        });
        let pieces = Pieces::along(Arc::new(SummedArea::new(&straight)), size, grid_lines);
        Pieces { aspect: width / height, ..pieces }
    }

    /// Cuts an upright board along known lines.
    pub(super) fn along(
        sums: Arc<SummedArea>,
        size: Size,
        grid_lines: PerAxis<GridLines>,
    ) -> Pieces {
        let (aspect, borders) = (grid_lines.map(|lines| lines.span).aspect(), PerAxis::default());
        let mut pieces = Pieces { size, aspect, sums, grid_lines, borders, blank_costs: vec![] };
        pieces.borders =
            PerAxis::from_fn(|axis| PerEnd::from_fn(|end| pieces.border(Side { axis, end })));
        pieces.blank_costs = blank_costs(&pieces.patches(8), &pieces.rims());
        pieces
    }

    /// Measures the pieces' border on one side, as a share of a piece. The border ends where the
    /// colour stops changing faster than it does inside the pieces.
    fn border(&self, side: Side) -> f32 {
        let pixels = self.pixels(side.axis);
        let deepest = (pixels * WIDEST_BORDER) as usize + 1;
        let change = |depth: usize| {
            let step = |cell| {
                let line = |depth| self.line(cell, side, depth as f32, 8);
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

    /// A piece's length along an axis, in pixels, without its borders.
    pub(super) fn pixels(&self, axis: Axis) -> f32 {
        self.frame(0)[axis].length()
    }

    /// By axis: the gap, as a share of the distance from piece to piece.
    pub(super) fn gaps(&self) -> PerAxis<f32> {
        self.grid_lines.map(|lines| lines.gap / lines.pitch())
    }

    /// The rectangle of a cell's piece, without its borders.
    fn frame(&self, cell: Cell) -> Rectangle {
        PerAxis::from_fn(|axis| {
            self.grid_lines[axis].piece(axis.place_of(self.size, cell)).inset(self.borders[axis])
        })
    }

    /// Resamples every piece to `side` by `side` pixels.
    pub(super) fn patches(&self, side: usize) -> Patches {
        (0..self.size.cells())
            .map(|cell| self.sums.patch(self.frame(cell), Extent { x: side, y: side }))
            .collect()
    }

    /// By cell: the colours just inside the four sides of its piece.
    pub(super) fn rims(&self) -> Patches {
        let rim = |cell| Side::ALL.map(|side| self.line(cell, side, 2.0, 8)).concat();
        (0..self.size.cells()).map(rim).collect()
    }

    /// Returns the `count` cells that look most like a hole, the likeliest first.
    pub(super) fn holes(&self, count: usize) -> Vec<Cell> {
        best(self.blank_costs.iter().map(|cost| -cost).zip(0..), count)
    }

    /// Concatenates the pixels of all patches, leaving out the likeliest hole.
    pub(super) fn without_hole(&self, patches: &Patches) -> Vec<Colour> {
        let hole = self.holes(1)[0];
        [patches[..hole].concat(), patches[hole + 1..].concat()].concat()
    }

    /// Samples `samples` colours along one side of a piece, `depth` pixels inside that side.
    pub(super) fn line(
        &self,
        cell: Cell,
        Side { axis, end }: Side,
        depth: f32,
        samples: usize,
    ) -> Vec<Colour> {
        let (mut frame, mut counts) = (self.frame(cell), Extent { x: samples, y: samples });
        let start = if end == End::Start {
            frame[axis].start + depth
        } else {
            frame[axis].end - depth - 1.0
        };
        frame[axis] = Span::new(start, start + 1.0);
        counts[axis] = 1;
        self.sums.patch(frame, counts)
    }

    /// Returns the pieces as one RGBA image, without gaps or borders. Each piece stays on its cell,
    /// and becomes `side` pixels square.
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
