//! Reads an answer that names a variant's tiles by their labels: `D N A`, or `red up, blue left`.
//!
//! Labels may repeat, so each move is made on the board to find which tile the next label means.

use super::WrittenMove;
use crate::notation::moves::{MovesError, direction_of_letter};
use crate::puzzle::{BLANK, Board, Label, Move, Run, Tile};

const DIRECTIONS: [(&str, Move); 4] =
    [("up", Move::Up), ("down", Move::Down), ("left", Move::Left), ("right", Move::Right)];

/// Returns `None` unless the text is only labels of the board's tiles, with or without directions.
/// It also does if the other readers understand every word: numbers, or the letters U, D, L and R.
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
    // With distinct numbers, “7 left” may also give the blank's direction, which only they allow.
    if start.default_goal().is_some() {
        return None;
    }
    (!named.iter().all(is_for_other_readers)).then(|| resolve(&named, start))
}

/// On a variant, a number in an answer is a label. This replaces each with the tile that it means.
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
                run.moves().for_each(|slide| _ = board.slide(slide));
                moves.push(WrittenMove::of_tile(tile));
            }
            [] => {
                // The blank is no tile to slide, so the replay finds this move illegal.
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
