//! Splits one line of a board's text into [`Token`]s.
//!
//! The lexer drops markup that only wraps a cell: quotes, Markdown's bold, LaTeX commands, and the
//! brackets in `(4)` and `int64(4)`. So later steps see the same tokens however a board is
//! formatted.

use super::characters::is_chinese;
use super::token::{Kind, Token, cells};
use super::{packed, packed_text};
use crate::notation::link_search::find_link;

const TAB_WIDTH: usize = 8;
const ARROWS: [&str; 11] = ["--->", "-->", "->", "==>", "=>", "→", "⟶", "⇒", "➡", "↓", "⬇"];
/// How spreadsheets write a missing value. Each stands for the blank.
const NOT_AVAILABLE: [&str; 3] = ["#N/A", "N/A", "n/a"];

/// The tokens of one line.
pub struct Lexed<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The column at which the line ends, trailing spaces included.
    pub end: usize,
}

/// Cuts a [normalised](super::characters::normalise) line into tokens. `blank` is a token that the
/// user has named as the blank.
pub fn lex<'a>(text: &'a str, line: usize, blank: Option<&str>) -> Lexed<'a> {
    let mut lexer = Lexer {
        rest: text,
        line,
        column: 0,
        tokens: Vec::with_capacity(text.len().min(64)),
        open_quote: None,
        is_latex: text.contains('\\'),
        may_hold_a_link: text.contains("board"),
        word_start: true,
    };
    while let Some(next) = lexer.rest.chars().next() {
        lexer.step(next);
    }
    let Lexer { mut tokens, column: end, .. } = lexer;
    if let Some(blank) = blank {
        for token in &mut tokens {
            if token.number().is_none() && token.text.eq_ignore_ascii_case(blank) {
                token.kind = Kind::Blank;
            }
        }
    }
    // In `blank: 8`, the word `blank` is a key and not a cell.
    if let [key, sign, ..] = &mut tokens[..]
        && sign.is_separator(":=")
        && key.text.eq_ignore_ascii_case("blank")
    {
        key.kind = Kind::Word;
    }
    read_dashes_as_separators(&mut tokens);
    packed::unpack_rows_on_a_line(&mut tokens);
    Lexed { tokens, end }
}

struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    column: usize,
    tokens: Vec<Token<'a>>,
    open_quote: Option<char>,
    is_latex: bool,
    may_hold_a_link: bool,
    /// Whether a space or the start of the line comes just before `rest`.
    word_start: bool,
}

impl<'a> Lexer<'a> {
    /// Consumes the next token or piece of markup, which starts with the character `next`.
    fn step(&mut self, next: char) {
        let word_start = std::mem::replace(&mut self.word_start, matches!(next, ' ' | '\t'));
        if self.may_hold_a_link && word_start && !self.word_start && self.link() {
            return;
        }
        if next == ' ' {
            self.advance(1);
        } else if next.is_ascii_digit() {
            self.chunk();
        } else if let Some(arrow) = ARROWS.iter().find(|arrow| self.rest.starts_with(*arrow)) {
            self.emit(Kind::Arrow, arrow.len());
        } else if let Some(word) = NOT_AVAILABLE.iter().find(|word| self.rest.starts_with(*word)) {
            self.emit(Kind::Blank, word.len());
        } else {
            match next {
                '"' | '\'' | '`' => self.quote(next),
                '\\' => self.backslash(),
                '$' if self.is_latex => drop(self.advance(1)),
                '/' if self.rest.starts_with("/*") => self.block_comment(),
                '/' if self.rest.starts_with("//") => self.emit(Kind::CommentMark, 2),
                '=' => self.equals_sign(),
                ')' | ']' | '}' | '>' => self.closing_bracket(next),
                _ if is_separator(next) => self.emit(Kind::Separator(next), 1),
                _ => self.chunk(),
            }
        }
    }

    /// Consumes `bytes` bytes, and returns them.
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (text, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.column += match text {
            "\t" => TAB_WIDTH - self.column % TAB_WIDTH,
            _ if bytes == 1 => 1,
            _ => text.chars().count(),
        };
        text
    }

