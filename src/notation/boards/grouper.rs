//! Gathers lines into boards.
//!
//! No tile appears twice on a board, so a line that mostly repeats the tiles in hand begins the next
//! one. That needs neither counts nor empty lines, and a typo spoils only its own board.

use std::{mem, slice};

use super::group::{Group, Script, symbols_of};
use super::lex::{Kind, Token, are_distinct};
use super::line::Line;
use super::readings::{self, Hints};
use super::{MAX_BOARD_BYTES, MAX_TILES, ReadError, ReadErrorKind};
use crate::puzzle::{Board, Size};

pub enum Entry {
    Board(Board),
    /// The part after `#`.
    Link(String),
}

/// An entry and its first line.
pub type Found = Result<(usize, Entry), ReadError>;

pub struct Grouper {
    hints: Hints,
    group: Group,
    found: Vec<Found>,
}

impl Grouper {
    pub fn new(size: Option<Size>) -> Grouper {
        Grouper {
            hints: Hints { given: size, ..Hints::default() },
            group: Group::default(),
            found: Vec::new(),
        }
    }

    pub fn take(&mut self) -> Vec<Found> {
        mem::take(&mut self.found)
    }

    pub fn push(&mut self, number: usize, text: Option<&str>) {
        let Some(text) = text else { return self.emit(Err(super::TOO_LONG.at(number))) };
        if let Some(fragment) = link_in(text) {
            return self.emit(Ok((number, Entry::Link(fragment.into()))));
        }
        let width = self.group.lines.first().map(|line| line.rows[0].len());
        let line = Line::new(text, number, width);
        if line.has_two_boards {
            return self.emit(Err(ReadErrorKind::SeveralBoards.at(number)));
        }
        if line.rows.is_empty() {
            return self.interrupt(&line);
        }
        let (script, symbols) = symbols_of(&line, &self.group);
        let stands_alone = !line.is_open && (line.rows.len() > 1 || self.is_packed_board(&line));
        if self.group.numbers_columns_above(&line) {
            self.group = Group::default();
        }
        if stands_alone || (self.begins_a_board(script, &symbols) && !self.continues_a_table(&line))
        {
            self.end_board();
        }
        self.group.add(line, script, symbols, text.len());
        if self.group.bytes > MAX_BOARD_BYTES || self.group.symbols.len() > MAX_TILES {
            let too_long = self.group.bytes > MAX_BOARD_BYTES;
            let error =
                self.read().err().filter(|_| !too_long).unwrap_or(super::TOO_LONG.at(number));
            self.group = Group::default();
            self.found.push(Err(error));
        } else if stands_alone {
            self.end_board();
        }
    }

    pub fn pause(&mut self) {
        let is_line = self.group.lines.len() == 1 && self.group.symbols.len() >= 9;
        if (is_line || self.hints.given.is_some()) && self.is_whole() {
            self.end_board();
        }
    }

    fn emit(&mut self, found: Found) {
        self.end_board();
        self.found.push(found);
    }

    fn interrupt(&mut self, line: &Line) {
        let is_double_spaced = self.group.interrupted || self.group.was_interrupted;
        if !is_double_spaced && self.is_whole_and_not_a_row() {
            self.end_board();
        }
        self.group.interrupted = !self.group.lines.is_empty();
        if self.group.interrupted && self.group.prose.is_none() {
            self.group.prose = line.word().cloned();
        }
    }

    fn read(&self) -> Result<Board, ReadError> {
        readings::read(&self.group.lines, &mut self.hints.clone())
    }

    /// A board with its blank written out. Without one, `1 2 3/4 5 6` may well go on.
    fn is_whole(&self) -> bool {
        let is_blank =
            |kind: &Kind| matches!(kind, Kind::Number(0) | Kind::Blank | Kind::Letter(b'x'));
        self.group.symbols.iter().any(is_blank) && self.read().is_ok()
    }

    /// The first row of a 4x4 may look like a 2x2.
    fn is_whole_and_not_a_row(&self) -> bool {
        self.group.symbols.len() > 5 && self.is_whole()
    }

    /// As `413706528` and `413 706 528` are, and a row such as `103 256 817` is not.
    fn is_packed_board(&self, line: &Line) -> bool {
        let is_board = || readings::read(slice::from_ref(line), &mut self.hints.clone()).is_ok();
        let symbols: usize = line.tiles().map(Token::width).sum();
        line.tiles().all(Token::looks_packed)
            && if line.tiles().count() == 1 { symbols >= 9 } else { is_board() }
    }

    fn begins_a_board(&self, script: Script, symbols: &[Kind]) -> bool {
        let group = &self.group;
        let is_over = match (group.script, script) {
            (None, _) => return false,
            (Some(Script::Letters), Script::Letters) => false,
            (Some(Script::Letters), _) => symbols.len() > 1 && !group.may_be_hex(symbols.len()),
            (_, Script::Letters) => group.is_heading() || self.read().is_ok(),
            _ => false,
        };
        is_over
            || group.is_repeated_by(symbols)
            || group.is_count_before(script, symbols)
            || (group.is_unlike(symbols) && self.is_whole_and_not_a_row())
    }

    /// Whether the line repeats only the numbers of a table's rows or columns, and none of its tiles.
    fn continues_a_table(&self, line: &Line) -> bool {
        let group = &self.group;
        let (top, lines) = (&group.lines[0], || group.lines.iter().chain([line]));
        let width = top.rows[0].len();
        if group.interrupted || line.rows[0].len() != width {
            return false;
        }
        let is_plain =
            || are_distinct(group.lines.iter().flat_map(Line::tiles)) && self.read().is_ok();
        let has_index = || {
            readings::counts_up(lines().map(Line::leading_number))
                && are_distinct(lines().flat_map(|line| line.tiles().skip(1)))
                && !(group.lines.len() >= width && is_plain())
        };
        // A line of the tiles 0 to 3 may be a board, and only a higher tile shows it to be a header.
        let is_high = |token: &Token| token.number() > Some(3);
        let has_header = || {
            readings::is_header(&top.rows[0])
                && are_distinct(lines().skip(1).flat_map(Line::tiles))
                && (!is_plain() || (group.symbols.len() == 4 && line.tiles().any(is_high)))
        };
        has_index() || has_header()
    }

    pub fn end_board(&mut self) {
        let group = mem::take(&mut self.group);
        let Some(first) = group.lines.first().map(|line| &line.rows[0][0]) else { return };
        if group.letters_columns() {
            return;
        }
        match readings::read(&group.lines, &mut self.hints) {
            Ok(board) => self.found.push(Ok((first.line, Entry::Board(board)))),
            Err(_) if group.is_heading() => return self.hints.labelled = first.text.parse().ok(),
            Err(error) => self.found.push(Err(error)),
        }
        self.hints.labelled = None;
    }
}

fn link_in(text: &str) -> Option<&str> {
    let (_, after) = text.split_once('#')?;
    let fragment = after.split([' ', '"', '\'', ')', '>']).next()?.trim_end_matches('.');
    let names_board = |pair: &str| pair.starts_with("board=") || pair.starts_with("board%3");
    fragment.split('&').any(names_board).then_some(fragment)
}
