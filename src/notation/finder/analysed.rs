//! An [`AnalysedLine`] holds the tokens, runs and comment of one line. [`line`](super::line) makes
//! it, and the later steps of the finder read it.

use std::ops::Range;

use crate::notation::plain::token::Token;
use crate::puzzle::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Empty,
    /// A drawn line or lone brackets: `+---+---+`, `};`.
    Rule,
    /// Any other line: cells, words or both. Only this kind has runs.
    Text,
    /// A line that `slidepath solve` prints under a board.
    Answer,
    /// A board that [`tidy`](crate::notation::plain::tidy) has read, so that the line needs no
    /// tokens.
    Tidy,
    /// A line past the limit on the text of a board.
    TooLong,
}

/// A line of the input, split into tokens and classified.
pub struct AnalysedLine<'a> {
    pub number: usize,
    pub kind: LineKind,
    /// The board of a [`LineKind::Tidy`] line.
    pub board: Option<Board>,
    /// The tokens before the comment.
    pub tokens: Vec<Token<'a>>,
    pub comment: Vec<Token<'a>>,
    /// The runs, as ranges of `tokens`.
    pub runs: Vec<Range<usize>>,
    /// The column at which the line ends, trailing spaces included.
    pub end: usize,
}

impl<'a> AnalysedLine<'a> {
    /// Whether the line is one run and nothing else.
    pub fn is_bare(&self) -> bool {
        matches!(&self.runs[..], [run] if run.len() == self.tokens.len())
    }

    pub fn run(&self, index: usize) -> &[Token<'a>] {
        &self.tokens[self.runs[index].clone()]
    }
}