    fn emit(&mut self, kind: Kind, bytes: usize) {
        let column = self.column;
        let text = self.advance(bytes);
        self.tokens.push(Token { kind, text, line: self.line, column });
    }

    /// Consumes the next word if it is a link, and says whether it was.
    fn link(&mut self) -> bool {
        let word_end = self.rest.find([' ', '\t']).unwrap_or(self.rest.len());
        let word = &self.rest[..word_end];
        // Without `#` or `&`, `board=1 2 3/…` is a label and a board with spaces in it.
        let is_whole =
            || word.contains(['#', '&']) || self.rest[word_end..].trim_start().is_empty();
        let Some(link) = find_link(word).filter(|_| is_whole()) else { return false };
        let (line, column) = (self.line, self.column);
        self.tokens.push(Token { kind: Kind::Link, text: link, line, column });
        self.advance(word_end);
        true
    }

    /// Drops a quotation mark. A pair with only spaces between them is a blank.
    fn quote(&mut self, mark: char) {
        let inside = self.rest[1..].trim_start_matches(' ');
        let is_apostrophe = self.tokens.last().is_some_and(|last| {
            last.end() == self.column && !matches!(last.kind, Kind::Separator(_))
        });
        if self.open_quote == Some(mark) {
            self.open_quote = None;
        } else if mark != '`' && !is_apostrophe {
            if inside.starts_with(mark) && !inside[1..].starts_with(mark) {
                return self.emit(Kind::Blank, self.rest.len() - inside.len() + 1);
            }
            self.open_quote = Some(mark);
        }
        self.advance(1);
    }

