//! Finds the boards and links in a stream of text. It holds no more than one board may take.

use std::mem;

use super::batch::Batch;
use super::choose::{Hints, choose};
use super::line::{Line, Lines};
use super::stretch::{first_stretch, part_side_by_side};
use super::token::{Token, tiles};
use super::{Assumption, MAX_BOARD_BYTES, MAX_TILES, ReadError, Role, TOO_LONG, plain};
use crate::puzzle::{Board, Size};

/// In tokens: room for the largest board, with every cell in a box.
const LOOKAHEAD: usize = 4 * MAX_TILES;

pub enum Entry {
    Board(Board, Option<Assumption>),
    /// The part of a link after `#`.
    Link(String),
    /// A number that heads no board.
    Stray(usize),
    Fault(ReadError),
}

/// An entry, with its first and last line and the role that its label gives it.
pub type Found = ([usize; 2], Option<Role>, Entry);

#[derive(Default)]
pub struct Scanner {
    pub found: Vec<Found>,
    /// The line that has not ended yet, and the last character of the text.
    partial: String,
    previous: char,
    lines_ended: usize,
    batch: Batch,
    splitter: Lines,
    /// The lines whose board may go on.
    pending: Vec<Line>,
    hints: Hints,
}

impl Scanner {
    pub fn new(size: Option<Size>) -> Scanner {
        Scanner { hints: Hints { given: size, ..Hints::default() }, ..Scanner::default() }
    }

    pub fn push(&mut self, text: &str) {
        for character in text.chars().filter_map(plain::character) {
            match (mem::replace(&mut self.previous, character), character) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => self.end_line(),
                _ if self.partial.len() <= MAX_BOARD_BYTES => self.partial.push(character),
                _ => {}
            }
        }
        self.read_pending(LOOKAHEAD);
    }

    /// Whether the text so far ends as a board does: with one on a line, or an empty line under rows.
    pub fn is_at_an_end(&self) -> bool {
        let is_board = |last: &Line| {
            last.symbols.len() > 5 && choose(std::slice::from_ref(last), self.hints).is_ok()
        };
        let is_end = |last: &Line| {
            is_board(last)
                || (self.splitter.next.follows_break
                    && !last.follows_break
                    && self.pending.len() > 1)
        };
        self.partial.is_empty() && self.pending.last().is_none_or(is_end)
    }

    pub fn finish(&mut self) {
        if !self.partial.is_empty() {
            self.end_line();
        }
        self.read_pending(0);
    }

    fn end_line(&mut self) {
        self.lines_ended += 1;
        let (text, number) = (mem::take(&mut self.partial), self.lines_ended);
        let entry = match link_in(&text) {
            _ if text.len() > MAX_BOARD_BYTES => Entry::Fault(TOO_LONG.at(number)),
            Some(link) => Entry::Link(link.into()),
            None => match self.batch.next(&text, self.hints.given) {
                Some(board) => Entry::Board(board, None),
                None => return self.splitter.read(&plain::line(text), number, &mut self.pending),
            },
        };
        self.read_pending(0);
        self.found.push(([number; 2], None, entry));
    }

    /// Reads boards until the lines that are left take no more than this many tokens.
    fn read_pending(&mut self, keep: usize) {
        let length = |lines: &[Line]| {
            lines.iter().map(|line| line.tokens.len() + line.symbols.len()).sum::<usize>()
        };
        let (mut lines, mut first) = (mem::take(&mut self.pending), 0);
        let mut left = length(&lines);
        while left > keep {
            let (count, outcome) = first_stretch(&lines[first..], self.hints);
            if (lines[first].roles.len() > 1 || !matches!(outcome, Some(Ok(_))))
                && let Some(parted) = part_side_by_side(&lines[first..])
            {
                lines.splice(..first + parted.len() / 2, parted);
                (first, left) = (0, length(&lines));
                continue;
            }
            let stretch = &lines[first..first + count];
            let stray = || {
                tiles(&stretch[0].tokens)
                    .find_map(Token::number)
                    .filter(|_| stretch[0].word.is_none() && !stretch[0].counts_up())
            };
            let entry = match outcome {
                Some(Ok(chosen)) => {
                    (self.hints.is_numbered, self.hints.previous) =
                        (chosen.is_numbered, Some(chosen.board.size()));
                    Some(Entry::Board(chosen.board, chosen.assumption))
                }
                Some(Err(error)) => Some(Entry::Fault(error)),
                None => {
                    stray().filter(|&number| number > 0).map(|number| Entry::Stray(number as usize))
                }
            };
            let role = stretch.iter().find_map(|line| line.roles.last().copied());
            self.found
                .extend(entry.map(|entry| {
                    ([stretch[0].number(), stretch[count - 1].number()], role, entry)
                }));
            (first, left) = (first + count, left - length(stretch));
        }
        self.pending = lines.split_off(first);
    }
}

fn link_in(text: &str) -> Option<&str> {
    let (_, after) = text.split_once('#')?;
    let fragment = after.split([' ', '"', '\'', ')', '>']).next()?.trim_end_matches('.');
    let names_board = |pair: &str| pair.starts_with("board=") || pair.starts_with("board%3");
    fragment.split('&').any(names_board).then_some(fragment)
}
