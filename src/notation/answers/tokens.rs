//! Splits the text of an answer into tokens: directions, numbers, words and punctuation.

use super::kind::Kind;
use super::words::{ARROWS, CHINESE_DIRECTIONS, direction_of_word, is_unit, kind_of_word};
use crate::notation::moves::direction_of_letter;
use crate::puzzle::Move;

/// Punctuation that may stand between moves, or round them.
const SEPARATORS: &str = ".-–—_|/\\'\"‘’“”`()[]{}（）【】。$*+#•·!！…\u{feff}\u{fe0f}";

/// A piece of an answer's text, with its kind and its position.
#[derive(Clone, Copy)]
pub struct MoveToken<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The offset in bytes from the start of the text that was split.
    pub start: usize,
}

impl MoveToken<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_direction(self) -> bool {
        matches!(self.kind, Kind::Direction(_) | Kind::Arrow(_) | Kind::Letters)
    }
}

/// An iterator over tokens. It allocates nothing, as one line may hold a million moves.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    position: usize,
}

pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens { text, position: 0 }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = MoveToken<'a>;

    fn next(&mut self) -> Option<MoveToken<'a>> {
        loop {
            let start = self.position;
            let (before, text) = self.text.split_at(start);
            let (kind, rest) = first_token(before, text)?;
            self.position = self.text.len() - rest.len();
            if kind != Kind::Separator {
                return Some(MoveToken { kind, text: &self.text[start..self.position], start });
            }
        }
    }
}

/// Returns the kind of the token that starts `text`, and the text after that token.
fn first_token<'a>(before: &str, text: &'a str) -> Option<(Kind, &'a str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    if first.is_whitespace() {
        return Some((Kind::Separator, rest));
    }
    if first.is_ascii_digit() {
        return Some(number(before, text));
    }
    if first == 'v' && !is_within_word(rest) {
        return Some((Kind::Arrow(Move::Down), rest));
    }
    if is_letter(first) {
        return Some(word(text));
    }
    let phrase = match first {
        '-' | '=' if rest.starts_with('>') => Some((Kind::Comma, &rest[1..])),
        '-' if before.is_empty() && starts_with_digit(rest) => {
            Some((Kind::Figure, split_number(rest).1))
        }
        '\\' => latex_command(rest),
        '<' => tag(rest).or_else(|| python_enum(rest)),
        '第' => chinese_steps(rest).map(|(step, rest)| (Kind::Step(step), rest)),
        '共' => chinese_steps(rest).map(|(total, rest)| (Kind::Total(total), rest)),
        // 如下 and 以下 mean "as follows", and not "down".
        '如' | '以' => rest.strip_prefix('下').map(|rest| (Kind::Heading, rest)),
        _ => None,
    };
    Some(phrase.unwrap_or_else(|| (kind_of_symbol(first), rest)))
}

fn kind_of_symbol(symbol: char) -> Kind {
    for (index, direction) in Move::ALL.into_iter().enumerate() {
        if ARROWS[index].contains(symbol) {
            return Kind::Arrow(direction);
        }
        if CHINESE_DIRECTIONS[index] == symbol {
            return Kind::Direction(direction);
        }
    }
    match symbol {
        ':' | '=' | '：' => Kind::Colon,
        ',' | ';' | '，' | '；' | '、' => Kind::Comma,
        '─'..='▟' => Kind::Separator,
        _ if SEPARATORS.contains(symbol) => Kind::Separator,
        _ => kind_of_word(symbol.encode_utf8(&mut [0; 4])),
    }
}

/// Reads a number, with its fraction or its unit if it has one.
fn number<'a>(before: &str, text: &'a str) -> (Kind, &'a str) {
    let (value, mut rest) = split_number(text);
    let mut kind = Kind::Number(value);
    if let Some(after_mark) = rest.strip_prefix(['.', ':', 'x', '×'])
        && starts_with_digit(after_mark)
    {
        let after_figure = split_number(after_mark).1;
        let has_more_stops = after_figure.strip_prefix('.').is_some_and(starts_with_digit);
        // `4.5.8` is a list of tiles, where `4.5` is a fraction.
        if !has_more_stops && !before.ends_with('.') {
            kind = Kind::Figure;
            rest = after_figure;
        }
    }
    let spaced = rest.trim_start_matches(' ');
    if let Some(after_unit) = spaced.strip_prefix('步') {
        return (Kind::Total(value), after_unit);
    }
    let (unit, after_unit) = split_word(spaced);
    let is_any = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(unit));
    // `1 move` is a count, but not in `move 1 move 2`.
    let is_last_word = !after_unit.trim_start_matches(' ').starts_with(char::is_alphanumeric);
    let is_one_move = value == 1 && is_last_word && is_any(["move", "step", "tap"]);
    // In `4 5 8 Moves: 3`, the word is a label. In `3 moves: 4 5 8`, it is a unit.
    let follows_number =
        before.trim_end_matches([' ', ',']).ends_with(|last: char| last.is_ascii_digit());
    let is_label = after_unit.trim_start_matches(' ').starts_with([':', '=']);
    if is_label && (follows_number || is_unit(unit)) {
        (kind, rest)
    } else if is_one_move || is_any(["moves", "steps", "taps"]) {
        (Kind::Total(value), after_unit)
    } else if is_unit(unit) {
        (Kind::Measure, after_unit)
    } else {
        (kind, rest)
    }
}

