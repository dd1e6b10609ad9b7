//! Reads JSON: one value, JSON Lines, or an array of objects.
//!
//! `serde_json` parses only whole values, so a small scanner first cuts the stream into records by
//! counting brackets. Each record is an object with [fields](super::fields), or a board by itself.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::fields::{self, Field, Meaning};
use super::{Flow, MAX_RECORD_BYTES, RECORD_TOO_LONG, Record, Records};
use crate::notation::{ReadError, ReadErrorKind, ReadOptions};

/// Whether an input that starts with `head` is JSON. `is_whole` says that `head` is all of it.
pub fn is_json(head: &str, is_whole: bool) -> bool {
    let head = head.trim_start();
    if !head.starts_with(['{', '[']) {
        return false;
    }
    let mut scanner = Scanner::default();
    let mut values = Vec::new();
    scanner.push(head, &mut values);
    if is_whole {
        scanner.finish(&mut values);
    }
    let values = &values[..values.len().min(16)];
    let has_a_board = |(text, _): &&(String, usize)| match serde_json::from_str::<Object>(text) {
        Ok(Object(entries)) => entries.iter().any(|(key, value)| {
            Meaning::of(key).is_board() && !value.is_object() && !value.is_number()
        }),
        Err(_) => false,
    };
    // Also accept one array that holds a single board. When pretty-printed, it has one number per
    // line, so the plain-text parser would not see its rows.
    let is_one_grid = || {
        let is_row =
            |row: &Value| row.as_array().is_some_and(|row| row.iter().all(|cell| !cell.is_array()));
        let text =
            serde_json::from_str::<Vec<Value>>(head).ok().filter(|rows| rows.iter().all(is_row));
        is_whole
            && text.is_some_and(|rows| {
                crate::notation::plain::parse(&Value::from(rows).to_string(), Default::default())
                    .is_ok()
            })
    };
    (!values.is_empty() && 2 * values.iter().filter(has_a_board).count() >= values.len())
        || is_one_grid()
}

/// A streaming parser that returns each record as soon as its closing bracket arrives.
#[derive(Default)]
pub struct JsonParser {
    scanner: Scanner,
}

impl JsonParser {
    pub(super) fn push(
        &mut self,
        text: &str,
        options: &ReadOptions,
        records: &mut Records,
    ) -> Flow {
        let mut values = Vec::new();
        self.scanner.push(text, &mut values);
        records.extend(values.iter().map(|(text, line)| read_record(text, *line, options)));
        if self.scanner.record.len() > MAX_RECORD_BYTES {
            records.push(Err(RECORD_TOO_LONG.at(self.scanner.record_line)));
            return Flow::Stop;
        }
        Flow::Continue
    }

    pub fn finish(&mut self, options: &ReadOptions, records: &mut Records) {
        let mut values = Vec::new();
        self.scanner.finish(&mut values);
        records.extend(values.iter().map(|(text, line)| read_record(text, *line, options)));
    }
}

/// Parses one JSON value as a record. A value that is not an object is taken as the board.
fn read_record(text: &str, line: usize, options: &ReadOptions) -> Result<Record, ReadError> {
    let bad_json = |error: serde_json::Error| {
        // Strip serde's position from the message, because it is relative to the record.
        let message = error.to_string().split(" at line ").next().unwrap_or_default().into();
        ReadErrorKind::BadJson { message }.at(line + error.line().saturating_sub(1))
    };
    let entries = if text.starts_with('{') {
        serde_json::from_str::<Object>(text).map_err(bad_json)?.0
    } else {
        vec![("board".into(), serde_json::from_str(text).map_err(bad_json)?)]
    };
    let mut flat = Vec::new();
    for (key, value) in entries {
        flatten(key, value, 0, &mut flat);
    }
    let fields: Vec<Field> = (flat.iter())
        .map(|(name, meaning, text, is_number)| Field {
            name,
            meaning: *meaning,
            text,
            is_number: *is_number,
        })
        .collect();
    fields::read(&fields, line, options)
}

