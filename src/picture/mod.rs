//! Reads a board from a picture of its pieces: [`find_board`], [`Pieces::cut`], then [`read_picture`].

mod assignment;
mod colours;
mod edges;
mod framing;
mod jigsaw;
mod locate;
mod matching;
mod numbering;
mod pieces;
mod placement;
mod ranking;
mod raster;
mod seams;
mod summed_area;

pub use locate::find_board;
pub use numbering::PictureReading;
pub use pieces::Pieces;
pub use placement::{PictureError, Placement};
pub use raster::{Point, Raster};

use crate::puzzle::Cell;

/// Matches the pieces to the finished picture, or without one to each other.
/// The blank's usual home is taken unless the pieces show another.
pub fn read_picture(
    pieces: &Pieces,
    finished: Option<&Raster>,
    usual_home: Cell,
) -> PictureReading {
    match finished {
        Some(finished) => matching::Matching::new(pieces, finished, usual_home).read(pieces),
        None => jigsaw::Jigsaw::new(pieces, usual_home).read(pieces),
    }
}
