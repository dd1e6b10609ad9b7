//! Cuts a stream of text into lines, and reads the format that has one puzzle on each line.

use super::arrangement::{self, Arrangement};
use super::pairing::Pairing;
use super::{Flow, MAX_RECORD_BYTES, Records, variants};
use crate::notation::finder::{Finder, Finding};
use crate::notation::link::find_link;
use crate::notation::plain::characters;
use crate::notation::{MAX_BOARD_BYTES, ReadErrorKind, ReadOptions, TOO_LONG};

/// One line of the input.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// The [normalised](characters::normalise) text, without its line break.
    pub text: String,
    /// Whether the line exceeds [`MAX_BOARD_BYTES`]. If so, `text` holds only its first characters.
    pub is_too_long: bool,
}

/// Collects pieces of text into lines. It accepts the line breaks of Unix, Windows and old Macs.
#[derive(Default)]
pub struct LineSplitter {
    partial: String,
    lines_ended: usize,
    after_carriage_return: bool,
    /// Whether a line exceeded [`MAX_RECORD_BYTES`]. Nothing after that line is read.
    has_overflowed: bool,
}

impl LineSplitter {
    /// Takes the next piece of text, and returns the lines that it completes.
    pub fn push(&mut self, mut text: &str) -> Vec<Line> {
        let mut lines = Vec::new();
        while !text.is_empty() && !self.has_overflowed {
            if std::mem::take(&mut self.after_carriage_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.partial.push_str(&text[..end.unwrap_or(text.len())]);
            self.has_overflowed = self.partial.len() > MAX_RECORD_BYTES;
            let Some(end) = end.filter(|_| !self.has_overflowed) else { break };
            self.after_carriage_return = text.as_bytes()[end] == b'\r';
            lines.push(self.end_line());
            text = &text[end + 1..];
        }
        lines
    }

    /// Returns the last line, if no line break ends it.
    pub fn finish(&mut self) -> Option<Line> {
        (!self.partial.is_empty() && !self.has_overflowed).then(|| self.end_line())
    }

    /// Returns the number of the line that exceeded [`MAX_RECORD_BYTES`], if any did.
    pub fn overflow(&self) -> Option<usize> {
        self.has_overflowed.then_some(self.lines_ended + 1)
    }

    fn end_line(&mut self) -> Line {
        self.lines_ended += 1;
        // A link may be longer than a board, because it can hold up to `MAX_MOVES` moves.
        let is_link = || {
            !self.partial.trim().contains(char::is_whitespace)
                && find_link(self.partial.trim()).is_some()
        };
        let is_too_long = self.partial.len() > MAX_BOARD_BYTES && !is_link();
        if is_too_long {
            self.partial = self.partial.chars().take(80).collect();
        }
        // DOS ends a file with the character 0x1a.
        let text = characters::normalise(self.partial.trim_end_matches('\x1a'));
        self.partial.clear();
        Line { number: self.lines_ended, text, is_too_long }
    }
}

/// Parses each line on its own as soon as it ends, so that another program can send a puzzle down a
/// pipe and wait for the answer.
#[derive(Default)]
pub struct LinesParser {
    splitter: LineSplitter,
    /// Pairs each line with the next, if goals alternate.
    pairing: Pairing,
}

impl LinesParser {
    pub(super) fn push(
        &mut self,
        text: &str,
        options: &ReadOptions,
        records: &mut Records,
    ) -> Flow {
        for line in self.splitter.push(text) {
            self.read_line(line, options, records);
        }
        match self.splitter.overflow() {
            Some(line) => {
                records.push(Err(TOO_LONG.at(line)));
                Flow::Stop
            }
            None => Flow::Continue,
        }
    }

    pub fn finish(&mut self, options: &ReadOptions, records: &mut Records) {
        if let Some(line) = self.splitter.finish() {
            self.read_line(line, options, records);
        }
        self.pairing.finish(&Arrangement::alternating(), records);
    }

    fn read_line(&mut self, line: Line, options: &ReadOptions, records: &mut Records) {
        variants::read_or(std::slice::from_ref(&line), options, records, |records| {
            self.read_ordinary_line(&line, options, records)
        });
    }

    fn read_ordinary_line(&mut self, line: &Line, options: &ReadOptions, records: &mut Records) {
        let findings =
            Finder::default().find(std::slice::from_ref(line), options.spelling(), false);
        if findings.is_empty() {
            // The sender may be waiting for a reply, so report an error for any line that is not
            // empty or a comment.
            let text = line.text.trim();
            if !text.is_empty() && !text.starts_with(['#', '%']) && !text.starts_with("//") {
                records.push(Err(ReadErrorKind::NoBoard.at(line.number)));
            }
        } else if options.goals_alternate && findings.iter().all(|f| matches!(f, Finding::Board(_)))
        {
            self.pairing.push(findings, &Arrangement::alternating(), records);
        } else {
            arrangement::read_whole(findings, options, records);
        }
    }
}
