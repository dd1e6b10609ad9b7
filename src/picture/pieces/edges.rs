//! Scores how well the image continues from the edge of each piece into each other piece.

use std::array;

use super::cut::Pieces;
use super::ranking::best;
use crate::picture::raster::{Colour, difference, mean};
use crate::picture::shapes::{Axis, End, PerAxis, Side};
use crate::puzzle::Cell;

/// Edges are compared at this many points.
const SAMPLES: usize = 32;

/// The square of the error that noise alone makes, by channel.
const NOISE: Colour = [2.0, 1.0, 1.0];

/// A seam's cost is measured relative to this many of the best matches for each of its two sides.
const RIVALS: usize = 2;

/// The pixels along one side of a piece, and the colours extrapolated just beyond that side.
struct Edge {
    outermost: Vec<Colour>,
    expected: Vec<Colour>,
    /// The expected squared error at each point. It is larger where the piece has more detail.
    leeway: Vec<Colour>,
}

impl Edge {
    fn new(pieces: &Pieces, cell: Cell, side: Side, depth: f32) -> Edge {
        let [outermost, inner, innermost] =
            [0.0, 1.0, 2.0].map(|more| pieces.line(cell, side, depth + more, SAMPLES));
        let slope = |at: usize| difference(outermost[at], inner[at]);
        let expected = |at: usize| array::from_fn(|n| outermost[at][n] + slope(at)[n] / 2.0);
        let busyness = |at: usize| {
            let deeper = difference(inner[at], innermost[at]);
            array::from_fn(|n| slope(at)[n].powi(2) + deeper[n].powi(2) + NOISE[n])
        };
        let leeway = |at: usize| mean((at.saturating_sub(1)..SAMPLES.min(at + 2)).map(busyness));
        Edge {
            expected: (0..SAMPLES).map(expected).collect(),
            leeway: (0..SAMPLES).map(leeway).collect(),
            outermost,
        }
    }

    /// The mean error between this edge's extrapolated colours and the other edge's pixels. Each
    /// error is logarithmic, so that one contour that crosses the seam at an angle does not
    /// dominate.
    fn dissimilarity(&self, other: &Edge) -> f32 {
        let at = |at: usize| {
            let error = difference(self.expected[at], other.outermost[at]);
            (0..3).map(|n| error[n].powi(2) / self.leeway[at][n]).sum::<f32>().ln_1p()
        };
        (0..SAMPLES).map(at).sum::<f32>() / SAMPLES as f32
    }
}

/// The cost of placing each piece directly left of, or above, each other piece. Lower fits better.
pub struct Edges(PerAxis<Vec<Vec<f32>>>);

impl Edges {
    /// Compares every pair of pieces, ignoring the outermost `depth` pixels of each piece.
    pub fn new(pieces: &Pieces, depth: f32) -> Edges {
        Edges(PerAxis::from_fn(|axis| {
            let sides = |end| {
                (0..pieces.size.cells())
                    .map(|cell| Edge::new(pieces, cell, Side { axis, end }, depth))
                    .collect()
            };
            let [starts, ends]: [Vec<_>; 2] = End::BOTH.map(sides);
            let cost = |end: &Edge, start: &Edge| {
                (end.dissimilarity(start) + start.dissimilarity(end) + 0.5).ln()
            };
            ends.iter().map(|end| starts.iter().map(|start| cost(end, start)).collect()).collect()
        }))
    }

    /// Returns the costs relative to each side's `RIVALS` best matches, so that a negative cost is
    /// an unusually good fit. Costs beside the blank are zero. With absolute costs, the most
    /// detailed sides, which match nothing closely, would be pushed to the picture's edges.
    pub fn relative(&self, blank: Cell) -> Edges {
        Edges(PerAxis::from_fn(|axis| {
            let costs = &self.0[axis];
            let cells = 0..costs.len();
            let usual = |own: Cell, cost: &dyn Fn(Cell) -> f32| {
                let others = cells.clone().filter(|&other| other != own && other != blank);
                best(others.map(|other| (-cost(other), cost(other))), RIVALS).iter().sum::<f32>()
                    / RIVALS as f32
            };
            let after: Vec<_> = cells.clone().map(|a| usual(a, &|b| costs[a][b])).collect();
            let before: Vec<_> = cells.clone().map(|b| usual(b, &|a| costs[a][b])).collect();
            let relative = |a: Cell, b: Cell| {
                if a == blank || b == blank {
                    0.0
                } else {
                    costs[a][b] - (after[a] + before[b]) / 2.0
                }
            };
            cells.clone().map(|a| cells.clone().map(|b| relative(a, b)).collect()).collect()
        }))
    }

    /// The cost of putting the piece from cell `before` just before the piece from cell `after`.
    pub fn cost(&self, axis: Axis, before: Cell, after: Cell) -> f32 {
        self.0[axis][before][after]
    }
}
