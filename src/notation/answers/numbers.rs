//! Separates the tiles in a [`MoveRun`] from its other numbers: a count of the moves, step numbers
//! or statistics. For example, the lines `3`, `4`, `5`, `8` may be a count and then three tiles.

use super::WrittenMove;
use super::boards::tap;
use super::kind::Kind;
use super::runs::MoveRun;
use super::tokens::tokens;
use super::words::Topic;
use crate::notation::moves::{MAX_MOVES, MovesError};
use crate::puzzle::{Board, Tile};

/// On a board of up to this many cells every tile is one digit, so `458` may be three moves.
const MOST_CELLS_TO_PACK: usize = 10;

/// Removes the numbers that are not tiles from a run. Sets the run's doubt if that is uncertain.
pub fn settle(run: &mut MoveRun, start: &Board) -> Result<(), MovesError> {
    if run.has_directions() {
        settle_directions(run);
    } else if run.is_stepwise && run.first.step.is_none() {
        settle_column(run, start)?;
    } else if is_numbered_table(run) {
        run.moves = run.moves.iter().copied().skip(1).step_by(2).collect();
        run.doubt = None;
    }
    if run.moves.len() > MAX_MOVES { Err(MovesError::TooManyMoves) } else { Ok(()) }
}

/// Whether a run of numbers could be a count or a row of statistics, and not moves. The caller
/// drops such a run only if the text has another answer.
pub fn may_be_figures(run: &MoveRun, start: &Board) -> bool {
    if run.has_directions() {
        return false;
    }
    let is_bare = run.first.topic == Topic::Unlabelled && run.first.step.is_none();
    let is_short_column = is_bare && run.is_stepwise && run.moves.len() == 2;
    let has_other_numbers = is_bare && !run.moves.iter().all(|each| is_tile(each, start));
    let numbers_steps = is_bare && run.is_stepwise && counts_up(&run.moves);
    run.moves.len() == 1 || is_short_column || has_other_numbers || numbers_steps
}

/// Whether `run` is a single unlabelled tile that may be the first or last move of `row`. A number
/// equal to the length of `row` is taken for its count instead.
pub fn may_belong_to(run: &MoveRun, row: &MoveRun, start: &Board) -> bool {
    let [only] = &run.moves[..] else { return false };
    !row.has_directions()
        && run.first.topic == Topic::Unlabelled
        && is_tile(only, start)
        && !is_number(only, row.moves.len())
}

/// Removes the numbers from a run of directions, unless they are the tiles of all its moves.
///
/// Numbers that count up from 0 or 1 are step numbers, zeros name the blank, and a lone first
/// number equal to the length of the list is its count. Otherwise, a run in which only some moves
/// name a tile is in doubt.
fn settle_directions(run: &mut MoveRun) {
    let moves = &mut run.moves;
    let named = moves.iter().filter(|each| each.tile.is_some()).count();
    let is_count = named == 1 && moves.len() > 1 && is_number(&moves[0], moves.len());
    if is_count || counts_up(moves) || moves.iter().all(|each| is_number(each, 0)) {
        for each in moves {
            each.tile = None;
        }
    } else if named > 0 && named < moves.len() {
        run.doubt.get_or_insert(MovesError::MixedMoves { line: run.first.line });
        for each in moves {
            each.tile = None;
        }
    }
}

