//! A line's text to tokens: things that may be tiles, words, and separators.

use super::MAX_TILES;
use crate::notation::excerpt;

const SEPARATORS: &str = ",;|/\t:=()[]{}<>&";
const SPACING: &str = " \"'`";
const BLANK_WORDS: [&str; 12] = [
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
];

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

    pub fn number(&self) -> Option<u32> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// Whether it looks more like several tiles written together than like one.
    pub fn looks_packed(&self) -> bool {
        let is_long = matches!(self.kind, Kind::Number(_)) && self.text.len() > 2;
        self.kind == Kind::Packed
            || (is_long && !self.text.contains(".0") && !self.text.contains('+'))
    }

    /// Whether it is long enough to be a whole board written together.
    pub fn looks_whole(&self) -> bool {
        self.text.len() >= 9 && self.looks_packed()
    }

    pub fn is_one_of(&self, separators: &str) -> bool {
        matches!(self.kind, Kind::Separator(symbol) if separators.contains(symbol))
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub fn not_a_tile(&self) -> super::ReadError {
        super::ReadErrorKind::NotATile { text: excerpt(&self.text) }.at(self.line)
    }

    /// Each character as a tile of its own.
    pub fn unpacked(&self) -> impl Iterator<Item = Token> {
        let symbols =
            self.text.strip_prefix("0x").filter(|digits| digits.len() >= 9).unwrap_or(&self.text);
        // Where the blank is a zero, a last stop ends the sentence.
        let symbols =
            symbols.strip_suffix('.').filter(|rest| rest.contains('0')).unwrap_or(symbols);
        let token = |(column, symbol): (usize, char)| {
            let token = Token::new(symbol.encode_utf8(&mut [0; 4]), self.line, column);
            let is_packed_dash = symbol == '-' && self.kind == Kind::Packed;
            if is_packed_dash { Token { kind: Kind::Blank, ..token } } else { token }
        };
        (self.column..).zip(symbols.chars()).map(token)
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether people use this symbol for the blank: punctuation, shapes, emoji and a few letters.
fn is_mark(symbol: char) -> bool {
    symbol.is_ascii_punctuation()
        || matches!(symbol, '·' | '•' | '∅' | 'Ø' | 'ø' | '■'..='➿' | '⬀'..='⯿' | '空' | '口' | '\u{1f300}'..)
}

pub fn count_tiles(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_tile()).count()
}

/// Whether no tile appears twice, and they are few enough for one board.
pub fn are_distinct<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let kinds: Vec<_> = tokens.filter(|token| token.is_tile()).map(|token| token.kind).collect();
    kinds.len() <= MAX_TILES && (0..kinds.len()).all(|n| !kinds[..n].contains(&kinds[n]))
}

/// Reads `12`, `12.0` and `1.200e+01`. A bare `1e2` is more likely a typo, or hexadecimal.
fn whole_number(text: &str) -> Option<u32> {
    let is_decimal = text.starts_with(|first: char| first.is_ascii_digit())
        && text.contains(['e', 'E']) == text.contains('+');
    let number: f64 = text.parse().ok().filter(|_| is_decimal)?;
    (number.fract() == 0.0 && number <= u32::MAX.into()).then_some(number as u32)
}

/// Digits with one slip among them, as in `7q0`, which must not pass for a title.
fn is_mistyped(text: &str) -> bool {
    text.split_once(|symbol: char| symbol.is_ascii_alphabetic()).is_some_and(|(left, right)| {
        let is_inside = !left.is_empty() && !right.is_empty();
        (is_inside || text.len() >= 9) && is_number(&[left, right].concat())
    })
}