/// Appends a value to `flat` as a field: its name, meaning, text, and whether it is a number. The
/// entries of a nested object become unknown fields, so that a goal inside the object is noticed.
fn flatten(
    key: String,
    value: Value,
    depth: usize,
    flat: &mut Vec<(String, Meaning, String, bool)>,
) {
    let meaning = if depth == 0 { Meaning::of(&key) } else { Meaning::Unknown };
    match value {
        Value::Null => {}
        Value::Object(entries) if meaning == Meaning::Unknown => {
            for (key, value) in entries {
                flatten(key, value, depth + 1, flat);
            }
        }
        Value::String(text) => flat.push((key, meaning, text, false)),
        other => flat.push((key, meaning, other.to_string(), other.is_number())),
    }
}

/// A JSON object as a list of entries. Unlike a map, it keeps duplicate keys, so that conflicting
/// values can be reported.
struct Object(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Object, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object {
    type Value = Object;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Object, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// Cuts a stream into the texts of its records, each with its first line.
#[derive(Default)]
struct Scanner {
    record: String,
    record_line: usize,
    lines_ended: usize,
    depth: usize,
    in_string: bool,
    after_backslash: bool,
    /// Whether the records are the objects of an outer array.
    in_array: bool,
    /// Whether a record may span several lines. The first record decides this for the whole input.
    /// In JSON Lines a line break ends the record, so a broken record does not swallow later ones.
    spans_lines: Option<bool>,
}

impl Scanner {
    fn push(&mut self, text: &str, values: &mut Vec<(String, usize)>) {
        for character in text.chars() {
            if self.record.len() > MAX_RECORD_BYTES {
                return;
            }
            if character == '\n' {
                self.line_break(values);
            } else if self.in_string {
                self.record.push(character);
                self.in_string = self.after_backslash || character != '"';
                self.after_backslash = !self.after_backslash && character == '\\';
            } else {
                self.outside_string(character, values);
            }
        }
    }

    fn line_break(&mut self, values: &mut Vec<(String, usize)>) {
        self.lines_ended += 1;
        if self.record.is_empty() {
            return;
        }
        let is_open = || self.record.trim_end().ends_with(['{', '[', ',', ':']);
        if *self.spans_lines.get_or_insert_with(is_open) && self.depth > 0 {
            self.record.push('\n');
        } else {
            self.finish_record(values);
        }
    }

    fn outside_string(&mut self, character: char, values: &mut Vec<(String, usize)>) {
        if character == '{'
            && self.depth == 1
            && self.record.starts_with('[')
            && self.record[1..].trim_start().is_empty()
        {
            self.in_array = true;
            self.spans_lines = Some(true);
            self.record.clear();
            self.depth = 0;
        }
        if self.record.is_empty() {
            if character == ']' && self.in_array {
                self.in_array = false;
                return;
            }
            if character.is_whitespace() || matches!(character, ',' | '\u{feff}') {
                return;
            }
            self.record_line = self.lines_ended + 1;
        }
        self.record.push(character);
        match character {
            '"' => self.in_string = true,
            '{' | '[' => self.depth += 1,
            '}' | ']' if self.depth == 1 => {
                self.spans_lines.get_or_insert(false);
                self.finish_record(values);
            }
            '}' | ']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }

    fn finish_record(&mut self, values: &mut Vec<(String, usize)>) {
        values.push((std::mem::take(&mut self.record), self.record_line));
        self.depth = 0;
        self.in_string = false;
        self.after_backslash = false;
    }

    fn finish(&mut self, values: &mut Vec<(String, usize)>) {
        if !self.record.is_empty() {
            self.finish_record(values);
        } else if self.in_array {
            // The array was cut short. Parsing its opening bracket alone gives the error for that.
            values.push(("[".into(), self.lines_ended + 1));
        }
    }
}
