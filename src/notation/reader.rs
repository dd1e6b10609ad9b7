//! The entry point for reading puzzles from text.
//!
//! A [`Reader`] collects the start of the input, chooses a format from it once, and then hands all
//! the text to the parser of that format (see [`formats`](super::formats)). The results do not
//! depend on how the text is split into chunks, or on when the chunks arrive.

use std::str::FromStr;

use super::formats::{Parser, Records};
use super::{Format, MAX_BOARD_BYTES, ReadError, ReadErrorKind, ReadOptions, Request, labelled};
use crate::puzzle::{Board, Label};

/// Reads any number of puzzles from a stream of text, in constant memory.
///
/// ```
/// use slidepath::notation::{ReadOptions, Reader};
///
/// let mut reader = Reader::new(ReadOptions::default());
/// let mut results = reader.push("Start: 1 0/2 3\nGo");
/// results.extend(reader.push("al: 0 1/2 3\n"));
/// results.extend(reader.finish());
/// assert_eq!(results.remove(0)?.goal.to_string(), "0 1/2 3");
/// # Ok::<(), slidepath::ReadError>(())
/// ```
pub struct Reader {
    options: ReadOptions,
    /// The text so far, until there is enough to choose the format.
    head: String,
    parser: Option<Parser>,
}

impl Reader {
    /// Starts on a new input.
    pub fn new(options: ReadOptions) -> Reader {
        let parser = match options.format {
            Format::Lines | Format::Json => Some(Parser::choose("", false, &options)),
            Format::Auto | Format::Grids | Format::Csv => None,
        };
        Reader { options, head: String::new(), parser }
    }

    /// Takes the next piece of the text, and returns the puzzles and errors that it completes.
    pub fn push(&mut self, text: &str) -> Vec<Result<Request, ReadError>> {
        let mut records = Vec::new();
        self.parse(text, &mut records);
        self.requests(records)
    }

    /// Whether an error has made the rest of the input unusable, so that it will be ignored. A
    /// binary file and a record with no end are such errors.
    pub fn has_stopped(&self) -> bool {
        self.parser.as_ref().is_some_and(Parser::has_stopped)
    }

    /// Ends the input, and returns the remaining puzzles and errors.
    pub fn finish(mut self) -> Vec<Result<Request, ReadError>> {
        let mut records = Vec::new();
        self.parse_end(&mut records);
        self.requests(records)
    }

    fn parse(&mut self, text: &str, records: &mut Records) {
        if let Some(parser) = &mut self.parser {
            parser.push(text, &self.options, records);
        } else {
            self.head.push_str(text);
            if self.head.len() > MAX_BOARD_BYTES {
                self.parser = Some(self.parse_head(records));
            }
        }
    }

    fn parse_end(&mut self, records: &mut Records) {
        let mut parser = match self.parser.take() {
            Some(parser) => parser,
            None => self.parse_head(records),
        };
        parser.finish(&self.options, records);
    }

    /// Chooses the format from exactly the first 64 KiB, and parses the text collected so far.
    fn parse_head(&mut self, records: &mut Records) -> Parser {
        let text = std::mem::take(&mut self.head);
        let mut end = text.len().min(MAX_BOARD_BYTES);
        while !text.is_char_boundary(end) {
            end -= 1;
        }
        let mut parser = Parser::choose(&text[..end], end == text.len(), &self.options);
        parser.push(&text, &self.options, records);
        parser
    }

    fn requests(&self, records: Records) -> Vec<Result<Request, ReadError>> {
        records.into_iter().map(|record| record?.into_request(&self.options)).collect()
    }
}

impl Request {
    /// Reads a whole text, which may hold any number of puzzles.
    pub fn read_all(text: &str, options: &ReadOptions) -> Vec<Result<Request, ReadError>> {
        let mut reader = Reader::new(options.clone());
        let mut results = reader.push(text);
        results.extend(reader.finish());
        results
    }

    /// Reads a text that must hold exactly one puzzle.
    pub fn read(text: &str, options: &ReadOptions) -> Result<Request, ReadError> {
        let mut reader = Reader::new(options.clone());
        let mut records = Vec::new();
        reader.parse(text, &mut records);
        reader.parse_end(&mut records);
        let lines: Vec<usize> = records.iter().flatten().map(|record| record.line).collect();
        let mut requests = reader.requests(records).into_iter().collect::<Result<Vec<_>, _>>()?;
        match requests.len() {
            0 => Err(ReadErrorKind::NoBoard.at(1)),
            1 => Ok(requests.remove(0)),
            _ => {
                let starts = requests.into_iter().map(|request| request.start).collect();
                Err(ReadErrorKind::SeveralBoards.at(lines[1]).with_found(starts))
            }
        }
    }
}

/// Reads a text that holds one board and no second one, not even as its goal.
pub(super) fn read_board(text: &str, options: &ReadOptions) -> Result<Board, ReadError> {
    let request = Request::read(text, options)?;
    let is_link = super::link_search::find_link(text.trim()).is_some();
    if request.goal_is_given && !is_link {
        return Err(ReadErrorKind::SeveralBoards.at(1));
    }
    Ok(request.start)
}

/// Reads one board, in any [spelling](crate::notation). For a link, this is its start.
///
/// The result has [labels](Board::from_labels) if the text has a wall, a `?`, or several tiles that
/// are not numbers. A board that only repeats a number is rejected as a typo. To read identical
/// numbered tiles, parse the board together with its goal as a [`Request`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        let options = ReadOptions::default();
        let labelled_board = match labelled::board(text, options.spelling()) {
            Some(board) if labelled::has_marks(&board) => return Ok(board),
            other => other,
        };
        match (read_board(text, &options), labelled_board) {
            (Err(_), Some(board)) if has_several_words(&board) => Ok(board),
            (ordinary, _) => ordinary,
        }
    }
}

/// Whether at least two tiles have labels that do not start with a digit.
fn has_several_words(board: &Board) -> bool {
    let mut words = 0;
    for label in board.labels() {
        if let Label::Text(text) = label
            && !text.starts_with(|c: char| c.is_ascii_digit())
        {
            words += 1;
        }
    }
    words > 1
}
