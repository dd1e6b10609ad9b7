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
    clues.size.map(placement::check_size).transpose()?;
    match numbers::read(raster, clues) {
        Some(Ok(reading)) if reading.doubts.is_empty() => Ok(reading),
        // Letters can be misread as numbers, so prefer a match with the finished picture to a
        // doubtful reading of numbers.
        Some(unsure) if clues.finished.is_some() => {
            pieces::read_by_finished(raster, clues).map_or(unsure, Ok)
        }
        Some(unsure) => unsure,
        None => pieces::read(raster, clues),
    }
}
