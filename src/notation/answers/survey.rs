//! Makes one pass over the fields of an answer, and collects its runs of moves, its mistakes and
//! its claims. [`choose`](mod@super::choose) then decides what they add up to.

use super::WrittenMove;
use super::boards::Boards;
use super::content::{Census, Content};
use super::fields::{Field, fields, lines};
use super::kind::Kind;
use super::list::{self, ListError};
use super::runs::{Gap, Runs};
use super::tokens::tokens;
use super::unsolvable::{Claim, claim_in};
use super::words::Topic;
use crate::notation::excerpt;
use crate::notation::moves::MovesError;
use crate::puzzle::Size;

/// Everything found in an answer's text that bears on its meaning.
pub struct Survey<'a> {
    text: &'a str,
    size: Size,
    pub runs: Runs<'a>,
    /// The first error in text that is clearly meant as moves.
    pub fault: Option<MovesError>,
    /// The first word that may be a mistyped move, in a list with one move a line.
    suspect: Option<&'a str>,
    /// The directions of the first sentence that has several, which serve as a guess.
    pub moves_in_prose: Option<Vec<WrittenMove>>,
    pub says_unsolvable: bool,
    pub mentions_unsolvable: bool,
    pub says_zero_moves: bool,
    pub has_prose: bool,
    /// A step number that had no move after it on its own line.
    pending_step: Option<usize>,
    /// Pairs of numbers in brackets, in fields that have no label.
    unlabelled_pairs: usize,
}

impl<'a> Survey<'a> {
    /// Surveys a text. Fails only if there are too many moves. Other errors are recorded in
    /// `fault`, because a guess may ignore them.
    pub fn of(text: &'a str, size: Size, boards: &Boards) -> Result<Survey<'a>, MovesError> {
        let mut survey = Survey {
            text,
            size,
            runs: Runs::default(),
            fault: None,
            suspect: None,
            moves_in_prose: None,
            says_unsolvable: false,
            mentions_unsolvable: false,
            says_zero_moves: matches!(text.trim(), "" | "[]"),
            has_prose: false,
            pending_step: None,
            unlabelled_pairs: 0,
        };
        for (number, line) in lines(text) {
            if line.is_empty() {
                survey.runs.note_gap(Gap::EmptyLine);
                continue;
            }
            for field in fields(number, line) {
                survey.add(field, boards.stand_on(number))?;
            }
        }
        Ok(survey)
    }

    /// The error for a word that may be a mistyped move.
    pub fn suspicion(&self) -> Option<MovesError> {
        self.suspect.map(|word| self.not_a_move(word))
    }

    fn add(&mut self, field: Field<'a>, is_on_board_line: bool) -> Result<(), MovesError> {
        self.pending_step = field.step.or(self.pending_step);
        match claim_in(&field) {
            Claim::Unsolvable { says_more } => {
                self.says_unsolvable = true;
                self.has_prose |= says_more;
                return Ok(());
            }
            Claim::Mention => self.mentions_unsolvable = true,
            Claim::Nothing => {}
        }
        let census = Census::of(field.body, self.size);
        self.says_zero_moves |= says_zero_moves(&field, &census);
        let content = census.content(&field);
        if is_on_board_line && !is_beside_board(&field, &census, &content) {
            self.runs.note_gap(Gap::Board);
            self.pending_step = None;
            return Ok(());
        }
        self.suspect = self.suspect.or(self.invalid_word_in_next_step(&field, &census, &content));
        match content {
            Content::Moves => return self.add_moves(field, &census),
            Content::Nothing
                if matches!(field.topic, Topic::Other | Topic::Moves | Topic::Count) =>
            {
                self.runs.note_gap(Gap::Heading);
            }
            Content::Nothing | Content::Statistic => {}
            Content::Prose => self.note_prose(),
            Content::Suspect(word) => {
                self.note_prose();
                self.suspect.get_or_insert(word);
            }
            Content::MovesInProse(word) => {
                self.note_stranger(word);
                if self.moves_in_prose.is_none() {
                    self.moves_in_prose =
                        Some(list::parse(field.body, &census).unwrap_or_default());
                }
            }
            Content::Damaged(word) => self.note_stranger(word),
        }
        Ok(())
    }

    fn add_moves(&mut self, field: Field<'a>, census: &Census) -> Result<(), MovesError> {
        let field = Field { step: self.pending_step.take(), ..field };
        let pairs = list::count_coordinates(field.body);
        if field.topic == Topic::Unlabelled {
            self.unlabelled_pairs += pairs;
        }
        if pairs > 1 || self.unlabelled_pairs > 1 {
            self.fault.get_or_insert(MovesError::Coordinates);
            self.runs.all.retain(|run| run.has_directions());
            return Ok(());
        }
        match list::parse(field.body, census) {
            Ok(moves) => match self.runs.add(field, census, moves) {
                Ok(()) => {}
                Err(MovesError::TooManyMoves) => return Err(MovesError::TooManyMoves),
                Err(fault) => _ = self.fault.get_or_insert(fault),
            },
            Err(ListError::StrayNumber(number)) => self.note_stranger(number),
            Err(ListError::TooManyMoves) => return Err(MovesError::TooManyMoves),
        }
        Ok(())
    }

    /// If a field is numbered as the next step of a run but is not read as a move, returns the word
    /// that prevents it: `dwon` in `3. dwon`, or `Stpe` in `Stpe 3: 8`.
    fn invalid_word_in_next_step(
        &self,
        field: &Field<'a>,
        census: &Census<'a>,
        content: &Content,
    ) -> Option<&'a str> {
        let next_step = self.runs.next_step()?;
        let ends_with_number =
            || tokens(field.body).last().is_some_and(|last| last.kind == Kind::Number(next_step));
        if field.step == Some(next_step) || field.topic == Topic::Unlabelled && ends_with_number() {
            return census.first_unrecognised;
        }
        let is_numbered = self.pending_step == Some(next_step)
            || tokens(field.label).any(|token| token.kind == Kind::Number(next_step));
        let is_one_tile = matches!(content, Content::Statistic) && census.tiles == 1;
        let follows_tiles = self.runs.all.last().is_some_and(|run| !run.has_directions());
        let label = Some(field.label.trim()).filter(|label| !label.is_empty());
        label.filter(|_| is_numbered && is_one_tile && follows_tiles)
    }

