//! Matches pieces to their homes in the finished picture, as an assignment problem.
//!
//! The board may show only part of that picture, in different light. So the likely framings are
//! tried first. The best are then refined by fitting the lighting, the framing and the assignment
//! in turn.

use super::colours::{Lighting, matched_overall};
use super::cut::{Patches, Pieces};
use super::finished::Finished;
use super::framing::Framing;
use super::numbering::{Arrangement, DOUBTFUL, Numbering, number};
use super::ranking::{best, median};
use crate::picture::assignment::cheapest_assignment;
use crate::picture::raster::{Colour, mean, mismatch, squared_distance, variance};
use crate::puzzle::Cell;

/// Pieces are compared at this many pixels a side.
const SIDE: usize = 10;

/// Added to each mismatch before taking its logarithm, so that noise does not count as a
/// difference.
const NOISE: f32 = 1.0;

/// The share of a difference in mean colour that is put down to lighting.
const LIGHTING_DOUBT: f32 = 0.6;

/// The cost of giving the blank a home other than the expected cell.
const UNUSUAL_HOME: f32 = 1.0;

/// How many times the lighting, framing and assignment are refined. Each round costs time.
const ROUNDS: usize = 3;

/// How many of the best framings are refined. The best before refinement may not be the best after.
const FRAMINGS: usize = 2;

/// The pieces match the picture only if they leave less than this share of its variance
/// unexplained.
const UNEXPLAINED: f32 = 0.5;

/// Refinement stops if more than this share of the variance is unexplained.
const HOPELESS: f32 = 0.8;

/// A piece is a misfit if its cost exceeds the median by this much, and it also leaves much of its
/// home's variance unexplained. It may be covered, or belong elsewhere.
const OUTLIER: f32 = 2.0;

/// A piece whose mismatch is below this is never a misfit, even on a perfectly plain home.
const SLIGHT: f32 = 30.0;

/// On an unsolvable board, a pair is doubtful if exchanging it would cost less than this. Higher,
/// and boards that really are unsolvable would need confirming.
const SUSPECT_IF_UNSOLVABLE: f32 = 2.0;

/// A piece looks unmoved if it costs at most this much more on its own cell than on its best home.
const UNMOVED: f32 = 1.0;

/// The cheapest assignment of pieces to homes under one framing of the finished picture.
pub struct Matching {
    pub framing: Framing,
    /// The cost of each cell's piece on each home. An extra column holds the cost of each cell
    /// being the blank, and an extra row the cost of each home being the blank's.
    costs: Vec<Vec<f32>>,
    arrangement: Arrangement,
    /// The colour variance of each home's image.
    variances: Vec<f32>,
    /// The variance of all homes together.
    contrast: f32,
}

/// The mismatch between a piece and a home. It is logarithmic, so that small differences on a plain
/// piece count as much as large differences on a detailed one.
fn cost(piece: &[Colour], home: &[Colour]) -> f32 {
    let [one, other] = [piece, home].map(|patch| mean(patch.iter().copied()));
    (mismatch(piece, home) - LIGHTING_DOUBT * squared_distance(one, other) + NOISE).ln()
}

impl Matching {
    /// Finds the best framing and assignment. A `known` framing is tried as well as the likely
    /// framings.
    pub fn new(
        pieces: &Pieces,
        finished: &Finished,
        usual_home: Cell,
        known: Option<Framing>,
    ) -> Matching {
        let original = pieces.patches(SIDE);
        let shown = pieces.without_hole(&original);
        let attempt = |framing: Framing| {
            let homes = finished.homes(&framing, pieces.size, SIDE);
            let patches = matched_overall(&original, &shown, &homes.concat());
            let matching = Matching::assign(pieces, &patches, &homes, framing, usual_home);
            (-matching.relative_cost(), matching)
        };
        let attempts =
            best(finished.framings(pieces).into_iter().chain(known).map(attempt), FRAMINGS);
        let improved =
            attempts.into_iter().map(|matching| matching.improved(pieces, finished, usual_home));
        improved
            .min_by(|a, b| a.relative_cost().total_cmp(&b.relative_cost()))
            .expect("one is the whole")
    }

