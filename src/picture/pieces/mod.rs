//! Reads a board whose tiles are pieces of an image. `docs/pictures.md` explains the method.

mod colours;
mod cut;
mod edges;
mod framing;
mod jigsaw;
mod locate;
mod matching;
mod numbering;
mod ranking;
mod seams;
mod summed_area;

pub use cut::Pieces;

use super::{Clues, Doubt, Faces, PictureError, PictureReading, Raster};
use crate::puzzle::Size;

/// Matches the pieces to the finished picture, or without one to each other.
pub fn read(raster: &Raster, clues: &Clues) -> Result<PictureReading, PictureError> {
    let expected = clues.size.or(clues.expected.map(|goal| goal.size()));
    let expected = expected.unwrap_or(Size::new(4, 4).expect("they are sides"));
    let placement = match clues.placement {
        Some(placement) => placement,
        None => locate::find_board(raster, expected, clues.size.is_some())?,
    };
    let (pieces, size) = (Pieces::cut(raster, &placement), placement.size());
    let goal = clues.expected.filter(|goal| goal.size() == size);
    let usual_home = goal.map_or(size.cells() - 1, |goal| goal.blank());
    let numbering::Numbering { board, goal, doubtful, exchanged, fits } = match clues.finished {
        Some(finished) => matching::Matching::new(&pieces, finished, usual_home).read(&pieces),
        None => jigsaw::Jigsaw::new(&pieces, usual_home).read(&pieces),
    };
    let doubts = [(!fits, Doubt::PoorFit), (!doubtful.is_empty(), Doubt::Tiles)];
    let doubts = doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)).collect();
    let (faces, goal) = (Faces::Pieces, Some(goal));
    Ok(PictureReading {
        faces,
        placement,
        board,
        goal,
        doubts,
        doubtful,
        exchanged,
        remembered: None,
    })
}
