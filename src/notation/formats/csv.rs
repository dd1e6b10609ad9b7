//! Reads CSV and TSV tables whose header names a board column, such as `id,board,goal`.
//!
//! A table without such a header is parsed as plain text, with one tile in each field.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::fields::{self, Field, Meaning};
use super::{Flow, MAX_RECORD_BYTES, RECORD_TOO_LONG, Record, Records};
use crate::notation::finder::Finder;
use crate::notation::lines::{Line, LineSplitter};
use crate::notation::{Format, Id, ReadError, ReadErrorKind, ReadOptions};

const DELIMITERS: [u8; 4] = [b',', b'\t', b';', b'|'];

/// How many lines of titles and comments may stand above the header.
const MOST_LINES_ABOVE: usize = 8;

/// A streaming parser that turns each row under the header into one record.
pub struct CsvParser {
    rows: Rows,
    header: Vec<(String, Meaning)>,
    header_line: usize,
}

impl CsvParser {
    /// Returns a parser if the start of the input has a header, and most of the rows under it fit.
    pub fn for_head(head: &str, options: &ReadOptions) -> Option<CsvParser> {
        let is_named = options.format == Format::Csv;
        for delimiter in DELIMITERS {
            let mut rows = Rows::new(delimiter);
            let sample = head.split_inclusive(['\n', '\r']).take(200);
            let mut sample: Vec<Row> = sample.flat_map(|line| rows.push(line)).collect();
            sample.extend(rows.finish());

            let is_header = |row: &Row| {
                (row.fields.len() > 1 || (is_named && !row.fields[0].contains(['\t', ';', '|'])))
                    && row.fields.iter().any(|name| Meaning::of(name).is_board())
            };
            let Some(index) = sample.iter().take(MOST_LINES_ABOVE).position(is_header) else {
                continue;
            };
            let header = sample[index].fields.iter().map(|name| (name.clone(), Meaning::of(name)));
            let parser = CsvParser {
                rows: Rows::new(delimiter),
                header: header.collect(),
                header_line: sample[index].line,
            };

            // Require most rows to hold a whole board in one field. This rejects a single grid that
            // merely has `Start` above its first column.
            let body = &sample[index + 1..];
            let fits = |row: &&Row| {
                let holds_a_board = |((_, meaning), text): (&(String, Meaning), &String)| {
                    meaning.is_board() && text.trim().len() >= 6
                };
                row.fields.len() <= parser.header.len()
                    && parser.header.iter().zip(&row.fields).any(holds_a_board)
            };
            let most_rows_fit =
                !body.is_empty() && 2 * body.iter().filter(fits).count() >= body.len();
            if (is_named || most_rows_fit) && !has_puzzle_above(head, parser.header_line, options) {
                return Some(parser);
            }
        }
        None
    }

    pub(super) fn push(
        &mut self,
        text: &str,
        options: &ReadOptions,
        records: &mut Records,
    ) -> Flow {
        for row in self.rows.push(text) {
            records.extend(self.read_row(&row, options));
        }
        if self.rows.has_overflowed() {
            records.push(Err(RECORD_TOO_LONG.at(self.rows.row_line)));
            return Flow::Stop;
        }
        Flow::Continue
    }

    pub fn finish(&mut self, options: &ReadOptions, records: &mut Records) {
        let is_in_quotes = self.rows.quotes_in_row % 2 == 1;
        let Some(row) = self.rows.finish() else { return };
        if is_in_quotes && row.fields.iter().any(|field| field.trim_end().contains(['\r', '\n'])) {
            records.push(Err(self.error(&row, ReadErrorKind::UnclosedQuote)));
        } else {
            records.extend(self.read_row(&row, options));
        }
    }

    /// Makes the error for a row that cannot be read, with the row's id if it has one.
    fn error(&self, row: &Row, kind: ReadErrorKind) -> ReadError {
        let field = |wanted| {
            let column = self.header.iter().position(|(_, meaning)| *meaning == wanted)?;
            row.fields.get(column)?.lines().next().filter(|text| !text.is_empty())
        };
        let id = field(Meaning::Id).or(field(Meaning::Name));
        kind.at(row.line).with_id(id.map(|text| Id::Text(without_formula_guard(text).into())))
    }

