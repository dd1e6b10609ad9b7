//! Reads an answer that names a variant's tiles by their labels: `D N A`, or `red up, blue left`.
//!
//! Several tiles may share a label, so the moves are replayed on the board to find which tile each
//! label means.

use super::WrittenMove;
use crate::notation::moves::{MovesError, direction_of_letter};
use crate::puzzle::{BLANK, Board, Label, Move, Run, Tile};

const DIRECTIONS: [(&str, Move); 4] =
    [("up", Move::Up), ("down", Move::Down), ("left", Move::Left), ("right", Move::Right)];

/// Parses a text that holds only labels of the board's tiles, with or without directions.
///
/// Returns `None` to leave the text to the general parser of answers. That happens if the text has
/// any other word, if it has only numbers or the letters U, D, L and R, or if the board's tiles are
/// distinct numbers.
pub fn read(text: &str, start: &Board) -> Option<Result<Vec<WrittenMove>, MovesError>> {
    if !start.is_labelled() {
        return None;
    }
    let labels = start.labels();
    let mut named: Vec<(Label, Option<Move>)> = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',') {
        let label = Label::Text(word.into());
        if labels.contains(&label) {
            named.push((label, None));
        } else if let Some(&(_, direction)) = DIRECTIONS.iter().find(|(name, _)| *name == word) {
            // In “A and B left”, the direction belongs to both tiles.
            for (_, open) in named.iter_mut().rev().take_while(|(_, open)| open.is_none()) {
                *open = Some(direction);
            }
        } else if !word.is_empty() && word != "and" {
            return None;
        }
    }
    let is_for_other_readers = |(label, direction): &(Label, Option<Move>)| {
        let mut letters = label.as_str().chars();
        let is_own = |c: char| c.is_ascii_digit() || direction_of_letter(c).is_some();
        direction.is_none() && letters.all(is_own)
    };
    // On a board of distinct numbers, the direction in “7 left” may be the blank's. Only the
    // general parser allows for that.
    if start.default_goal().is_some() {
        return None;
    }
    (!named.iter().all(is_for_other_readers)).then(|| resolve(&named, start))
}

/// Replaces each number in the moves with the tile that has that number as its label. Does nothing
/// on an ordinary board.
pub fn resolve_numbers(moves: &mut [WrittenMove], start: &Board) -> Result<(), MovesError> {
    let numbers: Vec<Tile> = moves.iter().filter_map(|written| written.tile).collect();
    if !start.is_labelled() || numbers.is_empty() {
        return Ok(());
    }
    let named: Vec<_> =
        numbers.iter().map(|number| (Label::from(&*number.to_string()), None)).collect();
    let labels = start.labels();
    if !named.iter().any(|(label, _)| labels.contains(label)) {
        return Err(MovesError::NoMoves);
    }
    let with_tiles = moves.iter_mut().filter(|written| written.tile.is_some());
    for (written, resolved) in with_tiles.zip(resolve(&named, start)?) {
        written.tile = resolved.tile;
    }
    Ok(())
}

/// Replaces each label with the tile that it means: the nearest one in line with the blank.
fn resolve(named: &[(Label, Option<Move>)], start: &Board) -> Result<Vec<WrittenMove>, MovesError> {
    let mut board = start.clone();
    let mut moves = Vec::new();
    for (index, (label, direction)) in named.iter().enumerate() {
        match movable(&board, label, *direction)[..] {
            [(nearest, _), (next, _), ..] if nearest.tiles == next.tiles => {
                return Err(MovesError::AmbiguousTile {
                    step: index + 1,
                    label: label.to_string(),
                });
            }
            [(run, tile), ..] => {
                for slide in run.moves() {
                    board.slide(slide);
                }
                moves.push(WrittenMove::of_tile(tile));
            }
            [] => {
                // No tile with this label can move. Fill the remaining moves with the blank, which
                // cannot be slid, so that the replay reports an illegal move at this step.
                moves.resize(named.len(), WrittenMove::of_tile(BLANK));
                break;
            }
        }
    }
    Ok(moves)
}

/// Lists the nearest tile with this label in each direction from the blank, the nearest first.
fn movable(board: &Board, label: &Label, direction: Option<Move>) -> Vec<(Run, Tile)> {
    let mut found = Vec::new();
    for slide in Move::ALL.into_iter().filter(|&slide| direction.is_none_or(|only| only == slide)) {
        let mut cell = board.blank();
        while let Some(next) = board.size().source(cell, slide).filter(|&next| !board.is_wall(next))
        {
            cell = next;
            if board.label_at(cell) == *label {
                let run = Run::between(board.size(), board.blank(), cell);
                found.extend(run.map(|run| (run, board.tiles()[cell])));
                break;
            }
        }
    }
    found.sort_by_key(|(run, _)| run.tiles);
    found
}
