//! Reads a program's answer to a board. Each format gives the lists of moves that the text may mean,
//! and [`Replay`](crate::coach::Replay) chooses among them.

mod boards;
mod fields;
mod list;
#[cfg(test)]
mod tests;
mod tokens;

use super::moves::MovesError;
use crate::puzzle::{Board, Move, Tile};

const NO_SOLUTION: [&str; 6] =
    ["unsolvable", "not solvable", "no solution", "cannot be solved", "impossible", "无解"];

/// One move, by its direction, its tile, or both. Whose direction that is, the text does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub direction: Option<Move>,
    pub tile: Option<Tile>,
}

/// What someone's answer to a board may mean.
#[derive(Clone, Debug)]
pub struct WrittenAnswer {
    /// The likeliest first. There are none if the answer is that the board cannot be solved.
    pub(crate) lists: Vec<Vec<WrittenMove>>,
}

impl WrittenAnswer {
    /// Reads letters, words, arrows, tile numbers, or the board after each move.
    pub fn read(text: &str, start: &Board) -> Result<WrittenAnswer, MovesError> {
        let (path, board_lines) = boards::read(text, start);
        let lists =
            fields::groups(text, &board_lines).map(|group| list::read(text, &group, start.size()));
        let mut lists: Vec<_> = path.map(|path| Ok(vec![path])).into_iter().chain(lists).collect();
        let first = lists.remove(0);
        let says_unsolvable = || {
            let text = text.to_lowercase();
            NO_SOLUTION.iter().any(|words| text.contains(words))
        };
        if !first.as_ref().is_ok_and(|lists| lists[0].iter().any(|each| each.direction.is_some()))
            && says_unsolvable()
        {
            return Ok(WrittenAnswer { lists: Vec::new() });
        }
        let others = lists.into_iter().flatten().flatten().filter(|list| list.len() > 1);
        Ok(WrittenAnswer { lists: first?.into_iter().chain(others).collect() })
    }

    /// Whether the answer is that the board cannot be solved.
    pub fn says_unsolvable(&self) -> bool {
        self.lists.is_empty()
    }
}
