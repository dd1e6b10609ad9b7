//! Reads a numbered board. The numbers are found first, and the grid from them, which gives the
//! size, the perspective and the blank together. `docs/numbers.md` explains the method.

mod blobs;
mod crop;
mod evidence;
mod lattice;
mod net;
#[cfg(feature = "unstable")]
mod numerals;
mod sightings;
mod verdict;
mod window;

use lattice::{Lattice, lattices};
#[cfg(feature = "unstable")]
pub use numerals::Numerals;
use sightings::{Sighting, sightings};
use verdict::Candidate;
use window::Survey;

use super::pyramid::Pyramid;
use super::{Clues, Doubt, PictureReading, Point, Raster};
use crate::puzzle::{Board, Goal, Size};

/// Where down may be in the picture, the likeliest first.
const ORIENTATIONS: [Point; 4] = [[0.0, 1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, -1.0]];

const MOST_LATTICES: usize = 3;
const MOST_BOARDS: usize = 3;

/// Gives `None` if the picture shows no numbered board.
pub fn read(raster: &Raster, clues: &Clues) -> Option<PictureReading> {
    let pyramid = Pyramid::new(raster);
    let mut blobs = blobs::blobs(&pyramid);
    if let Some(placement) = clues.placement {
        blobs.retain(|blob| placement.contains(blob.centre));
    }
    let size = clues.placement.map(|placement| placement.size()).or(clues.size);
    let mut best: Option<Candidate> = None;
    for down in ORIENTATIONS {
        let found = choose(boards(&pyramid, sightings(&pyramid, &blobs, down), size));
        best = best.into_iter().chain(found).max_by(|a, b| a.score.total_cmp(&b.score));
        if best.as_ref().is_some_and(|best| best.reading.doubtful.is_empty()) {
            break;
        }
    }
    best.map(|best| best.reading)
}

/// The best read first. Each further board is sought among the numbers that are left.
fn boards(pyramid: &Pyramid, mut sightings: Vec<Sighting>, size: Option<Size>) -> Vec<Candidate> {
    let next = || {
        let read = |lattice: &Lattice| {
            let survey = Survey::new(pyramid, lattice, &sightings);
            Candidate::new(pyramid.full, lattice, &survey, size)
        };
        let lattices = lattices(&sightings);
        let mut read_so_far: Vec<_> =
            lattices.iter().take(MOST_LATTICES).filter_map(read).collect();
        if read_so_far.iter().map(|each| each.reading.doubts.len()).min() > Some(0) {
            // If a whole line of numbers was missed, the lattice has twice the true spacing.
            let finer = (0..2).filter_map(|axis| lattices.first()?.subdivided(&sightings, axis));
            read_so_far.extend(finer.filter_map(|lattice| read(&lattice)));
        }
        let best = read_so_far.into_iter().max_by(|a, b| a.score.total_cmp(&b.score))?;
        sightings.retain(|each| !best.reading.placement.contains(each.pose.centre));
        Some(best)
    };
    std::iter::from_fn(next).take(MOST_BOARDS).collect()
}

/// A solved board beside another is likely its goal. That is worth a warning unless it is the usual goal.
fn choose(mut boards: Vec<Candidate>) -> Option<Candidate> {
    boards.sort_by_key(|each| Goal::name_of(&each.reading.board).is_some());
    let mut boards = boards.into_iter();
    let mut best = boards.next()?;
    let is_usual_goal = |board: &Board| Goal::default().board(board.size()).as_ref() == Ok(board);
    let matters = |other: Board| other != best.reading.board && !is_usual_goal(&other);
    if boards.map(|other| other.reading.board).any(matters) {
        best.reading.doubts.insert(0, Doubt::SecondBoard);
    }
    Some(best)
}
