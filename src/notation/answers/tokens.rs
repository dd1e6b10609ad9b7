//! The words, numbers and arrows of an answer.

use std::iter;

use crate::notation::moves::direction_of_letter;
use crate::puzzle::Move;

/// In the order of [`Move::ALL`].
const WORDS: [[&str; 2]; 4] =
    [["up", "north"], ["down", "south"], ["left", "west"], ["right", "east"]];
const ARROWS: [&str; 4] = ["↑⬆▲⇧^上", "↓⬇▼⇩v下", "←⬅◀⇦<左", "→➡▶⇨>右"];

/// Words that say nothing of which move is meant.
const FILLERS: &str = "already and blank empty found in move moves optimal path piece possible shortest slide \
                       solution solved space step steps the then tile to";
const SEPARATORS: &str =
    ",;.-_|/'\"`()[]{}，、；。$*!…\0\u{feff}\u{fffd}\u{fe0f}把将向往滑移动和号块";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Letters,
    Digits,
    Symbol,
    /// What only wraps or joins the moves.
    Markup,
}

/// A run of letters, a run of digits, markup, or one other character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

pub fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let kind_of = |symbol: char| match symbol {
        'a'..='z' | 'A'..='Z' => Kind::Letters,
        '0'..='9' => Kind::Digits,
        _ => Kind::Symbol,
    };
    iter::from_fn(move || {
        let first = text.chars().next()?;
        let (kind, length) = match (markup(text), kind_of(first)) {
            (Some(rest), _) => (Kind::Markup, text.len() - rest.len()),
            (None, Kind::Symbol) => (Kind::Symbol, first.len_utf8()),
            (None, kind) => {
                (kind, text.find(|symbol| kind_of(symbol) != kind).unwrap_or(text.len()))
            }
        };
        let token = Token { kind, text: &text[..length] };
        text = &text[length..];
        Some(token)
    })
}

/// What follows `->`, `\boxed`, `<answer>`, `Direction.`, `Move::`, `第1步` or `共3步`.
fn markup(text: &str) -> Option<&str> {
    let after_word = |text: &'_ str| {
        text.find(|symbol: char| !symbol.is_ascii_alphabetic()).filter(|&length| length > 1)
    };
    let name = |start: &str| {
        text.strip_prefix(start).and_then(|rest| Some(rest.split_at(after_word(rest)?)))
    };
    let is_enum = |(name, rest): &(&str, &str)| {
        let is_qualifier = rest
            .trim_start_matches(['.', ':'])
            .starts_with(|next: char| next.is_ascii_alphabetic());
        (rest.starts_with('.') || rest.starts_with("::"))
            && is_qualifier
            && !Token { kind: Kind::Letters, text: name }.is_direction()
    };
    match text.chars().next()? {
        '-' | '=' => text[1..].strip_prefix('>'),
        '\\' => name("\\").map(|(_, rest)| rest),
        '<' => {
            name("</").or(name("<")).filter(|(tag, _)| !tag.starts_with("vv"))?.1.strip_prefix('>')
        }
        '第' | '共' => text[3..]
            .trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ')
            .strip_prefix('步'),
        _ => name("").filter(is_enum).map(|(_, rest)| rest.trim_start_matches(['.', ':'])),
    }
}

/// Without fillers, and without totals such as `21 moves`.
pub fn meaningful(part: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_total = move |token: &Token| {
        let rest = part[token.offset_in(part) + token.text.len()..].trim_start();
        token.kind == Kind::Digits
            && rest.starts_with(char::is_alphabetic)
            && tokens(rest).next().is_some_and(|word| word.is_one_of("moves steps"))
    };
    tokens(part).filter(move |token| !token.is_filler() && !is_total(token))
}

impl<'a> Token<'a> {
    pub fn is_one_of(self, words: &str) -> bool {
        words.split(' ').any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// Where it starts in the text that it is a part of, in bytes.
    pub fn offset_in(self, text: &str) -> usize {
        self.text.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
    }

    /// Only these take a count, as in `R2`.
    pub fn is_initials(self) -> bool {
        self.text.chars().all(|letter| direction_of_letter(letter).is_some())
    }

    pub fn directions(self) -> Option<impl Iterator<Item = Move> + 'a> {
        let is_this = |words: &[&str; 2]| words.iter().any(|w| w.eq_ignore_ascii_case(self.text));
        let word = WORDS.iter().position(is_this).map(|index| Move::ALL[index]);
        let arrow = |symbol| ARROWS.iter().position(|arrows| arrows.contains(symbol));
        let direction =
            move |symbol| direction_of_letter(symbol).or_else(|| Some(Move::ALL[arrow(symbol)?]));
        let each = if word.is_some() { "" } else { self.text }.chars().map(direction);
        each.clone().all(|found| found.is_some()).then(|| word.into_iter().chain(each.flatten()))
    }

    pub fn is_direction(self) -> bool {
        matches!(self.kind, Kind::Letters | Kind::Symbol) && self.directions().is_some()
    }

    pub fn is_arrow(self) -> bool {
        ARROWS.iter().any(|arrows| arrows.contains(self.text)) && !"上下左右".contains(self.text)
    }

    pub fn is_right_arrow(self) -> bool {
        self.kind == Kind::Symbol && ARROWS[3].contains(self.text) && self.is_arrow()
    }

    pub fn is_filler(self) -> bool {
        match self.kind {
            Kind::Symbol => self.text.trim().is_empty() || SEPARATORS.contains(self.text),
            Kind::Markup => true,
            Kind::Letters => self.is_one_of(FILLERS),
            Kind::Digits => false,
        }
    }
}
