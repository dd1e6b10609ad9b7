//! What a piece of text may stand for. Every format, and links too, read these tokens.

use super::{ReadError, ReadErrorKind};
use crate::notation::excerpt;

const BLANK_WORDS: &str = "none null nil nan na undefined blank empty space gap hole xx -1 -1.0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u32),
    /// In lower case.
    Letter(u8),
    /// A mark or a word that stands for the blank.
    Blank,
    /// An empty cell or a dash, which may be the blank or may be padding.
    Gap,
    /// Several symbols with nothing between them, such as `7b6`.
    Packed,
    Word,
    Separator(char),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub line: usize,
    /// In characters.
    pub column: usize,
}

impl Token {
    pub fn new(text: &str, line: usize, column: usize) -> Token {
        Token { kind: kind_of(text), text: text.into(), line, column }
    }

    pub fn is_tile(&self) -> bool {
        !matches!(self.kind, Kind::Gap | Kind::Word | Kind::Separator(_))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Number(0) | Kind::Blank | Kind::Letter(b'x'))
    }

    pub fn is_one_of(&self, separators: &str) -> bool {
        matches!(self.kind, Kind::Separator(symbol) if separators.contains(symbol))
    }

    pub fn number(&self) -> Option<u32> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// The column after its last.
    pub fn end(&self) -> usize {
        self.column + self.text.chars().count()
    }

    pub fn not_a_tile(&self) -> ReadError {
        ReadErrorKind::NotATile { text: excerpt(&self.text) }.at(self.line)
    }

    /// Each character as a tile of its own.
    pub fn unpacked(&self) -> impl Iterator<Item = Token> {
        let text =
            self.text.strip_prefix("0x").filter(|rest| rest.len() >= 9).unwrap_or(&self.text);
        // Where the blank is a zero, a last stop ends the sentence.
        let text = text.strip_suffix('.').filter(|rest| rest.contains('0')).unwrap_or(text);
        let symbols = text.chars().map(|symbol| if symbol == '-' { '_' } else { symbol });
        let token = |(at, symbol): (_, char)| Token::new(&symbol.to_string(), self.line, at);
        (self.column..).zip(symbols).map(token)
    }
}

pub fn tiles(tokens: &[Token]) -> impl DoubleEndedIterator<Item = &Token> + Clone {
    tokens.iter().filter(|token| token.is_tile())
}

/// Whether people use this symbol for the blank: punctuation, shapes, emoji and a few letters.
pub fn is_mark(symbol: char) -> bool {
    symbol.is_ascii_punctuation()
        || matches!(symbol, '·' | '•' | '∅' | 'Ø' | 'ø' | '■'..='➿' | '⬀'..='⯿' | '空' | '口' | '\u{1f300}'..)
}

fn kind_of(text: &str) -> Kind {
    let unstopped = text.trim_end_matches(['.', '?', '!']);
    if let Ok(number) = unstopped.parse()
        && !text.starts_with('+')
    {
        return Kind::Number(number);
    }
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let in_hex =
        |symbol: char| symbol.is_ascii_hexdigit() || is_mark(symbol) || "xXoO".contains(symbol);
    // Digits with one slip among them, as in `7q0`, must not pass for a word.
    let is_inside = |end: &[u8]| end.iter().all(u8::is_ascii_digit) || digits >= 8;
    let is_mistyped = |first, last| digits + 1 == text.len() && is_inside(&[first, last]);
    match *text.as_bytes() {
        _ if text.bytes().all(|byte| byte == b'-') => Kind::Gap,
        [letter] | [letter, b'.'] if letter.is_ascii_alphabetic() => Kind::Letter(letter | 32),
        // The name of a column.
        [letter, b'0'..=b'9'] if letter.is_ascii_alphabetic() => Kind::Word,
        _ if text.chars().all(is_mark) => Kind::Blank,
        _ if BLANK_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(unstopped)) => Kind::Blank,
        _ if digits > 0 && text.chars().all(in_hex) => Kind::Packed,
        [first, .., last] if is_mistyped(first, last) => Kind::Packed,
        _ => Kind::Word,
    }
}
