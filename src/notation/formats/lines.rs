//! Reads the format that has one puzzle on each line.

use super::arrangement::Arrangement;
use super::pairing::{self, Pairing};
use super::{Flow, Records, variants};
use crate::notation::finder::{Finder, Finding};
use crate::notation::lines::{Line, LineSplitter};
use crate::notation::{ReadErrorKind, ReadOptions, TOO_LONG};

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
            pairing::read_whole(findings, options, records);
        }
    }
}
