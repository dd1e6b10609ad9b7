//! Chooses the puzzle among the boards of a picture, such as a figure with a start and a goal.

use super::verdict::BoardCandidate;
use crate::picture::geometry::Vector;
use crate::picture::{Doubt, Placement};
use crate::puzzle::{Board, Goal};

/// A board below this fraction of the chosen board's height counts as a thumbnail beside the game.
const THUMBNAIL: f32 = 0.7;

/// Returns the first board in reading order that is not the usual goal. The choice is in doubt
/// unless every other board is a copy of it, or the usual goal drawn after it or smaller.
pub fn choose(boards: Vec<BoardCandidate>) -> Option<BoardCandidate> {
    let mut boards = in_reading_order(boards);
    let start = boards.iter().position(|each| !is_usual_goal(&each.reading.board)).unwrap_or(0);
    let chosen = &boards.get(start)?.reading;
    let mut different: Vec<Board> = Vec::new();
    let mut is_sure = true;
    for (index, BoardCandidate { reading, .. }) in boards.iter().enumerate() {
        let is_thumbnail = height_of(&reading.placement) < THUMBNAIL * height_of(&chosen.placement);
        let is_its_goal = is_usual_goal(&reading.board) && (index > start || is_thumbnail);
        is_sure &= reading.board == chosen.board || is_its_goal;
        if !different.contains(&reading.board) {
            different.push(reading.board.clone());
        }
    }
    let mut chosen = boards.swap_remove(start);
    if !is_sure {
        chosen.reading.doubts.insert(0, Doubt::SecondBoard);
        chosen.reading.boards = different;
    }
    Some(chosen)
}

fn is_usual_goal(board: &Board) -> bool {
    Goal::default().board(board.size()).as_ref() == Ok(board)
}

fn height_of(placement: &Placement) -> f32 {
    placement.lengths()[1]
}

/// Sorts from top to bottom, and boards that stand side by side from left to right.
fn in_reading_order(mut boards: Vec<BoardCandidate>) -> Vec<BoardCandidate> {
    let Some(first) = boards.first() else { return boards };
    // The picture may be turned, so its directions are taken from a board.
    let [top_left, top_right, _, bottom_left] = first.reading.placement.corners().map(Vector::from);
    let (right, down) =
        ((top_right - top_left).with_length(1.0), (bottom_left - top_left).with_length(1.0));
    let corner = |each: &BoardCandidate| Vector::from(each.reading.placement.corners()[0]);
    boards.sort_by(|a, b| corner(a).dot(down).total_cmp(&corner(b).dot(down)));
    let is_beside = |a: &BoardCandidate, b: &BoardCandidate| {
        (corner(b) - corner(a)).dot(down) < height_of(&a.reading.placement) / 2.0
    };
    for row in boards.chunk_by_mut(is_beside) {
        row.sort_by(|a, b| corner(a).dot(right).total_cmp(&corner(b).dot(right)));
    }
    boards
}