    fn note_prose(&mut self) {
        self.has_prose = true;
        self.pending_step = None;
        self.runs.note_gap(Gap::Sentence);
    }

    /// Records a word that is among moves but is not a move, unless there is an earlier fault.
    fn note_stranger(&mut self, word: &str) {
        if self.fault.is_none() {
            self.fault = Some(self.not_a_move(word));
        }
    }

    /// Makes the error for a word that is not a move. `word` must be a slice of the surveyed text,
    /// because its position is computed from its address.
    fn not_a_move(&self, word: &str) -> MovesError {
        let offset = word.as_ptr().addr() - self.text.as_ptr().addr();
        let position = self.text[..offset].chars().count() + 1;
        MovesError::NotAMove { text: excerpt(word), position }
    }
}

/// Whether the field is `0 moves`, `length: 0`, `"moves": []` or the like.
fn says_zero_moves(field: &Field, census: &Census) -> bool {
    let value = field.body.trim_matches([' ', ',', '}']);
    match field.topic {
        Topic::Count if value == "0" => !field.label.to_ascii_lowercase().contains("time"),
        Topic::Moves if matches!(value, "[]" | "\"\"" | "''") => true,
        _ => census.says_zero_moves,
    }
}

/// Whether a field holds moves although a board stands on the same line, as it does in JSON.
fn is_beside_board(field: &Field, census: &Census, content: &Content) -> bool {
    let has_directions = census.directions > census.right_arrows;
    match content {
        _ if has_directions => census.numbers <= census.directions + 1,
        Content::Moves => field.topic == Topic::Moves && census.zeros == 0,
        Content::Damaged(_) => field.topic == Topic::Moves && census.numbers == 0,
        _ => false,
    }
}
