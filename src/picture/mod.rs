//! Reads a board from a screenshot or a photograph, whether its tiles show numbers or pieces of an
//! image. Make a [`Raster`] of the pixels, and call [`read_picture`].

mod assignment;
mod geometry;
mod least_squares;
#[cfg(feature = "unstable")]
mod live;
mod numbers;
#[cfg(feature = "unstable")]
mod observation;
mod pieces;
mod placement;
mod pyramid;
mod raster;
mod reading;
mod shapes;

pub use geometry::Point;
#[cfg(feature = "unstable")]
pub use live::{Sight, Watcher, way_between};
#[cfg(feature = "unstable")]
pub use pieces::Pieces;
pub use placement::{PictureError, Placement};
pub use raster::Raster;
pub use reading::{Clues, Doubt, Faces, PictureReading};

/// Finds the board in a picture, and reads it. A reading that may be wrong says so in its doubts.
pub fn read_picture(raster: &Raster, clues: &Clues) -> Result<PictureReading, PictureError> {
    if let Some(size) = clues.size {
        placement::check_size(size)?;
    }
    let Some(numbers) = numbers::read(raster, clues) else { return pieces::read(raster, clues) };
    let Some(finished) = clues.finished else { return numbers };
    // Letters can be misread as numbers, so prefer a match with the finished picture to a doubtful
    // reading of numbers.
    let is_sure = numbers.as_ref().is_ok_and(|reading| reading.doubts.is_empty());
    if !is_sure && let Some(reading) = pieces::read_by_finished(raster, clues) {
        return Ok(reading);
    }
    numbers.map(|reading| with_goal_from(finished, reading))
}

/// Sets the reading's goal to the numbered board in the finished picture. Adds a doubt instead if
/// that board is unclear or has another size. A finished picture without numbers is ignored: it is
/// just the image on the numbered pieces.
fn with_goal_from(finished: &Raster, mut reading: PictureReading) -> PictureReading {
    match numbers::read(finished, &Clues::default()) {
        None => {}
        Some(Ok(goal)) if goal.doubts.is_empty() && goal.board.size() == reading.board.size() => {
            reading.goal = Some(goal.board);
        }
        Some(_) => reading.doubts.insert(0, Doubt::FinishedDiffers),
    }
    reading
}
