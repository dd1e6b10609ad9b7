//! Measures the piece reader's accuracy on real screenshots, with and without a finished picture.

use slidepath::Goal;
use slidepath::picture::{Clues, PictureReading, Pieces, Raster, read_picture};

use crate::real::{self, Real, Tally, raster};

/// The side of each piece in an assembled picture, in pixels.
const SIDE: usize = 60;

/// The blank's home in the labelled pictures where it is not the last cell.
const UNUSUAL_HOMES: [(&str, usize); 1] = [("shutovks-82.jpg", 3)];

/// Builds the finished picture for a screenshot. Cuts out the pieces at the reading's placement,
/// and moves each to the home that its label gives.
fn assembled(real: &Real, scrambled: &Raster, reading: &PictureReading) -> Option<Raster> {
    let size = reading.board.size();
    if (size.width(), size.cells()) != (real.width, real.tiles.len()) {
        return None;
    }
    let unusual = UNUSUAL_HOMES.iter().find(|(name, _)| *name == real.name);
    let goal = Goal::with_blank_at(size, unusual.map_or(size.cells() - 1, |&(_, home)| home));
    let pieces = Pieces::cut(scrambled, &reading.placement).to_rgba(SIDE);
    let start = |cell: usize, y| {
        4 * SIDE * ((cell / real.width * SIDE + y) * real.width + cell % real.width)
    };
    let mut whole = vec![128; pieces.len()];
    for (cell, tile) in real.tiles.iter().enumerate().filter(|&(_, &tile)| tile > 0) {
        let home = goal.tiles().iter().position(|other| other == tile)?;
        for y in 0..SIDE {
            whole[start(home, y)..][..4 * SIDE]
                .copy_from_slice(&pieces[start(cell, y)..][..4 * SIDE]);
        }
    }
    Raster::from_rgba(real.width * SIDE, &whole)
}

pub fn run() {
    let (mut without, mut with) = (Tally::default(), Tally::default());
    for real in real::pictures(&["picture"]).iter().filter(|real| !real.tiles.is_empty()) {
        let scrambled = raster(&real.image);
        let read = |finished: Option<&Raster>| {
            let mut clues = Clues::default();
            clues.finished = finished;
            read_picture(&scrambled, &clues).ok()
        };
        let reading = read(None);
        without.add(&real.name, real, reading.as_ref());
        let finished = reading.and_then(|reading| assembled(real, &scrambled, &reading));
        let reading = finished.and_then(|finished| read(Some(&finished)));
        with.add(&format!("{}, assembled", real.name), real, reading.as_ref());
    }
    without.print("alone");
    with.print("assembled");
}
