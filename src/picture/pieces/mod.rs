//! Reads a board whose tiles are pieces of an image. `docs/design/pictures.md` explains the method.
//!
//! `proposals` lists the grids where the board may lie, and `cut` extracts their pieces. `matching`
//! then finds each piece's home in a finished picture. If no finished picture matches, `jigsaw`
//! assembles the pieces by their edges instead. Finally, `numbering` converts the result to a
//! numbered board, and finds the doubts.

mod blank;
mod colours;
mod cut;
mod edges;
mod finished;
mod framing;
mod jigsaw;
mod locate;
mod matching;
mod numbering;
mod plausibility;
mod proposals;
mod ranking;
mod seams;
mod summed_area;
#[cfg(feature = "unstable")]
mod templates;

pub use cut::Pieces;
#[cfg(feature = "unstable")]
pub use templates::Templates;

use finished::Finished;
use jigsaw::Jigsaw;
use matching::Matching;
use proposals::{Proposal, Proposals};
use ranking::best;

use super::shapes::Side;
use super::{Clues, Doubt, PictureError, PictureReading, Raster};
use crate::puzzle::{Cell, Size};

/// The most remembered pictures that are tried. This and the next two limits bound the time.
const MOST_REMEMBERED: usize = 12;
/// How many of the best grids are compared with each remembered picture.
const GRIDS_FOR_REMEMBERED: usize = 3;
/// The least [`Finished::resemblance`] at which a remembered picture is matched in full.
const BEYOND_CHANCE: f32 = 0.6;

/// How many pairs of a grid and a finished picture are matched in full.
const MOST_MATCHINGS: usize = 3;

/// The size is in doubt if a second grid has this share of the best one's merit.
const RIVAL: f32 = 0.85;

/// Reads a board of pieces. Matches them to a finished picture if possible, and otherwise assembles
/// them as a jigsaw.
pub fn read(raster: &Raster, clues: &Clues) -> Result<PictureReading, PictureError> {
    let proposals = Proposals::new(raster, clues);
    if let Some(reading) = by_finished(raster, clues, &proposals) {
        return Ok(reading);
    }
    let mut reading = by_jigsaw(raster, clues, &proposals).ok_or(PictureError::NoBoard)?;
    if clues.finished.is_some() {
        let is_graver = |doubt: &Doubt| matches!(doubt, Doubt::CutOff | Doubt::Size);
        reading.doubts.insert(reading.doubts.partition_point(is_graver), Doubt::FinishedDiffers);
    }
    Ok(reading)
}

/// Reads a board only by matching it to a finished picture. Returns `None` if no picture matches.
pub fn read_by_finished(raster: &Raster, clues: &Clues) -> Option<PictureReading> {
    by_finished(raster, clues, &Proposals::new(raster, clues))
}

/// The cell where the blank is expected to belong: as in the user's goal, or else the last cell.
fn usual_home(clues: &Clues, size: Size) -> Cell {
    match clues.expected {
        Some(goal) if goal.size() == size => goal.blank(),
        _ => size.cells() - 1,
    }
}

/// Ranks pairs of a grid and a finished picture by a quick score, and returns the reading of the
/// first pair that matches in full.
fn by_finished(raster: &Raster, clues: &Clues, proposals: &Proposals) -> Option<PictureReading> {
    let (pictures, grids, least) = match clues.finished {
        Some(finished) => (std::slice::from_ref(finished), usize::MAX, 0.0),
        None => (clues.remembered, GRIDS_FOR_REMEMBERED, BEYOND_CHANCE),
    };
    let mut pairs = Vec::new();
    for (index, picture) in pictures.iter().enumerate().take(MOST_REMEMBERED) {
        for (score, proposal) in proposals.resembling(&Finished::new(picture), grids, least) {
            pairs.push((score, (index, proposal)));
        }
    }
    for (index, proposal) in best(pairs.into_iter(), MOST_MATCHINGS) {
        let picture = &pictures[index];
        if let Some(mut reading) = match_board(raster, clues, proposals, proposal, picture) {
            reading.remembered = clues.finished.is_none().then_some(index);
            return Some(reading);
        }
    }
    None
}

/// Matches the pieces of one proposal to a finished picture.
///
/// If that picture is a screenshot of the solved game, the interface around the board is in both
/// pictures, and a grid that takes in some of it matches as well as the true grid does. So an outer
/// row or column is dropped if it has not moved, no seams divide it, and the finished picture has
/// an edge between it and the rest. A solved row of real pieces has either seams or no such edge.
fn match_board(
    raster: &Raster,
    clues: &Clues,
    proposals: &Proposals,
    proposal: &Proposal,
    picture: &Raster,
) -> Option<PictureReading> {
    let finished = Finished::new(picture);
    let mut proposal = proposal.clone();
    proposal.pieces = Pieces::cut(raster, &proposal.placement);
    let mut known_framing = None;
    loop {
        let (pieces, size) = (&proposal.pieces, proposal.pieces.size);
        let matching = Matching::new(pieces, &finished, usual_home(clues, size), known_framing);
        let without_interface = |side: Side| {
            if clues.size.is_some() || !matching.are_mostly_unmoved(&side.cells(size)) {
                return None;
            }
            let rest = proposals.without_seamless_line(raster, &proposal, side)?;
            let framing = matching.framing.without(size, side);
            finished.has_edge(&framing, rest.pieces.size, side).then_some((rest, framing))
        };
        let Some((rest, framing)) = Side::ALL.into_iter().find_map(without_interface) else {
            let mut reading = matching.read(pieces)?.into_reading(proposal.placement);
            reading.doubts.splice(0..0, proposals.doubts(&proposal, false));
            return Some(reading);
        };
        proposal = rest;
        known_framing = Some(framing);
    }
}

/// Assembles the pieces of the most promising grid by their edges. Returns `None` if there is no
/// grid, or if the grid was found automatically and does not look like a puzzle.
fn by_jigsaw(raster: &Raster, clues: &Clues, proposals: &Proposals) -> Option<PictureReading> {
    let scored = proposals.all.iter().map(|proposal| {
        let merit = proposal.jigsaw_merit(usual_home(clues, proposal.pieces.size));
        (merit, (merit, proposal))
    });
    let ranked = best(scored, 2);
    let &(first, proposal) = ranked.first()?;
    let pieces = Pieces::cut(raster, &proposal.placement);
    let jigsaw = Jigsaw::new(&pieces, usual_home(clues, pieces.size));
    if clues.placement.is_none() && !plausibility::is_puzzle(&pieces, &jigsaw, proposal.clarity()) {
        return None;
    }
    let mut reading = jigsaw.read(&pieces).into_reading(proposal.placement);
    let has_rival = ranked.get(1).is_some_and(|&(second, _)| second > RIVAL * first);
    reading.doubts.splice(0..0, proposals.doubts(proposal, has_rival));
    Some(reading)
}