    /// Reads `\\`, `\n` and a lone backslash as the end of a row, and drops LaTeX commands.
    fn backslash(&mut self) {
        let after = &self.rest[1..];
        let name_end = after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len());
        match &after[..name_end] {
            "" if after.starts_with('\\') => self.emit(Kind::Separator('/'), 2),
            "" if after.starts_with(['_', '#', '(', ')', '[', ']']) => drop(self.advance(1)),
            "" => self.emit(Kind::Separator('/'), 1),
            // `\nx` is an escaped line break and then the blank, not a LaTeX command.
            "n" | "r" | "nx" => self.emit(Kind::Separator('/'), 2),
            "t" => self.emit(Kind::Separator('\t'), 2),
            "to" | "rightarrow" | "Rightarrow" | "longrightarrow" => {
                self.emit(Kind::Arrow, 1 + name_end)
            }
            name => {
                self.advance(1 + name_end);
                while matches!(name, "begin" | "end") && self.rest.starts_with('{') {
                    self.advance(self.rest.find('}').map_or(1, |close| close + 1));
                }
            }
        }
    }

    /// Skips a `/* … */` comment, or handles a `/*` that is not closed on this line.
    fn block_comment(&mut self) {
        match self.rest[2..].find("*/") {
            Some(close) => drop(self.advance(close + 4)),
            // In `1 2/* 3`, the star is the blank.
            None if self.tokens.last().is_some_and(Token::is_cell) => {
                self.emit(Kind::Separator('/'), 1)
            }
            None => drop(self.advance(2)),
        }
    }

    /// Reads `=` as an assignment after a name, and as a cell (a wall) among other cells.
    fn equals_sign(&mut self) {
        let follows_a_name = self.tokens.last().is_some_and(|last| {
            last.kind == Kind::Word
                || last.text.starts_with(char::is_alphabetic)
                || last.is_separator(":=)]>")
        });
        let signs = self.rest.len() - self.rest.trim_start_matches('=').len();
        if follows_a_name || signs > 1 {
            self.emit(Kind::Separator('='), signs);
        } else {
            self.emit(Kind::Unknown, 1);
        }
    }

    /// Handles a closing bracket. If the pair is a subscript, a call, an empty cell or a wrapper
    /// around one cell, it is removed from the tokens. Otherwise the bracket becomes a separator.
    fn closing_bracket(&mut self, bracket: char) {
        let is_name = |token: &Token| matches!(token.kind, Kind::Word | Kind::Letter(_));
        let opens = |token: &Token| token.is_separator("([{<");
        let is_subscript = |name: &Token, open: &Token| {
            is_name(name) && open.text == "[" && name.end() == open.column
        };
        let length = self.tokens.len();
        match self.tokens[..] {
            // `int[]` and `board[3]` are names.
            [.., name, open] if is_subscript(&name, &open) => self.extend_name(length - 2),
            [.., name, open, index] if is_subscript(&name, &open) && !opens(&index) => {
                self.extend_name(length - 3)
            }
            // `[]` and `( )` are the blank, but `f()` is a call.
            [.., name, open] if opens(&open) && is_name(&name) && name.end() == open.column => {
                self.tokens.pop();
            }
            [.., open] if open.is_separator("([") => self.tokens[length - 1].kind = Kind::Blank,
            // `(4)` and `int64(4)` are the cell 4.
            [.., open, cell] if opens(&open) && cell.is_cell() => {
                self.tokens.truncate(length - 2);
                let is_call =
                    |name: &mut Token| name.kind == Kind::Word && name.end() == open.column;
                if cell.kind != Kind::Packed {
                    self.tokens.pop_if(is_call);
                }
                self.tokens.push(cell);
            }
            // `[1,]` and `[,1]` are the headings of a matrix in R.
            [.., open, a, b]
                if open.text == "[" && (a.text == "," || b.text == ",") && length <= 3 =>
            {
                self.tokens.truncate(length - 3);
            }
            _ => return self.emit(Kind::Separator(bracket), 1),
        }
        self.advance(1);
    }

    /// Drops the subscript after the token at index `name`, and shifts that token to end where the
    /// subscript ended. A second subscript, as in `board[3][3]`, then touches the name too.
    fn extend_name(&mut self, name: usize) {
        self.tokens.truncate(name + 1);
        let name = &mut self.tokens[name];
        name.kind = Kind::Word;
        name.column = self.column + 1 - name.text.chars().count();
    }

    /// Consumes the text up to the next space or separator.
    fn chunk(&mut self) {
        if let Some(length) = date_or_time(self.rest) {
            return self.emit(Kind::Word, length);
        }
        let mut text = &self.rest[..chunk_length(self.rest, self.is_latex)];
        if let Some(mark) = text.find(['#', '%'])
            && !packed_text::looks_like_a_board(text)
        {
            if mark == 0 {
                let marks = text.len() - text.trim_start_matches(['#', '%']).len();
                return self.emit(Kind::CommentMark, marks);
            }
            text = &text[..mark];
        }
        let column = self.column;
        self.advance(text.len());
        let bold = text.strip_prefix("**").and_then(|inner| inner.strip_suffix("**"));
        let text = bold.filter(|inner| !inner.is_empty()).unwrap_or(text);
        let token = Token::new(text, self.line, column);
        let may_be_joined = matches!(token.kind, Kind::Word | Kind::Unknown | Kind::Packed);
        match may_be_joined.then(|| split_joined(&token)).flatten() {
            Some(parts) => self.tokens.extend(parts),
            None => self.tokens.push(token),
        }
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '/' | '\t' | ':' | '=' | '&')
        || matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// The length in bytes of the token that starts the text.
fn chunk_length(text: &str, is_latex: bool) -> usize {
    let starts_in_chinese = text.starts_with(is_chinese);
    for (offset, character) in text.char_indices().skip(1) {
        let ends_here = if character.is_ascii_alphanumeric() {
            // Chinese is written without spaces, so a digit or Latin letter ends the word.
            starts_in_chinese
        } else {
            is_separator(character)
                || matches!(character, ' ' | '"' | '\'' | '`' | '\\')
                || (character == '$' && is_latex)
                // This far into a token, `#` or `%` cannot be the blank of a packed board.
                || (matches!(character, '#' | '%') && offset > packed_text::MOST_CELLS)
                || (is_chinese(character) && !starts_in_chinese)
                || ARROWS.iter().any(|arrow| text[offset..].starts_with(arrow))
        };
        if ends_here {
            return offset;
        }
    }
    text.len()
}