fn kind_of(text: &str) -> Kind {
    if let [digit @ b'0'..=b'9'] = text.as_bytes() {
        return Kind::Number(u32::from(digit - b'0'));
    }
    let unstopped = text.trim_end_matches(['.', '?', '!']);
    if let Some(number) = whole_number(unstopped) {
        return Kind::Number(number);
    }
    let in_hex =
        |symbol: char| symbol.is_ascii_hexdigit() || is_mark(symbol) || "xXoO".contains(symbol);
    match text.as_bytes() {
        dashes if dashes.iter().all(|&byte| byte == b'-') => Kind::Gap,
        b"-1" | b"-1.0" => Kind::Blank,
        [letter] | [letter, b'.'] if letter.is_ascii_alphabetic() => {
            Kind::Letter(letter.to_ascii_lowercase())
        }
        // The name of a column.
        [letter, b'0'..=b'9'] if letter.is_ascii_alphabetic() => Kind::Word,
        _ if text.chars().all(is_mark) => Kind::Blank,
        _ if BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(unstopped)) => Kind::Blank,
        _ if text.contains(|symbol: char| symbol.is_ascii_digit()) && text.chars().all(in_hex) => {
            Kind::Packed
        }
        _ if is_mistyped(text) => Kind::Packed,
        _ => Kind::Word,
    }
}

pub fn lex(text: &str, line: usize) -> Vec<Token> {
    let (mut tokens, mut chunk_start) = (Vec::with_capacity(text.len() / 2 + 1), (0, 0));
    for (column, (index, symbol)) in text.char_indices().chain([(text.len(), ' ')]).enumerate() {
        if symbol.is_ascii_alphanumeric() {
            continue;
        }
        let separates = symbol != ' ' && SEPARATORS.contains(symbol);
        if separates || SPACING.contains(symbol) {
            push_chunk(&mut tokens, &text[chunk_start.0..index], line, chunk_start.1);
            chunk_start = (index + 1, column + 1);
        }
        if separates {
            tokens.push(Token { kind: Kind::Separator(symbol), text: String::new(), line, column });
        }
    }
    tokens
}

/// Hyphens may separate tiles (`4-1-3`), be a packed blank (`4137-6528`), or belong to a word or a
/// date. Stops, underscores and plus signs separate too, where there are several.
fn push_chunk(tokens: &mut Vec<Token>, chunk: &str, line: usize, mut column: usize) {
    if chunk.is_empty() {
        return;
    }
    let whole = Token::new(chunk, line, column);
    if whole.kind != Kind::Packed && whole.kind != Kind::Word {
        return tokens.push(whole);
    }
    if let Some(bold) = chunk.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")) {
        return push_chunk(tokens, bold.trim_matches('*'), line, column + 2);
    }
    if let Some(comment @ 1..) = chunk.find('#').filter(|_| whole.kind == Kind::Word) {
        push_chunk(tokens, &chunk[..comment], line, column);
        let column = column + chunk[..comment].chars().count();
        return tokens.push(Token::new(&chunk[comment..], line, column));
    }
    let joins = |&joint: &char| chunk.split(joint).filter(|part| is_number(part)).count() > 2;
    let joint = ['.', '_', '+'].into_iter().find(joins).unwrap_or('-');
    let parts: Vec<_> = chunk.split(joint).collect();
    let separated = match parts[..] {
        [_] => false,
        [left, right] => [left, right]
            .iter()
            .all(|part| (1..=2).contains(&part.len()) || kind_of(part) == Kind::Blank),
        [year, month, _] if is_number(year) && year.len() == 4 && month.len() == 2 => {
            return tokens.push(Token { kind: Kind::Word, ..whole });
        }
        _ => parts.iter().all(|part| kind_of(part) != Kind::Word),
    };
    if !separated {
        return tokens.push(whole);
    }
    // A hyphen between two hyphens leaves two empty parts, but is one cell.
    let mut after_gap = false;
    for part in parts {
        after_gap = part.is_empty() && !after_gap;
        if after_gap || !part.is_empty() {
            tokens.push(Token::new(part, line, column));
        }
        column += part.chars().count() + 1;
    }
}