    /// Refines the lighting, the framing and the assignment in turn, for up to `ROUNDS` rounds.
    fn improved(self, pieces: &Pieces, finished: &Finished, usual_home: Cell) -> Matching {
        let (mut matching, size, original) = (self, pieces.size, pieces.patches(SIDE));
        let mut framing = matching.framing;
        let homes_in = |framing: &Framing| finished.homes(framing, size, SIDE);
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
            matching = Matching::assign(pieces, &patches, &homes, framing, usual_home);
            if matching.unexplained() > HOPELESS {
                break;
            }
        }
        matching
    }

    /// Builds the cost matrix, and solves for each piece's home and for the blank together.
    fn assign(
        pieces: &Pieces,
        patches: &Patches,
        homes: &Patches,
        framing: Framing,
        usual_home: Cell,
    ) -> Matching {
        let cells = patches.len();
        let mut costs: Vec<Vec<f32>> = Vec::new();
        for (patch, &as_blank) in patches.iter().zip(&pieces.blank_costs) {
            costs.push(homes.iter().map(|home| cost(patch, home)).chain([as_blank]).collect());
        }
        // The extra row chooses the blank's home. Its huge last entry keeps it out of the extra
        // column, which a real cell must take to become the blank.
        let for_blank = (0..cells).map(|home| if home == usual_home { 0.0 } else { UNUSUAL_HOME });
        costs.push(for_blank.chain([1e4]).collect());
        let mut homes_of = cheapest_assignment(&costs);
        let blank =
            homes_of.iter().position(|&home| home == cells).expect("every column has a row");
        // Move the last entry, which is the blank's home, to the blank's cell.
        homes_of.swap_remove(blank);
        let arrangement = Arrangement { homes: homes_of, blank };
        let variances = homes.iter().map(|home| variance(home)).collect();
        Matching { framing, costs, arrangement, variances, contrast: variance(&homes.concat()) }
    }

    /// Converts the matching to a numbered board. Returns `None` if the pieces fit too badly to
    /// come from this picture.
    pub fn read(&self, pieces: &Pieces) -> Option<Numbering> {
        let usual = median(self.arrangement.tiles().map(|(cell, home)| self.costs[cell][home]));
        let mut misfits = Vec::new();
        for (cell, home) in self.arrangement.tiles() {
            let cost = self.costs[cell][home];
            if cost > usual + OUTLIER && cost.exp() > UNEXPLAINED * self.variances[home] + SLIGHT {
                misfits.push(cell);
            }
        }
        let fits = self.unexplained() < UNEXPLAINED && misfits.len() <= pieces.size.cells() / 8;
        if !fits {
            return None;
        }
        let cost = |arrangement: &Arrangement| self.cost(arrangement);
        let rivals = self.other_blanks();
        Some(number(pieces, &self.arrangement, &cost, &rivals, &misfits, SUSPECT_IF_UNSOLVABLE))
    }

    /// Whether at least half of these cells look the same as that place in the finished picture.
    /// Some may differ, because a move counter or a button may have changed.
    pub fn are_mostly_unmoved(&self, cells: &[Cell]) -> bool {
        let is_unmoved = |&&cell: &&Cell| {
            let (_as_blank, by_home) = self.costs[cell].split_last().expect("there are homes");
            by_home.iter().all(|&cost| by_home[cell] <= cost + UNMOVED)
        };
        2 * cells.iter().filter(is_unmoved).count() >= cells.len()
    }

    /// The share of the homes' variance that the pieces do not account for.
    fn unexplained(&self) -> f32 {
        let tiles = || self.arrangement.tiles();
        tiles().map(|(cell, home)| self.costs[cell][home].exp()).sum::<f32>()
            / tiles().map(|(_, home)| self.variances[home]).sum::<f32>()
    }

    /// Returns the arrangements with another cell as the blank that cost nearly as little as the
    /// best. Each cell is tried twice: with its home and the blank's exchanged, and with homes
    /// unchanged.
    fn other_blanks(&self) -> Vec<Arrangement> {
        let others = self.arrangement.tiles().flat_map(|(blank, _)| {
            let exchanged = self.arrangement.exchanged([blank, self.arrangement.blank]);
            [exchanged, self.arrangement.clone()].map(|other| Arrangement { blank, ..other })
        });
        others.filter(|other| self.cost(other) < self.own_cost() + DOUBTFUL).collect()
    }

    fn cost(&self, arrangement: &Arrangement) -> f32 {
        let (blank, last) = (arrangement.blank, arrangement.homes.len());
        let of_blank = self.costs[blank][last] + self.costs[last][arrangement.homes[blank]];
        arrangement.tiles().map(|(cell, home)| self.costs[cell][home]).sum::<f32>() + of_blank
    }

    /// The cost per piece, relative to the homes' contrast, for comparing framings. The pieces are
    /// scaled to that contrast, so by absolute cost a plain part of the picture would match best.
    fn relative_cost(&self) -> f32 {
        self.own_cost() / self.arrangement.tiles().count() as f32 - (self.contrast + NOISE).ln()
    }

    fn own_cost(&self) -> f32 {
        self.cost(&self.arrangement)
    }
}

/// Fits a lighting model to the arrangement, and returns the patches corrected to the finished
/// picture's lighting.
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
