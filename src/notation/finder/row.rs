//! The two forms of a row: a [`Row`] of a stack, which still has its separators, and a [`GridRow`],
//! which has only its cells.

use super::analysed::AnalysedLine;
use crate::notation::plain::rows::Spelling;
use crate::notation::plain::token::{Kind, Token, cells};

/// A run of cells that is part of a stack.
#[derive(Clone, Copy)]
pub struct Row<'a, 's> {
    pub tokens: &'a [Token<'a>],
    /// The column at which the row ends, trailing spaces included.
    pub end: usize,
    /// A word directly beside the run. It may be a mistyped tile, if the row is a cell short.
    pub word: Option<&'a Token<'a>>,
    pub spelling: Spelling<'s>,
    pub empty_lines_above: usize,
    pub rules_above: usize,
}

impl<'a, 's> Row<'a, 's> {
    /// Makes a row from the line's run at index `run`.
    pub fn new(
        line: &'a AnalysedLine<'a>,
        run: usize,
        spelling: Spelling<'s>,
        empty_lines_above: usize,
        rules_above: usize,
    ) -> Row<'a, 's> {
        let range = &line.runs[run];
        let before = range.start.checked_sub(1).map(|index| &line.tokens[index]);
        let after = line.tokens.get(range.end);
        let word = [after, before].into_iter().flatten().find(|token| token.kind == Kind::Word);
        let end = after.map_or(line.end, |after| after.column);
        Row { tokens: line.run(run), end, word, spelling, empty_lines_above, rules_above }
    }

    pub fn width(&self) -> usize {
        cells(self.tokens).count()
    }

    pub fn line(&self) -> usize {
        self.tokens[0].line
    }
}

/// The cells of one row of a grid, without the separators between them.
#[derive(Clone)]
pub struct GridRow<'a> {
    pub cells: Vec<Token<'a>>,
    /// The column of the frame that closes the row, or else where its line ends.
    pub end: usize,
    /// A word directly beside the row.
    pub word: Option<Token<'a>>,
}