    /// Returns `None` for the header, the lines above it, and Markdown's rules and fences.
    fn read_row(&self, row: &Row, options: &ReadOptions) -> Option<Result<Record, ReadError>> {
        let is_markdown =
            row.fields.iter().all(|field| field.trim_matches([' ', '-', ':', '`']).is_empty());
        if row.line <= self.header_line || is_markdown {
            return None;
        }
        // Allow extra empty fields, which spreadsheets add as padding. Reject a row that lacks a
        // known column, because the missing field may have been its goal.
        let written = row
            .fields
            .iter()
            .rposition(|field| !field.trim().is_empty())
            .map_or(0, |last| last + 1);
        let is_lost = |(_, meaning): &(String, Meaning)| *meaning != Meaning::Unknown;
        if written > self.header.len() || self.header.iter().skip(row.fields.len()).any(is_lost) {
            let (found, expected) = (row.fields.len(), self.header.len());
            return Some(Err(self.error(row, ReadErrorKind::FieldCount { found, expected })));
        }
        let columns = self.header.iter().zip(&row.fields);
        let fields: Vec<Field> = columns
            .map(|((name, meaning), text)| Field {
                name,
                meaning: *meaning,
                text: without_formula_guard(text),
                is_number: false,
            })
            .collect();
        Some(fields::read(&fields, row.line, options))
    }
}

/// Whether a spreadsheet would run this text as a formula. CSV output puts a `'` before such a
/// field, to prevent formula injection.
pub fn looks_like_a_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// Removes the `'` that keeps a spreadsheet from running a field as a formula.
fn without_formula_guard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| looks_like_a_formula(rest)).unwrap_or(text)
}

/// Whether the lines above a header hold part of a puzzle, which reading the table would drop.
fn has_puzzle_above(head: &str, header_line: usize, options: &ReadOptions) -> bool {
    let mut lines: Vec<Line> = LineSplitter::default().push(head);
    lines.truncate(header_line - 1);
    !Finder::default().find(&lines, options.spelling(), false).is_empty()
}

struct Row {
    fields: Vec<String>,
    line: usize,
}

/// Feeds text to `csv_core`, and collects its fields into rows. Empty rows are dropped.
struct Rows {
    reader: csv_core::Reader,
    field: Vec<u8>,
    fields: Vec<String>,
    row_bytes: usize,
    quotes_in_row: usize,
    row_line: usize,
    lines_ended: usize,
    previous_byte: u8,
}

impl Rows {
    fn new(delimiter: u8) -> Rows {
        Rows {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            field: Vec::new(),
            fields: Vec::new(),
            row_bytes: 0,
            quotes_in_row: 0,
            row_line: 1,
            lines_ended: 0,
            previous_byte: 0,
        }
    }

    fn has_overflowed(&self) -> bool {
        self.row_bytes > MAX_RECORD_BYTES
    }

    fn push(&mut self, text: &str) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut input = text.as_bytes();
        while !input.is_empty() && !self.has_overflowed() {
            rows.extend(self.read_field(&mut input));
        }
        rows
    }

    /// Returns the last row, if no line break ends it. `csv_core` takes an empty slice as the end
    /// of the input.
    fn finish(&mut self) -> Option<Row> {
        self.read_field(&mut &[][..])
    }

    /// Consumes up to one field of the input, and returns the row if that field ends it.
    fn read_field(&mut self, input: &mut &[u8]) -> Option<Row> {
        let mut buffer = [0; 256];
        let (result, read, written) = self.reader.read_field(input, &mut buffer);
        for &byte in &input[..read] {
            self.count(byte);
        }
        *input = &input[read..];
        self.field.extend_from_slice(&buffer[..written]);

        let ReadFieldResult::Field { record_end } = result else { return None };
        self.fields.push(String::from_utf8_lossy(&self.field).into_owned());
        self.field.clear();
        if !record_end || self.has_overflowed() {
            return None;
        }
        self.row_bytes = 0;
        self.quotes_in_row = 0;
        let fields = std::mem::take(&mut self.fields);
        fields
            .iter()
            .any(|field| !field.trim().is_empty())
            .then_some(Row { fields, line: self.row_line })
    }

    /// Keeps track of the line on which the row starts, and of its length.
    fn count(&mut self, byte: u8) {
        let is_line_break = matches!(byte, b'\r' | b'\n');
        if self.row_bytes == 0 {
            self.row_line = self.lines_ended + 1;
        }
        if self.row_bytes > 0 || !is_line_break {
            self.row_bytes += 1;
        }
        if is_line_break && (self.previous_byte, byte) != (b'\r', b'\n') {
            self.lines_ended += 1;
        }
        self.quotes_in_row += usize::from(byte == b'"');
        self.previous_byte = byte;
    }
}
