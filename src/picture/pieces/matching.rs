//! Matches pieces to their homes in the finished picture, as one assignment problem.
//!
//! Which part of that picture the board shows is not known. So the likely framings are tried, and
//! the best is then adjusted, in turn with the lighting and the assignment.

use super::colours::{Lighting, matched_overall};
use super::cut::Pieces;
use super::framing::Framing;
use super::numbering::{Arrangement, Numbering, number};
use super::summed_area::SummedArea;
use crate::picture::assignment::cheapest_assignment;
use crate::picture::raster::{Colour, Raster, mean, mismatch, squared_distance, variance};
use crate::puzzle::Cell;

/// Pieces are compared at this many pixels a side.
const SIDE: usize = 10;

/// A mismatch this small is noise.
const NOISE: f32 = 1.0;

/// The share of a difference in mean colour that is put down to lighting.
const LIGHTING_DOUBT: f32 = 0.6;

/// What it costs for the blank's home to be other than the usual one.
const UNUSUAL_HOME: f32 = 1.0;

const ROUNDS: usize = 3;

type Patches = Vec<Vec<Colour>>;

pub struct Matching {
    /// By cell and home. The last column is for being the blank, and the last row for being its home.
    costs: Vec<Vec<f32>>,
    arrangement: Arrangement,
    fits: bool,
}

/// On a logarithmic scale, so that a plain piece's small differences count like a busy one's large ones.
fn cost(piece: &[Colour], home: &[Colour]) -> f32 {
    let [one, other] = [piece, home].map(|patch| mean(patch.iter().copied()));
    (mismatch(piece, home) - LIGHTING_DOUBT * squared_distance(one, other) + NOISE).ln()
}

impl Matching {
    pub fn new(pieces: &Pieces, finished: &Raster, usual_home: Cell) -> Matching {
        let (size, sums) = (pieces.size, SummedArea::new(finished));
        let original: Patches = (0..size.cells()).map(|cell| pieces.patch(cell, SIDE)).collect();
        let homes_in = |framing: &Framing| -> Patches {
            (0..size.cells()).map(|cell| sums.patch(framing.home(size, cell), [SIDE; 2])).collect()
        };
        let plainest = (0..size.cells())
            .min_by(|&a, &b| variance(&original[a]).total_cmp(&variance(&original[b])));
        let others = (0..size.cells()).filter(|&cell| Some(cell) != plainest);
        let shown: Vec<_> = others.flat_map(|cell| original[cell].iter().copied()).collect();
        let attempt = |framing: Framing| {
            let homes = homes_in(&framing);
            let patches = matched_overall(&original, &shown, &homes.concat());
            (Matching::assign(&patches, &homes, usual_home), framing)
        };
        let attempts = Framing::likely(finished, pieces).into_iter().map(attempt);
        let best = attempts.min_by(|a, b| a.0.own_cost().total_cmp(&b.0.own_cost()));
        let (mut matching, mut framing) = best.expect("the whole picture is one");
        for _ in 0..ROUNDS {
            let patches = relit(pieces, &original, &homes_in(&framing), &matching.arrangement);
            framing = framing.adjusted(size, |framing| {
                let homes = homes_in(framing);
                matching
                    .arrangement
                    .tiles()
                    .map(|(cell, home)| cost(&patches[cell], &homes[home]))
                    .sum()
            });
            let homes = homes_in(&framing);
            let patches = relit(pieces, &original, &homes, &matching.arrangement);
            matching = Matching::assign(&patches, &homes, usual_home);
        }
        matching
    }

    fn assign(patches: &Patches, homes: &Patches, usual_home: Cell) -> Matching {
        let cells = patches.len();
        let row = |patch: &Vec<Colour>| {
            let as_blank = (variance(patch) + NOISE).ln();
            homes.iter().map(|home| cost(patch, home)).chain([as_blank]).collect()
        };
        let for_blank = (0..cells).map(|home| if home == usual_home { 0.0 } else { UNUSUAL_HOME });
        let costs: Vec<Vec<f32>> =
            patches.iter().map(row).chain([for_blank.chain([1e4]).collect()]).collect();
        let mut homes_of = cheapest_assignment(&costs);
        let blank =
            homes_of.iter().position(|&home| home == cells).expect("every column has a row");
        homes_of.swap_remove(blank);
        let arrangement = Arrangement { homes: homes_of, blank };
        let total = |measure: &dyn Fn(Cell, Cell) -> f32| {
            arrangement.tiles().map(|(cell, home)| measure(cell, home)).sum::<f32>()
        };
        // Pieces that belong are far more like their homes than plain colour is.
        let fits = total(&|cell, home| costs[cell][home].exp())
            < 0.6 * total(&|_, home| variance(&homes[home]));
        Matching { costs, arrangement, fits }
    }

    pub fn read(&self, pieces: &Pieces) -> Numbering {
        number(pieces, &self.arrangement, &|arrangement| self.cost(arrangement), self.fits)
    }

    fn cost(&self, arrangement: &Arrangement) -> f32 {
        arrangement.tiles().map(|(cell, home)| self.costs[cell][home]).sum()
    }

    fn own_cost(&self) -> f32 {
        self.cost(&self.arrangement)
    }
}

/// The pieces as they would look in the finished picture's light.
fn relit(
    pieces: &Pieces,
    patches: &Patches,
    homes: &Patches,
    arrangement: &Arrangement,
) -> Patches {
    let size = pieces.size;
    let place = |cell: Cell, pixel: usize| {
        let (row, column) = size.row_and_column(cell);
        let share = |piece, pixel, count| {
            (2 * (piece * SIDE + pixel) + 1) as f32 / (count * SIDE) as f32 - 1.0
        };
        [share(column, pixel % SIDE, size.width()), share(row, pixel / SIDE, size.height())]
    };
    let pairs = arrangement.tiles().flat_map(|(cell, home)| {
        (0..SIDE * SIDE)
            .map(move |pixel| (patches[cell][pixel], place(cell, pixel), homes[home][pixel]))
    });
    let lighting = Lighting::fit(&pairs.collect::<Vec<_>>());
    let relight = |cell: Cell| {
        (0..SIDE * SIDE)
            .map(|pixel| lighting.apply(patches[cell][pixel], place(cell, pixel)))
            .collect()
    };
    (0..size.cells()).map(relight).collect()
}
