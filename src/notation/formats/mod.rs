//! The parser for each input format, and the detection of the format. [`Reader`](super::Reader)
//! passes all its text to the chosen [`Parser`].
//!
//! | Format | Chosen when the input | Parser |
//! | --- | --- | --- |
//! | JSON | starts with an object that has a board, or is one array | [`json`] |
//! | CSV, TSV | has a header that names a board column, and most rows fit it | [`csv`] |
//! | One puzzle a line | is said to be so | [`lines`] |
//! | Plain text | is anything else | [`text`] |
//!
//! The choice is made once. A later record that does not fit is an error, and is never tried in
//! another format.

pub mod arrangement;
pub mod csv;
mod fields;
mod json;
mod lines;
mod pairing;
mod text;
mod variants;

use super::plain::rows::Spelling;
use super::{
    Doubt, Format, MAX_RECORD_BYTES, ReadError, ReadErrorKind, ReadOptions, Request, labelled,
};
use crate::puzzle::{Board, Goal};

const RECORD_TOO_LONG: ReadErrorKind =
    ReadErrorKind::TooLong { kibibytes: MAX_RECORD_BYTES / 1024 };

/// Where parsers put their results, in the order of the input.
pub type Records = Vec<Result<Record, ReadError>>;

/// A puzzle as the input gives it, before the options are applied.
pub struct Record {
    request: Request,
    pub line: usize,
    /// What is unclear about the record, and on which line. The request is then only a guess.
    doubt: Option<(Doubt, usize)>,
}

impl Record {
    /// Refuses a doubtful record unless guessing is allowed, and applies the options.
    pub fn into_request(self, options: &ReadOptions) -> Result<Request, ReadError> {
        let Record { mut request, line, doubt } = self;
        let id = request.id.clone();
        if let Some((doubt, line)) = doubt {
            if !options.guess {
                let mut found: Vec<Board> = vec![request.start];
                found.extend(request.goal_is_given.then_some(request.goal));
                return Err(doubt.refusal(line, found).with_id(id));
            }
            request.warning = Some(doubt.warning(line));
        }
        if let Some(Goal::Board(goal)) = &options.goal
            && let Err(mismatch) = labelled::check_goal(&request.start, goal)
        {
            return Err(mismatch.at(line).with_id(id));
        }
        options.apply(request).map_err(|cause| ReadErrorKind::from(cause).at(line).with_id(id))
    }
}

impl ReadOptions {
    pub(super) fn spelling(&self) -> Spelling<'_> {
        Spelling { size: self.size, size_hint: None, blank: self.blank.as_deref() }
    }
}

/// The streaming parser for whichever format the input has.
pub enum Parser {
    Json(json::JsonParser),
    Csv(Box<csv::CsvParser>),
    Lines(Box<lines::LinesParser>),
    Text(Box<text::TextParser>),
    /// The input is a binary file. The parser reports one error and then stops.
    NotText,
    /// An error has ended the reading, and the rest of the input is ignored.
    Stopped,
}

/// Whether a parser can go on after a piece of text.
#[derive(PartialEq, Eq)]
enum Flow {
    Continue,
    Stop,
}

impl Parser {
    /// Chooses the parser from the start of the input. `is_whole` says that there is no more.
    pub fn choose(head: &str, is_whole: bool, options: &ReadOptions) -> Parser {
        let head = head.trim_start_matches('\u{feff}');
        if is_binary(head) {
            return Parser::NotText;
        }
        let is_json = options.format == Format::Auto && json::is_json(head, is_whole);
        if is_json || options.format == Format::Json {
            return Parser::Json(json::JsonParser::default());
        }
        if options.format == Format::Lines {
            return Parser::Lines(Box::default());
        }
        if options.format != Format::Grids
            && let Some(parser) = csv::CsvParser::for_head(head, options)
        {
            return Parser::Csv(Box::new(parser));
        }
        Parser::Text(Box::default())
    }

    /// Parses the next piece of text, and adds the records that it completes.
    pub fn push(&mut self, text: &str, options: &ReadOptions, records: &mut Records) {
        let flow = match self {
            Parser::Json(parser) => parser.push(text, options, records),
            Parser::Csv(parser) => parser.push(text, options, records),
            Parser::Lines(parser) => parser.push(text, options, records),
            Parser::Text(parser) => parser.push(text, options, records),
            Parser::NotText => {
                records.push(Err(ReadErrorKind::NotText.at(1)));
                Flow::Stop
            }
            Parser::Stopped => Flow::Stop,
        };
        if flow == Flow::Stop {
            *self = Parser::Stopped;
        }
    }

    /// Ends the input, and adds any remaining records.
    pub fn finish(&mut self, options: &ReadOptions, records: &mut Records) {
        match self {
            Parser::Json(parser) => parser.finish(options, records),
            Parser::Csv(parser) => parser.finish(options, records),
            Parser::Lines(parser) => parser.finish(options, records),
            Parser::Text(parser) => parser.finish(options, records),
            Parser::NotText | Parser::Stopped => {}
        }
    }

    pub fn has_stopped(&self) -> bool {
        matches!(self, Parser::Stopped)
    }
}

/// Whether the input is a binary file: it has control characters that text files do not use, or it
/// is a PDF, which need not have any.
fn is_binary(head: &str) -> bool {
    // Text files may hold tabs, line and page breaks, a terminal's escape codes and DOS's end mark.
    let is_control = |byte: u8| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a | 0x1b);
    head.bytes().any(is_control) || head.starts_with("%PDF-")
}
