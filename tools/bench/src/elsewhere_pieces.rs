//! Measures the piece reader's accuracy on the real picture puzzles of `elsewhere.tsv`, with and
//! without their finished pictures.

use std::path::Path;

use slidepath::picture::{Clues, Raster, read_picture};

use crate::elsewhere::{Listed, listed, open};
use crate::host;
use crate::real::{self, Real, Tally};

/// Reads a picture, and adds the outcome to the tally. Identical pieces are interchangeable, so any
/// order of their numbers counts as right.
fn add(tally: &mut Tally, name: &str, real: &Real, finished: Option<&Raster>) {
    let mut clues = Clues::default();
    clues.finished = finished;
    let reading = read_picture(&real::raster(&real.image), &clues).ok();
    let mut tiles = real.tiles.clone();
    for reading in reading.iter().filter(|each| each.board.tiles().len() == real.tiles.len()) {
        let read = reading.board.tiles();
        for group in &reading.identical {
            if group.iter().all(|&cell| group.iter().any(|&other| real.tiles[other] == read[cell]))
            {
                for &cell in group {
                    tiles[cell] = read[cell];
                }
            }
        }
    }
    let expected = Real { name: name.into(), image: Default::default(), width: real.width, tiles };
    tally.add(name, &expected, reading.as_ref());
}

fn finished(row: &Listed) -> Option<Raster> {
    row.finished.as_deref().filter(|path| Path::exists(path)).map(|path| real::raster(&open(path)))
}

pub fn run() {
    let (mut alone, mut with, mut pairs) = (Tally::default(), Tally::default(), Tally::default());
    for row in listed(&["picture"]) {
        let real = row.picture();
        add(&mut alone, &real.name, &real, None);
        if let Some(finished) = finished(&row) {
            add(&mut with, &format!("{}, finished", real.name), &real, Some(&finished));
        }
    }
    for row in listed(&["solved-screenshot"]) {
        let name = format!("{}, solved screenshot", row.name());
        add(&mut pairs, &name, &row.picture(), finished(&row).as_ref());
    }
    alone.print("alone");
    with.print("finished");
    pairs.print("screenshot");
    // A pocket toy with picture pieces has no label, and no ordinary board is right for it.
    for row in
        listed(&["pocket"]).iter().filter(|row| row.width != row.height || row.finished.is_some())
    {
        let (picture, finished) = (real::raster(&open(&row.path)), finished(row));
        let mut clues = Clues::default();
        clues.finished = finished.as_ref();
        let outcome = read_picture(&picture, &clues).map(|reading| (reading.faces, reading.doubts));
        host::print(&format!("    {} (pocket): {outcome:?}", row.name()));
    }
}
