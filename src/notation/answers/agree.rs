//! Merges runs that spell the same moves in different ways, as Slidepath's own output does with
//! `4 5 8`, `L U L` and `rdr`. Runs are compared with each other, and never with the goal.

use super::{WrittenAnswer, WrittenMove};
use crate::puzzle::{Board, Metric, Move};

/// Adds another run to an answer if it has the same moves, and returns whether it has.
/// If either has directions, `answer` must.
pub fn merge(answer: &mut WrittenAnswer, other: &[WrittenMove], start: &Board) -> bool {
    if answer.moves == other {
        return true;
    }
    if other.first().is_some_and(|first| first.direction.is_some()) {
        return merge_directions(answer, other);
    }
    for are_blank_moves in [false, true] {
        if merge_tiles(&mut answer.moves, other, start, are_blank_moves) {
            return true;
        }
    }
    false
}

/// Directions agree if they are the same, or all opposite: the blank's and the tiles'.
fn merge_directions(answer: &mut WrittenAnswer, other: &[WrittenMove]) -> bool {
    let mut is_same = answer.moves.len() == other.len();
    let mut is_opposite = is_same;
    for (ours, theirs) in answer.moves.iter().zip(other) {
        if ours.tile.is_some() && theirs.tile.is_some() && ours.tile != theirs.tile {
            return false;
        }
        is_same &= ours.direction == theirs.direction;
        is_opposite &= ours.direction == theirs.reversed().direction;
    }
    if !is_same && !is_opposite {
        return false;
    }
    for (ours, theirs) in answer.moves.iter_mut().zip(other) {
        ours.tile = ours.tile.or(theirs.tile);
    }
    answer.has_both_directions |= is_opposite;
    true
}

/// Tiles agree with directions if they are the tiles that those slide, or the ones to tap. Each
/// direction then takes its tile, which rules out the other reading of the directions.
fn merge_tiles(
    moves: &mut [WrittenMove],
    tiles: &[WrittenMove],
    start: &Board,
    are_blank_moves: bool,
) -> bool {
    let mut slides: Vec<Move> = moves.iter().filter_map(|each| each.direction).collect();
    if are_blank_moves {
        slides = slides.into_iter().map(Move::opposite).collect();
    }
    let Ok(slid) = start.clone().play(&slides) else { return false };
    let mut taps = Vec::new();
    let mut made = 0;
    for run in Metric::Multi.runs(&slides) {
        made += run.tiles;
        taps.push(slid[made - 1]);
    }
    let written: Vec<_> = tiles.iter().filter_map(|each| each.tile).collect();
    if slides.is_empty() || written != slid && written != taps {
        return false;
    }
    for (each, tile) in moves.iter_mut().zip(slid) {
        each.tile.get_or_insert(tile);
    }
    true
}