/// Classifies the word that starts `text`, and returns its kind and the text after it.
fn word(text: &str) -> (Kind, &str) {
    let (word, rest) = split_word(text);
    if let Some(direction) = direction_of_word(word) {
        return (Kind::Direction(direction), rest);
    }
    let is_direction_letter = |letter: char| direction_of_letter(letter).is_some();
    // The `d` of `d=3` is the name of a variable.
    if word.chars().all(is_direction_letter) && !(word.len() == 1 && rest.starts_with('=')) {
        let rest = text.trim_start_matches(|c: char| is_direction_letter(c) || c.is_ascii_digit());
        return (Kind::Letters, rest);
    }
    if word.eq_ignore_ascii_case("step") {
        let digits = rest.trim_start_matches([' ', '#']);
        if starts_with_digit(digits) {
            let (step, rest) = split_number(digits);
            return (Kind::Step(step), rest);
        }
    }
    // Skip the name of the type in `Direction.UP` or `Move::Up`.
    if let Some(member) = rest.strip_prefix("::").or(rest.strip_prefix('.'))
        && word.starts_with(char::is_uppercase)
        && member.starts_with(is_letter)
    {
        return (Kind::Separator, member);
    }
    (kind_of_word(word), rest)
}

/// Reads what follows the backslash of `\boxed` or `\text`. An arrow such as `\uparrow` is a move.
fn latex_command(text: &str) -> Option<(Kind, &str)> {
    let (name, rest) = split_word(text);
    match name.strip_suffix("arrow").and_then(direction_of_word) {
        Some(direction) => Some((Kind::Arrow(direction), rest)),
        None => (!name.is_empty()).then_some((Kind::Separator, rest)),
    }
}

/// Reads what follows the `<` of `<answer>` or `</answer>`. `<vv>` is four arrows, and `<up>` a
/// move.
fn tag(text: &str) -> Option<(Kind, &str)> {
    let (name, rest) = split_word(text.strip_prefix('/').unwrap_or(text));
    let rest = rest.strip_prefix('>')?;
    if name.bytes().all(|letter| letter == b'v') {
        return None;
    }
    let is_moves = name.chars().all(|letter| direction_of_letter(letter).is_some());
    match direction_of_word(name) {
        Some(direction) => Some((Kind::Direction(direction), rest)),
        None if is_moves => Some((Kind::Unknown, rest)),
        None => Some((Kind::Separator, rest)),
    }
}

/// Reads what follows the `<` of `<Move.UP: 1>`, which is how Python prints a member of an enum.
fn python_enum(text: &str) -> Option<(Kind, &str)> {
    const LONGEST_VALUE: usize = 24;
    let (name, rest) = split_word(split_word(text).1.strip_prefix('.')?);
    let direction = direction_of_word(name)?;
    let value = rest.strip_prefix(':')?;
    let end = value.bytes().take(LONGEST_VALUE).position(|byte| byte == b'>')?;
    Some((Kind::Direction(direction), &value[end + 1..]))
}

/// Reads the `3步` of `第3步` ("step 3") or `共3步` ("3 steps in all").
fn chinese_steps(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(' ');
    let (number, rest) =
        if starts_with_digit(text) { split_number(text) } else { split_chinese_number(text)? };
    Some((number, rest.trim_start_matches(' ').strip_prefix('步')?))
}

/// Returns the number below 1,000 that starts `text` in Chinese numerals, and the text after it.
fn split_chinese_number(text: &str) -> Option<(usize, &str)> {
    const LONGEST: usize = 5;
    let (mut total, mut digit, mut length) = (0, 0, 0);
    for symbol in text.chars().take(LONGEST) {
        match (symbol, "零一二三四五六七八九".chars().position(|numeral| numeral == symbol))
        {
            (_, Some(value)) => digit = value,
            ('两', _) => digit = 2,
            ('十', _) => {
                total += 10 * digit.max(1);
                digit = 0;
            }
            ('百', _) => {
                total += 100 * digit.max(1);
                digit = 0;
            }
            _ => break,
        }
        length += symbol.len_utf8();
    }
    (length > 0).then_some((total + digit, &text[length..]))
}

/// Whether a `v` before `rest` starts a word such as `via` or `v2`, rather than arrows such as
/// `vv>`.
fn is_within_word(rest: &str) -> bool {
    rest.starts_with(|next: char| next != 'v' && (is_letter(next) || next.is_ascii_digit()))
}

/// Whether a character belongs to a script that puts spaces between words.
fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() && symbol < '\u{2000}'
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|symbol| !is_letter(symbol)).unwrap_or(text.len()))
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// Returns the number that starts `text`, and the text after its digits.
pub fn split_number(text: &str) -> (usize, &str) {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().unwrap_or(usize::MAX), rest)
}
