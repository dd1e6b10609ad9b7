//! Reads plain text of any length in constant memory.
//!
//! The lines are collected into windows of 64 KiB, and the [`Finder`] looks at one window at a
//! time. The first window decides the [`Arrangement`]. The last board of a window may be
//! incomplete, so its lines are carried over to the next window.

use super::arrangement::Arrangement;
use super::pairing::{self, Pairing};
use super::variants::{self, Verdict};
use super::{Flow, Record, Records};
use crate::notation::finder::{Content, Finder, Finding, Sighting};
use crate::notation::lines::{Line, LineSplitter};
use crate::notation::plain::{self, rows::Parsed};
use crate::notation::printed::is_answer_line;
use crate::notation::{MAX_BOARD_BYTES, ReadOptions, Request, TOO_LONG};

/// The most bytes that one line counts towards filling a window. The cap lets a window hold several
/// boards even if each is a long link, at the cost of more memory for such lines.
const MOST_BYTES_A_LINE: usize = MAX_BOARD_BYTES / 12;

/// The streaming parser for plain text.
#[derive(Default)]
pub struct TextParser {
    splitter: LineSplitter,
    window: Vec<Line>,
    window_bytes: usize,
    finder: Finder,
    /// Chosen from the first window that has boards.
    arrangement: Option<Arrangement>,
    pairing: Pairing,
    /// Whether an earlier window held variants. If so, later windows go to the variant parser
    /// first.
    has_variants: bool,
}

impl TextParser {
    pub(super) fn push(
        &mut self,
        text: &str,
        options: &ReadOptions,
        records: &mut Records,
    ) -> Flow {
        for line in self.splitter.push(text) {
            self.add_line(line);
            if self.window_bytes > MAX_BOARD_BYTES
                && self.read_window(options, records) == Flow::Stop
            {
                return Flow::Stop;
            }
        }
        if let Some(line) = self.splitter.overflow() {
            self.finish(options, records);
            records.push(Err(TOO_LONG.at(line)));
            return Flow::Stop;
        }
        Flow::Continue
    }

    pub fn finish(&mut self, options: &ReadOptions, records: &mut Records) {
        if let Some(line) = self.splitter.finish() {
            self.add_line(line);
        }
        let window = std::mem::take(&mut self.window);
        if self.has_variants {
            let entries = variants::entries(&window, options);
            if !entries.is_empty() {
                return variants::read_entries(&entries, options, records);
            }
        }
        if self.arrangement.is_some() {
            return self.read_last_window(&window, options, records);
        }
        variants::read_or(&window, options, records, |records| {
            self.read_last_window(&window, options, records)
        });
    }

    fn read_last_window(&mut self, window: &[Line], options: &ReadOptions, records: &mut Records) {
        if self.arrangement.is_none()
            && let Some(record) = Self::read_single_plain_board(window, options)
        {
            return records.push(Ok(record));
        }
        let findings = self.finder.find(window, options.spelling(), false);
        match &self.arrangement {
            Some(arrangement) => {
                self.pairing.push(findings, arrangement, records);
                self.pairing.finish(arrangement, records);
            }
            None => pairing::read_whole(findings, options, records),
        }
    }

    /// Adds a line to the window. To save space, it drops any empty line after the second in a row,
    /// and any line of `solve` output after the first in a row. Neither affects parsing.
    fn add_line(&mut self, line: Line) {
        let is_empty = |line: &Line| line.text.trim().is_empty();
        let is_redundant = match &self.window[..] {
            [.., before, last] if is_empty(&line) => is_empty(before) && is_empty(last),
            [.., last] => is_answer_line(&line.text) && is_answer_line(&last.text),
            [] => false,
        };
        if !is_redundant {
            self.window_bytes += weight(&line);
            self.window.push(line);
        }
    }

    /// Tries [`plain::parse`] on an input of one line. Unlike the finder, that parser accepts a
    /// packed board as short as `1230`.
    fn read_single_plain_board(window: &[Line], options: &ReadOptions) -> Option<Record> {
        let mut lines = window.iter().filter(|line| !line.text.trim().is_empty());
        let line = lines.next().filter(|line| !line.is_too_long && lines.next().is_none())?;
        match plain::parse(&line.text, options.spelling()) {
            Ok(Parsed { board, doubt: None }) if !options.goals_alternate => {
                Some(Record { request: Request::new(board), line: line.number, doubt: None })
            }
            _ => None,
        }
    }

