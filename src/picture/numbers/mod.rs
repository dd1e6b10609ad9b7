//! Reads a numbered board. The numbers are found first, and the grid from them, which gives the
//! size, the perspective and the blank together. `docs/pictures.md` explains the method.

mod blobs;
mod crop;
mod evidence;
mod lattice;
mod net;
mod sightings;
mod verdict;
mod window;

use crop::Pyramid;
use evidence::Evidence;
use lattice::{Lattice, lattices, sites};
use sightings::{Sighting, sightings};
use verdict::Candidate;
use window::Survey;

use super::{Clues, Doubt, PictureReading, Point, Raster};
use crate::puzzle::{Goal, Size};

/// Where down may be in the picture, the likeliest first.
const ORIENTATIONS: [Point; 4] = [[0.0, 1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, -1.0]];

const MOST_LATTICES: usize = 3;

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
        let sightings = sightings(&pyramid, &blobs, down);
        let lattices = lattices(&sightings);
        let read = |lattice| read_lattice(&pyramid, &sightings, lattice, size);
        let found = choose(lattices.iter().take(MOST_LATTICES).filter_map(read).collect());
        best = best.into_iter().chain(found).max_by(|a, b| a.score.total_cmp(&b.score));
        if best.as_ref().is_some_and(|best| best.reading.doubtful.is_empty()) {
            break;
        }
    }
    best.map(|best| best.reading)
}

/// Reads every site of a lattice again, and a ring around them.
fn read_lattice(
    pyramid: &Pyramid,
    sightings: &[Sighting],
    lattice: &Lattice,
    size: Option<Size>,
) -> Option<Candidate> {
    let bounds = lattice.bounds(1);
    let sites =
        sites(&bounds).map(|site| Evidence::at(pyramid, lattice, sightings, site)).collect();
    Candidate::new(pyramid.full, lattice, &Survey { bounds, sites }, size)
}

/// Of several boards in one picture, the best read. One that is solved is likely the goal, and gives way.
fn choose(mut candidates: Vec<Candidate>) -> Option<Candidate> {
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut boards: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let centre = candidate.reading.placement.projection()([0.5; 2]);
        let is_same = |other: &Candidate| {
            other.reading.placement.contains(centre)
                || other.reading.board == candidate.reading.board
        };
        if !boards.iter().any(is_same) {
            boards.push(candidate);
        }
    }
    boards.sort_by_key(|each| Goal::name_of(&each.reading.board).is_some());
    let is_alone = boards.len() == 1;
    let mut best = boards.into_iter().next()?;
    if !is_alone {
        best.reading.doubts.insert(0, Doubt::SecondBoard);
    }
    Some(best)
}
