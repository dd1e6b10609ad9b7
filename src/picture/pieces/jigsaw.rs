//! Proposes the finished picture from how the pieces' edges fit.

use std::collections::BinaryHeap;

use super::cut::Pieces;
use super::edges::Edges;
use super::numbering::{Arrangement, Numbering, number};
use super::ranking::best;
use crate::picture::raster::{mean, variance};
use crate::puzzle::{Cell, Size};

/// How many placings of a piece the search may try.
const EFFORT: usize = 3_000_000;
const WIDEST_BEAM: usize = 2_000;

/// A piece's outermost pixels may be tinged by its border, so its sides are also tried further in.
const DEPTHS: [f32; 2] = [0.0, 1.5];

/// What it costs for the blank's home to be other than the usual one.
const UNUSUAL_HOME: f32 = 2.0;

/// The pieces make a picture if their edges fit this well on average. A fair fit will do where
/// their mean colours have this variance, which those of numbered tiles have not.
const GOOD_FIT: f32 = -0.12;
const FAIR_FIT: f32 = 0.05;
const VARIED: f32 = 80.0;

pub struct Jigsaw {
    size: Size,
    edges: Edges,
    blank: Cell,
    usual_home: Cell,
    is_varied: bool,
    /// By home: the cell whose piece goes there.
    picture: Vec<Cell>,
}

/// The first few homes, filled in reading order.
struct Partial {
    cost: f32,
    placed: Vec<u8>,
    used: u128,
}

impl Jigsaw {
    /// The blank is the plainest cell, or among several plain ones, that which the picture misses least.
    pub fn new(pieces: &Pieces, usual_home: Cell) -> Jigsaw {
        let size = pieces.size;
        let patches: Vec<_> = (0..size.cells()).map(|cell| pieces.patch(cell, 8)).collect();
        let detail: Vec<_> = patches.iter().map(|patch| (variance(patch) + 0.3).ln()).collect();
        let plainest = best((0..size.cells()).map(|cell| (-detail[cell], cell)), 3);
        let candidates = plainest.iter().filter(|&&cell| detail[cell] < detail[plainest[0]] + 1.5);
        let all_edges = DEPTHS.map(|depth| Edges::new(pieces, depth));
        let candidates =
            candidates.flat_map(|&blank| all_edges.iter().map(move |edges| (blank, edges)));
        let means: Vec<_> = patches.iter().map(|patch| mean(patch.iter().copied())).collect();
        let attempt = |(blank, edges): (Cell, &Edges)| {
            let edges = edges.relative(blank);
            let is_varied = variance(&[&means[..blank], &means[blank + 1..]].concat()) > VARIED;
            let mut jigsaw =
                Jigsaw { size, edges, blank, usual_home, is_varied, picture: Vec::new() };
            jigsaw.picture = jigsaw.search();
            (jigsaw.total(&jigsaw.picture) + detail[blank], jigsaw)
        };
        candidates.map(attempt).min_by(|a, b| a.0.total_cmp(&b.0)).expect("one is the plainest").1
    }

    pub fn read(&self, pieces: &Pieces) -> Numbering {
        let best = Arrangement { homes: inverse(&self.picture), blank: self.blank };
        let seams = 2 * self.size.cells() - self.size.width() - self.size.height() - 2;
        let most = seams as f32 * if self.is_varied { FAIR_FIT } else { GOOD_FIT };
        let cost = |arrangement: &Arrangement| self.total(&inverse(&arrangement.homes));
        number(pieces, &best, &cost, self.total(&self.picture) < most)
    }

    /// The cost of a piece on a home, beside the pieces on the homes before it.
    fn placing(&self, piece: Cell, home: Cell, on: impl Fn(Cell) -> Cell) -> f32 {
        let width = self.size.width();
        let left = (!home.is_multiple_of(width)).then(|| self.edges.cost(0, on(home - 1), piece));
        let above = home.checked_sub(width).map(|above| self.edges.cost(1, on(above), piece));
        let unusual = (piece == self.blank && home != self.usual_home).then_some(UNUSUAL_HOME);
        [left, above, unusual].into_iter().flatten().sum()
    }

    fn total(&self, picture: &[Cell]) -> f32 {
        (0..picture.len()).map(|home| self.placing(picture[home], home, |home| picture[home])).sum()
    }

    /// A beam search over the homes in reading order.
    fn search(&self) -> Vec<Cell> {
        let cells = self.size.cells();
        let width = (2 * EFFORT / (cells * cells)).min(WIDEST_BEAM);
        let mut beam = vec![Partial { cost: 0.0, placed: Vec::new(), used: 0 }];
        for home in 0..cells {
            let mut cheapest = BinaryHeap::new();
            for (index, partial) in beam.iter().enumerate() {
                for piece in (0..cells).filter(|piece| partial.used >> piece & 1 == 0) {
                    let cost = partial.cost
                        + self.placing(piece, home, |home| partial.placed[home].into());
                    let entry = ((cost * 1e4) as i32, index, piece);
                    if cheapest.len() < width {
                        cheapest.push(entry);
                    } else if let Some(mut dearest) =
                        cheapest.peek_mut().filter(|dearest| entry < **dearest)
                    {
                        *dearest = entry;
                    }
                }
            }
            let extend = |(cost, index, piece): (i32, usize, Cell)| Partial {
                cost: cost as f32 / 1e4,
                placed: [&beam[index].placed[..], &[piece as u8]].concat(),
                used: beam[index].used | 1 << piece,
            };
            beam = cheapest.into_sorted_vec().into_iter().map(extend).collect();
        }
        beam[0].placed.iter().map(|&piece| piece.into()).collect()
    }
}

/// Pieces by home, or homes by piece: each from the other.
fn inverse(permutation: &[Cell]) -> Vec<Cell> {
    let mut inverse = vec![0; permutation.len()];
    permutation.iter().enumerate().for_each(|(from, &to)| inverse[to] = from);
    inverse
}
