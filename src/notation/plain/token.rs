//! The [`Token`]s that the lexer produces, and the rules that classify a piece of text as a number,
//! a blank, a word and so on.

use super::characters::is_mark;
use super::packed_text;
use crate::notation::{ReadError, ReadErrorKind, excerpt};

/// The words that stand for the blank, in any case.
const BLANK_WORDS: [&str; 14] = [
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "undefined",
    "blank",
    "empty",
    "space",
    "gap",
    "hole",
    "xx",
    "-1",
    "-1.0",
];

/// What a token stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number: `7`, `07`, `7.0` or `7.0e+00`.
    Number(u32),
    /// One ASCII letter, stored in lower case.
    Letter(u8),
    /// A mark or a word that stands for the blank: `_`, `□`, `None`.
    Blank,
    /// A cell with nothing in it, as in `7,,6`. It is the blank, or else padding around the board.
    Empty,
    /// A whole board with one character a tile: `413706528`.
    Packed,
    /// A cell that no tile can be: `6.5`, `-6`, `=`, or a word in the middle of a row.
    Unknown,
    Word,
    /// Punctuation between cells, a bracket or a tab.
    Separator(char),
    Arrow,
    /// `#`, `%` or `//`. Each usually starts a comment, but can be part of a board.
    CommentMark,
    /// The part of a link that holds its keys.
    Link,
}

/// A piece of one line, with its kind and its position.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The line that the token is on, counted from 1.
    pub line: usize,
    /// The column at which the token appears in a fixed-width font, counted from 0.
    pub column: usize,
}

impl<'a> Token<'a> {
    /// Classifies a piece of text that holds no separator.
    pub fn new(text: &'a str, line: usize, column: usize) -> Token<'a> {
        Token { kind: classify(text), text, line, column }
    }

    /// Makes an empty cell at this token's place.
    pub fn empty_cell(&self) -> Token<'a> {
        Token { kind: Kind::Empty, text: "", ..*self }
    }

    /// Reads a comment mark as part of a board: `//` ends a row, and the others are the blank.
    pub fn as_part_of_a_board(&self) -> Token<'a> {
        let kind = if self.text == "//" { Kind::Separator('/') } else { Kind::Blank };
        Token { kind, ..*self }
    }

    /// Whether the token is a cell with something written in it.
    pub fn is_cell(&self) -> bool {
        matches!(
            self.kind,
            Kind::Number(_) | Kind::Letter(_) | Kind::Blank | Kind::Packed | Kind::Unknown
        )
    }

    /// Whether the token is one of the usual spellings of the blank.
    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Number(0) | Kind::Blank | Kind::Letter(b'x'))
    }

    /// Whether the token is a separator, and one of the characters in `among`.
    pub fn is_separator(&self, among: &str) -> bool {
        matches!(self.kind, Kind::Separator(character) if among.contains(character))
    }

    pub fn number(&self) -> Option<u32> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The column just after the token.
    pub fn end(&self) -> usize {
        self.column + self.text.chars().count()
    }

    pub fn not_a_tile(&self) -> ReadError {
        ReadErrorKind::NotATile { text: excerpt(self.text) }.at(self.line)
    }
}

/// Iterates over the tokens that are cells.
pub fn cells<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> + Clone {
    tokens.iter().filter(|token| token.is_cell())
}

/// Joins tokens back into a short excerpt, for an error message to quote.
pub fn quote(tokens: &[Token]) -> String {
    let mut text = String::new();
    let mut end = usize::MAX;
    for token in tokens.iter().take(32) {
        if token.column > end {
            text.push(' ');
        }
        text.push_str(if token.is_separator("\t") { " " } else { token.text });
        end = token.end();
    }
    excerpt(text.trim())
}

fn classify(text: &str) -> Kind {
    // The last tile of a board may end a sentence.
    let bare = text.trim_end_matches(['.', '?', '!']);
    let is_digits = !bare.is_empty() && bare.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && bare.len() <= 4 {
        return bare.parse().map_or(Kind::Unknown, Kind::Number);
    }
    if let [letter] = bare.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Kind::Letter(letter.to_ascii_lowercase());
    }
    if text.chars().all(is_mark) || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(bare)) {
        return Kind::Blank;
    }
    if let Some(number) = whole_decimal(bare) {
        return Kind::Number(number);
    }
    if packed_text::looks_like_a_board(text) {
        return Kind::Packed;
    }
    let is_numeric = bare.contains(|c: char| c.is_ascii_digit())
        && bare.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '-' | '+'));
    if is_numeric { Kind::Unknown } else { Kind::Word }
}

/// Reads `12.0` or `1.2e+01`. A bare `1e2` is left out, as it is more likely hexadecimal or a typo.
///
/// It works on the digits, because parsing an `f64` would add 10 kB to the page's first download.
fn whole_decimal(text: &str) -> Option<u32> {
    let (mantissa, exponent) = match text.split_once("e+").or(text.split_once("E+")) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<u32>().ok()?),
        None if text.contains('.') => (text, 0),
        None => return None,
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    if !whole.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let digits: u32 = format!("{whole}{fraction}").parse().ok()?;
    let zeros = exponent.checked_sub(fraction.len() as u32)?;
    digits.checked_mul(10_u32.checked_pow(zeros)?)
}
