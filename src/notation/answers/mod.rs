//! Parses someone's answer to a board: a list of moves, or the statement that there is no solution.
//!
//! The parser is strict. It never sees the goal, so it cannot favour a reading that solves the
//! board, and it refuses a text that could mean two things. The rules are in
//! `docs/reference/notation.md`.
//!
//! 1. `boards` finds the boards in the text, and the moves between them.
//! 2. `fields` splits each line at its labels and step numbers, using `tokens`, `words` and `kind`.
//! 3. `survey` visits the fields. `content` and `unsolvable` classify each field, `list` parses
//!    its moves, and `runs` joins the moves of neighbouring fields into lists.
//! 4. `choose` removes counts with `numbers`, and asks `agree` whether the remaining lists are all
//!    the same answer.
//!
//! A list of a variant's labels skips these steps, and is parsed by `labels`.

mod agree;
mod boards;
mod choose;
mod content;
mod fields;
mod kind;
mod labels;
mod list;
mod numbers;
mod runs;
mod survey;
mod tokens;
mod unsolvable;
mod words;

use std::borrow::Cow;

use self::boards::Boards;
use self::choose::{Choice, choose};
use self::survey::Survey;
use super::moves::MovesError;
use super::plain::characters::without_colours;
use super::printed::plain_answer;
use super::{ReadOptions, Request};
use crate::puzzle::{Board, Move, Tile};

/// One move, by its direction, its tile, or both. The direction may be the blank's or the tile's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub direction: Option<Move>,
    pub tile: Option<Tile>,
}

impl WrittenMove {
    fn of_tile(tile: Tile) -> WrittenMove {
        WrittenMove { direction: None, tile: Some(tile) }
    }

    /// The same move with the opposite direction: the blank's for the tile's, or the reverse.
    pub fn reversed(self) -> WrittenMove {
        WrittenMove { direction: self.direction.map(Move::opposite), ..self }
    }
}

/// Someone's answer to a board, which [`Replay`](crate::coach::Replay) can judge.
#[derive(Clone, Debug)]
pub struct WrittenAnswer {
    pub(crate) moves: Vec<WrittenMove>,
    /// Whether the text also gives the moves in the opposite directions, as `solve` does.
    pub(crate) has_both_directions: bool,
    says_unsolvable: bool,
}

impl WrittenAnswer {
    /// Reads letters, words, arrows, tile numbers, the board after each move, or "unsolvable".
    ///
    /// An ambiguous text is an error, and so is a text with no moves. The exceptions are an empty
    /// text and a count of 0, which are the answer to a board that is already solved.
    pub fn read(text: &str, start: &Board) -> Result<WrittenAnswer, MovesError> {
        let Choice { answer, doubt } = Self::likeliest(text, start)?;
        doubt.map_or(Ok(answer), Err)
    }

    /// Like [`read`](Self::read), but returns the likeliest reading of a text that is in doubt,
    /// with a sentence to warn the user. A text with no likely reading is still an error.
    pub fn guess(text: &str, start: &Board) -> Result<(WrittenAnswer, Option<String>), MovesError> {
        let Choice { answer, doubt } = Self::likeliest(text, start)?;
        let guess = match answer.moves.len() {
            _ if answer.says_unsolvable => "“unsolvable”".to_string(),
            1 => "1 move".to_string(),
            length => format!("a list of {length} moves"),
        };
        Ok((answer, doubt.map(|doubt| format!("guessed that the answer is {guess}, but {doubt}"))))
    }

    /// Whether the answer is that the board cannot be solved.
    pub fn says_unsolvable(&self) -> bool {
        self.says_unsolvable
    }

    /// Like [`read`](Self::read), but never derives moves from a series of boards. It is for the
    /// text after a puzzle's start, where another board may be the goal or the next puzzle.
    pub(crate) fn read_list(text: &str, start: &Board) -> Option<WrittenAnswer> {
        let text = &*plain_answer(text, start.is_labelled());
        let survey = Survey::of(text, start.size(), &Boards::find(text, start.size())).ok()?;
        let Choice { answer, doubt } = choose(survey, None, start).ok()?;
        doubt.is_none().then_some(answer)
    }

    /// Runs the steps listed at the top of this module, and returns the likeliest reading.
    fn likeliest(text: &str, start: &Board) -> Result<Choice, MovesError> {
        let text = Self::moves_of_own_record(text).map_or(without_colours(text), Cow::Owned);
        let text = &*plain_answer(&text, start.is_labelled());
        if let Some(moves) = labels::read(text, start) {
            return Ok(Choice { answer: Self::of_moves(moves?), doubt: None });
        }
        let boards = Boards::find(text, start.size());
        let survey = Survey::of(text, start.size(), &boards)?;
        let mut choice = choose(survey, boards.path_from(start), start)?;
        labels::resolve_numbers(&mut choice.answer.moves, start)?;
        Ok(choice)
    }

    /// If the text is a record that `solve` wrote as CSV, or as JSON with extra lists of moves,
    /// returns its moves. Parsed as plain text, such a record would seem to hold several answers.
    fn moves_of_own_record(text: &str) -> Option<String> {
        let has_extras = ["\"best_moves\":", "\"solutions\":"].iter().any(|key| text.contains(key));
        if !text.contains("blank_moves") || !(has_extras || text.starts_with("id,status,")) {
            return None;
        }
        let request = Request::read(text, &ReadOptions::default()).ok()?;
        Some(request.written_moves.unwrap_or_default())
    }

    fn of_moves(moves: Vec<WrittenMove>) -> WrittenAnswer {
        WrittenAnswer { moves, has_both_directions: false, says_unsolvable: false }
    }
}
