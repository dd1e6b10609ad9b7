//! Splits an answer into lines, and each line into fields at its labels and step numbers.
//!
//! `Step 1: right, cost = 3` is the field `right,` with step 1, and the field `3` with the label
//! `cost`. JSON needs no parser of its own, as its keys are labels.

use super::kind::Kind;
use super::tokens::{MoveToken, starts_with_digit, tokens};
use super::words::{Topic, topic_of_word};

/// A line, or the part of one from a label or a step number up to the next.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// The number of the line, from 1.
    pub line: usize,
    pub step: Option<usize>,
    pub label: &'a str,
    pub topic: Topic,
    pub body: &'a str,
}

/// An iterator over the lines of a text, with their numbers. A list in square brackets counts as
/// one line, however it is wrapped.
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
    line_end: char,
    /// Whether lines within brackets are joined. It is turned off after a bracket that is never
    /// closed, so that the text is not searched to its end again for every line.
    joins_lists: bool,
}

/// Returns the character that ends the text's lines: `\n` if it has any, and otherwise `\r`.
pub fn line_end_of(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, number: 1, line_end: line_end_of(text), joins_lists: true }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<(usize, &'a str)> {
        if self.rest.is_empty() {
            return None;
        }
        let mut depth = 0_usize;
        let mut length = 0;
        let mut count = 0;
        for line in self.rest.split_inclusive(self.line_end) {
            length += line.len();
            count += 1;
            for byte in line.bytes() {
                match byte {
                    b'[' if self.joins_lists => depth += 1,
                    b']' => depth = depth.saturating_sub(1),
                    _ => {}
                }
            }
            if depth == 0 {
                let (whole, rest) = self.rest.split_at(length);
                self.rest = rest;
                self.number += count;
                return Some((self.number - count, whole.trim()));
            }
        }
        self.joins_lists = false;
        self.next()
    }
}

/// An iterator over the fields of one line.
pub struct Fields<'a> {
    /// The next field. Its body runs to the end of the line until [`Fields::next`] cuts it.
    upcoming: Option<Field<'a>>,
    /// The last step number on this line.
    last_step: Option<usize>,
}

/// Splits `text`, the line with the number `line`, into fields.
pub fn fields(line: usize, text: &str) -> Fields<'_> {
    let mut first = Field { line, step: None, label: "", topic: Topic::Unlabelled, body: text };
    if let Some(token) = tokens(text).next()
        && let Some((step, body)) = ordinal(text, token)
    {
        first = Field { step: Some(step), body, ..first };
    }
    Fields { upcoming: Some(first), last_step: first.step }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        let field = self.upcoming.take()?;
        let text = field.body;
        let plain = Field { step: None, label: "", topic: Topic::Unlabelled, ..field };
        // Track where a label would start if a colon came next. A label is the words since the last
        // move or comma, with any numbers that end them, as in `Move 3`.
        let mut label_start = 0;
        let mut number_end = None;
        for (index, token) in tokens(text).enumerate() {
            if let Some((step, body)) = self.step_at(text, token, index) {
                self.last_step = Some(step);
                self.upcoming = Some(Field { step: Some(step), body, ..plain });
                return Some(Field { body: &text[..token.start], ..field });
            }
            match token.kind {
                Kind::Colon => {
                    let label = &text[label_start..token.start];
                    self.upcoming = Some(labelled(plain, label, &text[token.end()..]));
                    return Some(Field { body: &text[..label_start], ..field });
                }
                Kind::Number(_) | Kind::Figure => number_end = Some(token.end()),
                Kind::Filler | Kind::Heading | Kind::Unknown => {
                    label_start = number_end.take().unwrap_or(label_start);
                }
                _ => {
                    label_start = token.end();
                    number_end = None;
                }
            }
        }
        Some(field)
    }
}

impl Fields<'_> {
    /// If the token is a step number, returns that number and the text after it. In the middle of a
    /// line, `2.` is a step number only after step 1, because a tile can also end a sentence.
    fn step_at<'a>(
        &self,
        text: &'a str,
        token: MoveToken,
        index: usize,
    ) -> Option<(usize, &'a str)> {
        if let Kind::Step(step) = token.kind {
            return Some((step, &text[token.end()..]));
        }
        let expected = self.last_step?.checked_add(1)?;
        if index > 0 && token.kind == Kind::Number(expected) { ordinal(text, token) } else { None }
    }
}

/// If the token is the number of `3. left` or `3) left`, returns it and the text after its mark.
fn ordinal<'a>(text: &'a str, token: MoveToken) -> Option<(usize, &'a str)> {
    let Kind::Number(step) = token.kind else { return None };
    let rest = text[token.end()..].strip_prefix(['.', ')'])?;
    let is_bracketed = text[..token.start].ends_with('(');
    let is_list = text[token.end()..].starts_with('.') && starts_with_digit(rest);
    (!is_bracketed && !is_list && tokens(rest).next().is_some()).then_some((step, rest))
}

/// Starts the field that follows a label. The labels `3:` and `Move 3:` are step numbers.
fn labelled<'a>(plain: Field<'a>, label: &'a str, body: &'a str) -> Field<'a> {
    let mut words = tokens(label).skip_while(|word| word.text.eq_ignore_ascii_case("move"));
    if let (Some(MoveToken { kind: Kind::Number(step), .. }), None) = (words.next(), words.next()) {
        return Field { step: Some(step), body, ..plain };
    }
    let topic = tokens(label).map(|word| topic_of_word(word.text)).max();
    match topic.unwrap_or(Topic::Unlabelled) {
        Topic::Remark => Field { label, topic: Topic::Remark, body: after_remark(body), ..plain },
        topic => Field { label, topic, body, ..plain },
    }
}

/// Skips a remark, which may hold labels and numbers of its own. In JSON it is a string or a list
/// of objects, and elsewhere it is the rest of the line.
fn after_remark(text: &str) -> &str {
    let text = text.trim_start();
    if let Some(string) = text.strip_prefix('"') {
        return string.split_once('"').map_or("", |(_, rest)| rest);
    }
    if text.starts_with('[') {
        let mut depth = 0_usize;
        for (offset, byte) in text.bytes().enumerate() {
            match byte {
                b'[' => depth += 1,
                b']' if depth == 1 => return &text[offset + 1..],
                b']' => depth -= 1,
                _ => {}
            }
        }
    }
    ""
}
