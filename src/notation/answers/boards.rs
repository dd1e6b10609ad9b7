//! A board printed after each move, with or without the start. Any words between them are ignored.

use super::WrittenMove;
use crate::notation::Reading;
use crate::puzzle::{Board, Tile};

/// A longer text is taken for a list, since seeking boards in one would take seconds.
const MOST_BYTES: usize = 1 << 17;

/// The moves, if there are several boards, and the lines on which boards stand in any case.
pub fn read(text: &str, start: &Board) -> (Option<Vec<WrittenMove>>, Vec<[usize; 2]>) {
    let readings =
        Reading::all(if text.len() > MOST_BYTES { "" } else { text }, Some(start.size()));
    let readings: Vec<_> = readings.into_iter().flatten().collect();
    let goal = readings.last().and_then(|last| last.game.as_ref()).map(|game| &game.goal);
    let mut boards: Vec<_> =
        [start].into_iter().chain(readings.iter().map(|each| &each.board)).collect();
    boards.extend(goal.filter(|goal| slid(boards[boards.len() - 1], goal) != Tile::MAX));
    boards.dedup();
    let step =
        |pair: &[&Board]| WrittenMove { direction: None, tile: Some(slid(pair[0], pair[1])) };
    let path = (readings.len() > 1).then(|| boards.windows(2).map(step).collect());
    (path, readings.iter().map(|each| each.lines).collect())
}

/// The tile that changed places with the blank, or else a number that is no tile.
fn slid(before: &Board, after: &Board) -> Tile {
    let changes = before.tiles().iter().zip(after.tiles()).filter(|(old, new)| old != new).count();
    if changes == 2 && before.blank() != after.blank() {
        before.tiles()[after.blank()]
    } else {
        Tile::MAX
    }
}
