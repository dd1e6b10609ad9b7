//! Reads an answer that names a variant's tiles by their labels: `D N A`, or `red up, blue left`.
//!
//! Labels may repeat, so each move is made on the board to find which tile the next label means.

use super::WrittenMove;
use crate::notation::moves::{MovesError, direction_of_letter};
use crate::puzzle::{Board, Label, Move, Run, Tile};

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
        letters.clone().all(|c| c.is_ascii_digit())
            || (direction.is_none() && letters.all(|c| direction_of_letter(c).is_some()))
    };
    (!named.iter().all(is_for_other_readers)).then(|| resolve(&named, start))
}

/// Replaces each label with the tile that it means: the nearest one in line with the blank.
fn resolve(named: &[(Label, Option<Move>)], start: &Board) -> Result<Vec<WrittenMove>, MovesError> {
    let mut board = start.clone();
    let mut moves = Vec::new();
    let mut is_legal = true;
    for (index, (label, direction)) in named.iter().enumerate() {
        let mut movable: Vec<(Run, Tile)> = Vec::new();
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let run = Run::between(board.size(), board.blank(), cell).filter(|&run| {
                is_legal && direction.is_none_or(|direction| direction == run.direction)
            });
            if let Some(run) = run.filter(|&run| board.label(tile) == *label && board.allows(run)) {
                movable.push((run, tile));
            }
        }
        movable.sort_by_key(|(run, _)| run.tiles);
        match movable[..] {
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
                is_legal = false;
                moves.push(WrittenMove::of_tile(crate::puzzle::BLANK));
            }
        }
    }
    Ok(moves)
}