    /// Parses a full window as variants. The last puzzle may be incomplete, so its lines stay in
    /// the window. Returns false, having consumed nothing, if the window cannot be parsed this way.
    fn read_variants(&mut self, options: &ReadOptions, records: &mut Records) -> bool {
        // The window may end between a `Goal:` heading and its board, which does not parse. So
        // retry without the last line, and then without the last two.
        const MOST_LEFT_OUT: usize = 3;
        for end in (1..=self.window.len()).rev().take(MOST_LEFT_OUT) {
            let entries = variants::entries(&self.window[..end], options);
            let Some((last, complete)) = entries.split_last() else { continue };
            self.has_variants |= Verdict::of(complete, options) == Verdict::Variants;
            if !self.has_variants || complete.is_empty() {
                return false;
            }
            variants::read_entries(complete, options, records);
            // A goal that stands above its starts is kept too, since later starts share it.
            let is_kept = |line: &Line| {
                line.number >= last.line || last.shared_goal_lines.contains(&line.number)
            };
            self.window.retain(is_kept);
            self.window_bytes = self.window.iter().map(weight).sum();
            return true;
        }
        false
    }

    /// Parses a full window, and carries the lines of its last board over to the next window.
    fn read_window(&mut self, options: &ReadOptions, records: &mut Records) -> Flow {
        if self.arrangement.is_none() && self.read_variants(options, records) {
            return Flow::Continue;
        }
        let mut findings = self.finder.find(&self.window, options.spelling(), true);
        let last_line = self.window.last().map_or(0, |line| line.number);
        let Some(cut) = last_board_start(&findings) else {
            // The window holds at most one board. If it has no findings at all, drop its text,
            // except for the last line, which may be a label. Otherwise one puzzle has filled the
            // whole window, which is past the limit.
            let Some(first) = findings.first() else {
                self.keep_lines_after(last_line.saturating_sub(1).max(self.window[0].number));
                return Flow::Continue;
            };
            if let Some(arrangement) = &self.arrangement {
                self.pairing.finish(arrangement, records);
            }
            let error =
                match first {
                    Finding::Board(Sighting {
                        content: Content::Damaged { error, .. }, ..
                    }) if self.arrangement.is_some() => error.clone(),
                    _ => TOO_LONG.at(first.line()),
                };
            records.push(Err(error));
            return Flow::Stop;
        };
        findings.truncate(cut.findings);
        if self.arrangement.is_none() {
            match Arrangement::choose(&findings, options, true) {
                Ok(arrangement) => self.arrangement = Some(arrangement),
                Err(question) => {
                    records.push(Err(question));
                    return Flow::Stop;
                }
            }
        }
        if let Some(arrangement) = &self.arrangement {
            self.pairing.push(findings, arrangement, records);
        }
        self.keep_lines_after(cut.line);
        Flow::Continue
    }

    fn keep_lines_after(&mut self, number: usize) {
        self.window.retain(|line| line.number > number);
        self.window_bytes = self.window.iter().map(weight).sum();
    }
}

/// Returns how many bytes a line counts towards filling a window.
fn weight(line: &Line) -> usize {
    line.text.len().min(MOST_BYTES_A_LINE) + 1
}

/// Where a window is cut: after this many findings, and after this line.
struct Cut {
    findings: usize,
    line: usize,
}

/// Returns where to cut a window so that its last board is carried over: just after the previous
/// board. Boards that share a line stay together. Returns `None` if there is no such place.
fn last_board_start(findings: &[Finding]) -> Option<Cut> {
    let mut boards =
        findings.iter().enumerate().rev().filter_map(|(index, finding)| match finding {
            Finding::Board(sighting) => Some((index, sighting.lines)),
            _ => None,
        });
    let (_, [mut first_kept, _]) = boards.next()?;
    for (index, [first, last]) in boards {
        if last < first_kept {
            // Keep a goal that is named on the board's last line on the same side of the cut.
            let on_its_line =
                findings[index + 1..].iter().take_while(|finding| finding.line() <= last);
            return Some(Cut { findings: index + 1 + on_its_line.count(), line: last });
        }
        first_kept = first;
    }
    None
}