/// The length of a date with a four-digit year, or of a time of day, at the start of the text.
fn date_or_time(text: &str) -> Option<usize> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let joint = *text.as_bytes().get(digits)? as char;
    if digits == 0 || !matches!(joint, '/' | '-' | '.' | ':') {
        return None;
    }
    // The longest date has 10 characters, so 12 are enough to see that something is longer.
    let length =
        text.bytes().take(12).take_while(|&b| b.is_ascii_digit() || b == joint as u8).count();
    let mut parts = text[..length].trim_end_matches(joint).split(joint).map(str::len);
    let lengths = [parts.next(), parts.next(), parts.next(), parts.next()];
    let is_date = match lengths {
        [Some(4), Some(1..=2), Some(1..=2), None] | [Some(1..=2), Some(1..=2), Some(4), None] => {
            true
        }
        [Some(1..=2), Some(2), None | Some(2), None] => joint == ':',
        _ => false,
    };
    is_date.then_some(length)
}

/// Splits cells that are joined by hyphens, stops, underscores or plus signs, as in `4-1-3`.
///
/// These characters also stand for the blank in a packed board (`4137-6528`), and appear in words
/// and fractions. So the token is split only if every part is a short cell.
fn split_joined<'a>(token: &Token<'a>) -> Option<Vec<Token<'a>>> {
    let text = token.text;
    let repeats = |joint: &char| text.trim_end_matches('.').matches(*joint).count() > 1;
    let joint = ['-', '.', '_', '+'].into_iter().find(repeats).unwrap_or('-');
    let mut tokens = Vec::new();
    let mut column = token.column;
    let mut previous_was_empty = false;
    let mut numbers = 0;
    let mut parts = 0;
    for part in text.split(joint) {
        let is_doubled = part.is_empty() && previous_was_empty;
        previous_was_empty = part.is_empty() && !is_doubled;
        let separator = Token { kind: Kind::Separator(joint), text: "-", column, ..*token };
        // The hyphen in the middle of `7---6` is a cell, but splits into two empty parts.
        if parts > 0 && !is_doubled {
            tokens.push(Token { column: column - 1, ..separator });
        }
        if is_doubled {
            tokens.push(Token { kind: Kind::Blank, ..separator });
        } else if !part.is_empty() {
            let cell = Token::new(part, token.line, column);
            if !matches!(cell.kind, Kind::Number(_) | Kind::Blank | Kind::Letter(_)) {
                return None;
            }
            numbers += usize::from(cell.number().is_some());
            tokens.push(cell);
        }
        column += part.chars().count() + 1;
        parts += 1;
    }
    let is_short = |cell: &Token| cell.text.len() <= 2 || cell.kind == Kind::Blank;
    let is_pair = cells(&tokens).count() == 2 && cells(&tokens).all(is_short);
    (numbers > 0 && (parts > 2 || is_pair)).then_some(tokens)
}

/// Reads the dashes in `4 - 1 - 3` and `1 2 3 - 4 5 0` as separators. A dash between two cells is
/// the blank only if nothing else on the line could be.
fn read_dashes_as_separators(tokens: &mut [Token]) {
    let is_dash = |token: &Token| token.text == "-" && token.kind == Kind::Blank;
    if !tokens.iter().any(is_dash) {
        return;
    }
    let between_cells: Vec<usize> = (1..tokens.len() - 1)
        .filter(|&index| is_dash(&tokens[index]))
        .filter(|&index| tokens[index - 1].is_cell() && tokens[index + 1].is_cell())
        .collect();
    let has_zero = tokens.iter().any(|token| token.number() == Some(0));
    if has_zero || between_cells.len() > 1 {
        for index in between_cells {
            tokens[index].kind = Kind::Separator('-');
        }
    }
}
