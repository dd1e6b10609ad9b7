//! Cuts a stream of text into lines, which the finder and the formats of plain text work on.

use super::link_search::find_link;
use super::plain::characters;
use super::{MAX_BOARD_BYTES, MAX_RECORD_BYTES};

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
