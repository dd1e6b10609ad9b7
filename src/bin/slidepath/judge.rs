//! The `judge` command: solves 3x3 boards in the format of the programming-contest problems HDU
//! 1043 and POJ 1077.
//!
//! A board is nine tokens with `x` for the blank, such as `2 3 4 1 5 x 7 6 8`. Its answer is one
//! line: the blank's moves as letters, or `unsolvable`.

use std::io::{self, Write};

use slidepath::complete::CompleteTables;
use slidepath::notation::blank_letters;
use slidepath::{Board, Goal, Puzzle, Size};

use crate::exit::{CommandResult, ExitStatus, Failure, after_writing, report_error};
use crate::text;

const CELLS: usize = 9;
/// A token is cut off after about this many bytes, which is enough to quote in an error message.
const LONGEST_QUOTE: usize = 24;

pub fn run(out: &mut impl Write) -> CommandResult {
    let mut judge = Judge::default();
    match judge.answer_all(out) {
        Err(Failure::Write(error)) => {
            after_writing(judge.worst.unwrap_or(ExitStatus::Fine), Err(error))
        }
        outcome => outcome,
    }
}

/// A tokenizer that is fed one character at a time, and answers as soon as it has nine tokens.
#[derive(Default)]
struct Judge {
    tables: CompleteTables,
    lines_ended: usize,
    token: String,
    tiles: Vec<u16>,
    /// The first error in the current board.
    fault: Option<String>,
    worst: Option<ExitStatus>,
}

impl Judge {
    fn answer_all(&mut self, out: &mut impl Write) -> CommandResult {
        for text in text::chunks(io::stdin()) {
            for character in text.map_err(Failure::unreadable)?.chars() {
                self.take(character, out)?;
            }
            // Whoever types or pipes boards one by one is waiting for these answers.
            out.flush()?;
        }
        self.finish(out)
    }

    fn take(&mut self, character: char, out: &mut impl Write) -> io::Result<()> {
        if character.is_whitespace() {
            self.end_token(out)?;
            self.lines_ended += usize::from(character == '\n');
        } else if self.token.len() < LONGEST_QUOTE {
            self.token.push(character);
        }
        Ok(())
    }

    /// Adds the current token to the board, and answers the board if that completes it. A bad token
    /// still takes a cell, so that the following boards stay aligned.
    fn end_token(&mut self, out: &mut impl Write) -> io::Result<()> {
        match self.token.as_bytes() {
            [] => {}
            [b'x' | b'X'] => self.tiles.push(0),
            [digit @ b'0'..=b'8'] => self.tiles.push((digit - b'0').into()),
            _ => {
                let (line, text) = (self.lines_ended + 1, &self.token);
                self.fault
                    .get_or_insert_with(|| format!("line {line}: {text:?} is not 1 to 8, or x"));
                self.tiles.push(0);
            }
        }
        self.token.clear();
        if self.tiles.len() == CELLS { self.answer(out) } else { Ok(()) }
    }

    fn answer(&mut self, out: &mut impl Write) -> io::Result<()> {
        let (size, line) = (Size::new(3, 3).expect("a size"), self.lines_ended + 1);
        let board = match self.fault.take() {
            Some(fault) => Err(fault),
            None => Board::new(size, &self.tiles).map_err(|error| format!("line {line}: {error}")),
        };
        self.tiles.clear();
        let goal = Goal::BlankLast.board(size).expect("a named goal fits every size");
        let status = if board.is_ok() { ExitStatus::Fine } else { ExitStatus::BadInput };
        self.worst = self.worst.max(Some(status));
        match board.map(|board| Puzzle::new(board, goal)) {
            Ok(Ok(puzzle)) => {
                let moves = self.tables.classic_solution(&puzzle).expect("3x3 has a table");
                writeln!(out, "{}", blank_letters(&moves))
            }
            Ok(Err(_)) => writeln!(out, "unsolvable"),
            Err(fault) => {
                // Flush first, so that a terminal shows both output streams in order.
                let flushed = out.flush();
                report_error(fault);
                flushed
            }
        }
    }

    /// Handles the end of the input, which must not fall inside a board.
    fn finish(&mut self, out: &mut impl Write) -> CommandResult {
        self.end_token(out)?;
        match (self.fault.take(), self.tiles.len()) {
            (Some(fault), _) => Err(Failure::input(fault)),
            (None, 0) => self.worst.ok_or_else(Failure::no_board),
            (None, found) => {
                Err(Failure::input(format!("the input ends after {found} of a board's 9 tokens")))
            }
        }
    }
}