/// Removes the count from a run with one number on each line. The count may be first or last.
fn settle_column(run: &mut MoveRun, start: &Board) -> Result<(), MovesError> {
    let unclear = |line| MovesError::UnclearCount { line };
    if let Some(digits) = packed_tiles(run, start) {
        if digits.len() > MAX_MOVES {
            return Err(MovesError::TooManyMoves);
        }
        run.moves =
            digits.bytes().map(|digit| WrittenMove::of_tile((digit - b'0').into())).collect();
        return Ok(());
    }
    let others = run.moves.len() - 1;
    if is_number(&run.moves[0], others) && !starts_with_tile(&run.moves, start) {
        let count = run.moves.remove(0);
        if run.moves.first() == Some(&count) && count_legal(&[count], start) == 1 {
            run.doubt.get_or_insert(unclear(run.first.line));
        }
    } else if is_number(&run.moves[others], others) && !ends_with_tile(&run.moves, start) {
        let count = run.moves.remove(others);
        if is_tile(&count, start) {
            run.doubt.get_or_insert(unclear(run.last.line));
        }
    }
    // A number that is not a tile may be a wrong move, but at either end it may be a statistic.
    // Remove it there, with a doubt.
    if run.first.topic == Topic::Unlabelled && run.field_count > 1 {
        if run.moves.pop_if(|last| !is_tile(last, start)).is_some() {
            run.doubt.get_or_insert(unclear(run.last.line));
        }
        if run.moves.first().is_some_and(|first| !is_tile(first, start)) {
            run.moves.remove(0);
            run.doubt.get_or_insert(unclear(run.first.line));
        }
    }
    Ok(())
}

/// Returns the digits of a run such as `458`, which may have its count above it.
fn packed_tiles<'a>(run: &MoveRun<'a>, start: &Board) -> Option<&'a str> {
    let digits = tokens(run.last.body).find(|token| matches!(token.kind, Kind::Number(_)))?.text;
    let is_alone = match &run.moves[..] {
        [_] => true,
        [count, _] => is_number(count, digits.len()),
        _ => false,
    };
    (is_alone && digits.len() > 1 && start.size().cells() <= MOST_CELLS_TO_PACK).then_some(digits)
}

/// Whether a first number that could be the count is a tile instead. It is a tile if the first two
/// numbers are legal moves in turn, and the second tile is not next to the blank at the start.
/// Whether the list solves the board is not considered.
fn starts_with_tile(moves: &[WrittenMove], start: &Board) -> bool {
    let [_, second, ..] = moves else { return false };
    let slid = second.tile.and_then(|tile| tap(&mut start.clone(), tile));
    count_legal(&moves[..2], start) == 2 && slid != Some(1)
}

/// Whether a last number that could be the count is a tile instead. It is a tile if it is next to
/// the blank after the other moves, and does not just undo the previous move.
fn ends_with_tile(moves: &[WrittenMove], start: &Board) -> bool {
    let [.., previous, last] = moves else { return false };
    let mut board = start.clone();
    let mut slid = None;
    for tile in moves.iter().filter_map(|each| each.tile) {
        slid = tap(&mut board, tile);
    }
    slid == Some(1) && previous != last
}

/// Counts the tiles that can be tapped in turn, up to the first that cannot.
fn count_legal(moves: &[WrittenMove], start: &Board) -> usize {
    let mut board = start.clone();
    let tiles = moves.iter().filter_map(|each| each.tile);
    tiles.take_while(|&tile| tap(&mut board, tile).is_some()).count()
}

/// Whether the run is lines such as `1 4`, `2 5` and `3 8`: a step number, and then a tile.
fn is_numbered_table(run: &MoveRun) -> bool {
    let first_column: Vec<_> = run.moves.iter().copied().step_by(2).collect();
    run.moves.len() == 2 * run.field_count && counts_up(&first_column)
}

/// Whether there are several numbers, which count up from 0 or 1.
fn counts_up(moves: &[WrittenMove]) -> bool {
    let counts_from = |first| (first..).zip(moves).all(|(number, each)| is_number(each, number));
    moves.len() > 1 && (counts_from(0) || counts_from(1))
}

/// Whether the move's tile is `number`. Numbers too large for a [`Tile`] are stored as `Tile::MAX`,
/// so they all match each other.
fn is_number(written: &WrittenMove, number: usize) -> bool {
    written.tile == Some(Tile::try_from(number).unwrap_or(Tile::MAX))
}

fn is_tile(written: &WrittenMove, board: &Board) -> bool {
    written.tile.is_some_and(|tile| (1..board.size().cells()).contains(&usize::from(tile)))
}
