//! Reads a numbered board. The numbers are found first, and the grid from them, which gives the
//! size, the perspective and the blank together. `docs/design/numbers.md` explains the method.
//!
//! 1. `blobs` finds marks that could be digits, and `sightings` reads them in one `orientation`.
//!    `ranking` chooses which orientations to try besides the upright one.
//! 2. `seeds` proposes a `lattice` through the numbers.
//! 3. `window` reads every site of the lattice again, and finds the rectangle that is the board.
//! 4. `verdict` says what is in doubt, and `choice` picks among several boards.

mod blobs;
mod choice;
mod crop;
mod evidence;
mod gap;
mod lattice;
mod net;
#[cfg(feature = "unstable")]
mod numerals;
mod orientation;
mod pose;
mod ranking;
mod seeds;
mod sightings;
mod sites;
mod verdict;
mod window;

use evidence::View;
use lattice::Lattice;
#[cfg(feature = "unstable")]
pub use numerals::Numerals;
use orientation::Orientation;
use ranking::likely_orientations;
use sightings::{Effort, Sighting, sightings};
use verdict::BoardCandidate;
use window::Survey;

use super::pyramid::Pyramid;
use super::{Clues, PictureError, PictureReading, Raster};
use crate::puzzle::{Axis, Size};

/// Limits on the blobs, lattices and boards that are examined. They bound the time that a busy
/// picture takes, at the risk of missing a faint board in it.
const FULL_EFFORT: Effort = Effort { blobs: 2000, candidates: 250 };
const MOST_LATTICES: usize = 3;
const MOST_CROWDED_LATTICES: usize = 5;
const MOST_BOARDS: usize = 6;

/// Reads a numbered board. Returns `None` if the picture shows none, and an error if the board is
/// cut off by the picture's edge.
pub fn read(raster: &Raster, clues: &Clues) -> Option<Result<PictureReading, PictureError>> {
    let pyramid = Pyramid::new(raster);
    let mut blobs = blobs::blobs(&pyramid);
    if let Some(placement) = clues.placement {
        blobs.retain(|blob| placement.contains(blob.upright.centre.into()));
    }
    let size = clues.placement.map(|placement| placement.size()).or(clues.size);
    let reader = BoardReader { pyramid: &pyramid, size };

    // Most pictures are upright, so the other orientations are ranked only if that one fails.
    let mut best = None;
    let others = std::iter::once_with(|| likely_orientations(&pyramid, &blobs)).flatten();
    for orientation in std::iter::once(Orientation::UPRIGHT).chain(others) {
        let seen = sightings(&pyramid, &blobs, orientation, FULL_EFFORT);
        best = better(best, choice::choose(reader.boards(seen)));
        if best.as_ref().is_some_and(BoardCandidate::is_mostly_read) {
            break;
        }
    }
    best.map(BoardCandidate::into_result)
}

fn better(one: Option<BoardCandidate>, other: Option<BoardCandidate>) -> Option<BoardCandidate> {
    one.into_iter().chain(other).max_by(|a, b| a.score.total_cmp(&b.score))
}

fn is_settled(best: &Option<BoardCandidate>) -> bool {
    best.as_ref().is_some_and(BoardCandidate::is_settled)
}

/// Whether a board's cells hold more numbers than two digits each would explain. Its lattice then
/// runs through only some of a larger table, such as a sudoku.
fn skips_numbers(board: &BoardCandidate, sightings: &[Sighting]) -> bool {
    let placement = board.reading.placement;
    let inside = sightings.iter().filter(|each| placement.contains(each.pose.centre.into()));
    2 * inside.count() > 5 * placement.size().cells()
}

/// Reads boards from the numbers that were seen in one orientation.
struct BoardReader<'a> {
    pyramid: &'a Pyramid<'a>,
    /// The board's size, if the user has given it.
    size: Option<Size>,
}

impl BoardReader<'_> {
    /// Returns up to `MOST_BOARDS` boards. After each is found, its numbers are removed and the
    /// search is repeated.
    fn boards(&self, mut sightings: Vec<Sighting>) -> Vec<BoardCandidate> {
        let mut boards = Vec::new();
        while boards.len() < MOST_BOARDS {
            let mut board = self.plain_board(&sightings);
            if !is_settled(&board) {
                board = better(board, self.crowded_board(&sightings));
            }
            let Some(board) = board else { break };
            sightings.retain(|each| !board.reading.placement.contains(each.pose.centre.into()));
            boards.push(board);
        }
        boards
    }

    /// Reads a board whose numbers stand clearly apart, which is the usual case.
    fn plain_board(&self, sightings: &[Sighting]) -> Option<BoardCandidate> {
        let lattices = seeds::plain_lattices(sightings);
        let mut best = None;
        for lattice in lattices.iter().take(MOST_LATTICES) {
            best = better(best, self.board_on(lattice, View::Open).1);
        }
        if best.as_ref().is_some_and(|best| !best.reading.doubts.is_empty()) {
            // If a whole line of numbers was missed, the lattice has twice the true spacing.
            for finer in Axis::BOTH.into_iter().filter_map(|axis| lattices[0].subdivided(axis)) {
                best = better(best, self.board_on(&finer, View::Open).1);
            }
        }
        best
    }

    /// Reads a board whose numbers run into their neighbours, by looking at each cell alone.
    fn crowded_board(&self, sightings: &[Sighting]) -> Option<BoardCandidate> {
        const REFITS: usize = 1;
        let mut best = None;
        for mut lattice in
            seeds::crowded_lattices(sightings).into_iter().take(MOST_CROWDED_LATTICES)
        {
            // The lattice may have been fitted to single digits of two-digit numbers. The survey
            // reads whole numbers, so refit the lattice to those and read it again.
            for _ in 0..=REFITS {
                let (survey, board) = self.board_on(&lattice, View::Enclosed);
                best = better(best, board.filter(|board| !skips_numbers(board, sightings)));
                if is_settled(&best) {
                    return best;
                }
                let Some(numbers) = survey.numbers_of_a_board() else { break };
                lattice = lattice.refitted(numbers);
            }
        }
        best
    }

    /// Reads every site of a lattice. Returns that survey, and the board in it if there is one.
    fn board_on(&self, lattice: &Lattice, view: View) -> (Survey, Option<BoardCandidate>) {
        let survey = Survey::new(self.pyramid, lattice, view);
        let board = BoardCandidate::new(self.pyramid, lattice, &survey, self.size);
        (survey, board)
    }
}
