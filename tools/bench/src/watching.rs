//! Measures the watcher's accuracy and speed on simulated videos, which are made by moving the
//! tiles within real screenshots and photographs.

use slidepath::picture::{Clues, Raster, Sight, Watcher};
use slidepath::{Goal, Move};

use crate::host;
use crate::real::{self, Real};
use crate::timing::{median, timed};
use slidepath_fixtures::film::{Film, Shot, game};

const MOVES: usize = 25;

/// Prepares a picture for filming. Returns `None` unless it is read without doubts, since the
/// reading says where its tiles are.
fn film(real: &Real) -> Option<Film> {
    let image = real::scaled(&real.image);
    let (width, rgba) = (image.width() as usize, image.into_raw());
    let reading = real::read(&Raster::from_rgba(width, &rgba)?)?;
    reading.doubts.is_empty().then_some(Film { width, rgba, reading })
}

pub fn run() {
    let (mut films, mut clear, mut followed, mut wrong, mut times) = (0, 0, 0, 0, Vec::new());
    for real in real::pictures(&["numbers", "photo", "picture"]) {
        let Some(film) = film(&real) else { continue };
        // If the board is solved, make one move. The watcher skips a solved board as a picture of
        // the goal.
        let (mut start, mut watcher) = (film.reading.board.clone(), Watcher::default());
        if Goal::name_of(&start).is_some() {
            [Move::Down, Move::Up].into_iter().find_map(|slide| start.slide(slide));
        }
        for _ in 0..3 {
            watcher.see(film.frame(&Shot::of(&start)), &Clues::default(), &[]);
        }
        let before = (clear - followed, wrong);
        for shot in game(&start, MOVES) {
            let frame = film.frame(&shot);
            let (sight, time) = timed(|| watcher.see(frame, &Clues::default(), &[]));
            let board = match sight {
                Sight::Clear { board } => Some(board),
                Sight::Found { reading } => Some(reading.board),
                _ => None,
            };
            let is_right = shot.is_clear() && board.as_ref() == Some(&shot.board);
            clear += usize::from(shot.is_clear());
            followed += usize::from(is_right);
            wrong += usize::from(board.is_some() && !is_right);
            times.extend(is_right.then_some(time));
        }
        films += 1;
        if (clear - followed, wrong) != before {
            let (missed, wrong) = (clear - followed - before.0, wrong - before.1);
            host::print(&format!("    {}: {missed} clear frames missed, {wrong} wrong", real.name));
        }
    }
    if let Some(worst) = times.iter().copied().reduce(f64::max) {
        host::print(&format!(
            "  {films} films: {followed} of {clear} clear frames read, and {wrong} frames wrongly acted on"
        ));
        host::print(&format!(
            "  a clear frame: median {:.0} ms, worst {worst:.0} ms",
            median(times)
        ));
    }
}
