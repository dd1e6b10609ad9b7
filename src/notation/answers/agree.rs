//! Merges lists that spell the same moves in different ways, so that they count as one answer.
//!
//! For example, Slidepath's own output gives the tiles (`4 5 8`), the tiles' directions (`L U L`)
//! and the blank's directions (`rdr`). Lists are compared only with each other, never with the
//! goal.

use super::{WrittenAnswer, WrittenMove};
use crate::puzzle::{Board, Metric, Move};

/// Merges `other` into `answer` if both describe the same moves, and returns whether they do. If
/// only one of the two has directions, the caller must pass that list as `answer`.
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

/// Merges two lists of directions. They agree if they are identical, or if every direction is
/// opposite, as the blank's and the tiles' directions are.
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

/// Merges a list of tiles into a list of directions. They agree if `tiles` are the tiles that the
/// directions slide, or the tiles to tap in the multi-tile metric.
///
/// Each move then records its tile, which settles whether the directions are the blank's.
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
