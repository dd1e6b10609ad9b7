//! Keeps the tiles of each line, and what its words say of them. A number among words, such as a
//! date or a count of nodes, is a figure and no tile.

use std::mem;

use super::label::{self, Role};
use super::lex::{BRACKETS, lex, without_comment};
use super::token::{Kind, Token, tiles};
use crate::puzzle::Size;

/// A run of tiles with no word among them. A line of text may hold several.
#[derive(Clone, Default)]
pub struct Line {
    /// At least one tile, and the gaps and separators beside them.
    pub tokens: Vec<Token>,
    /// The tiles alone, with packed ones taken apart and every blank as zero.
    pub symbols: Vec<Kind>,
    /// The column at which it ends, its frame and trailing spaces included.
    pub end: usize,
    /// Whether an empty line or prose came before it.
    pub follows_break: bool,
    pub roles: Vec<Role>,
    pub size: Option<Size>,
    /// A word next to the tiles, which may be a tile mistyped.
    pub word: Option<Token>,
}

impl Line {
    pub fn with(self, tokens: Vec<Token>) -> Line {
        let is_packed = tiles(&tokens)
            .all(|token| token.text.len() > 2 && !token.text.contains(".0"))
            && (tiles(&tokens).count() <= 3
                || tokens.iter().any(|token| token.kind == Kind::Packed));
        let symbol = |token: &Token| if token.is_blank() { Kind::Number(0) } else { token.kind };
        let symbols = match is_packed {
            true => tiles(&tokens).flat_map(Token::unpacked).map(|token| symbol(&token)).collect(),
            false => tiles(&tokens).map(symbol).collect(),
        };
        Line { tokens, symbols, ..self }
    }

    pub fn number(&self) -> usize {
        self.tokens[0].line
    }

    /// Letters are tiles, a title or the names of columns. Only the lines around can tell which.
    pub fn is_lettered(&self) -> bool {
        let is_letter = |symbol: &&Kind| matches!(symbol, Kind::Letter(_));
        self.symbols.iter().filter(is_letter).count() >= (self.symbols.len() - 1).max(2)
    }

    /// Whether it counts up from 0 or 1, as the numbers of columns do.
    pub fn counts_up(&self) -> bool {
        counts_up(tiles(&self.tokens))
    }
}

pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    let counts_from =
        |first| (first..).zip(tokens.clone()).all(|(n, token)| token.number() == Some(n));
    tokens.clone().count() > 1 && (counts_from(0) || counts_from(1))
}

/// Holds what the lines without tiles say of the next that has some.
#[derive(Default)]
pub struct Lines {
    pub next: Line,
    has_tiles: bool,
}

impl Lines {
    pub fn read(&mut self, text: &str, number: usize, lines: &mut Vec<Line>) {
        let all = lex(text, number);
        let kept = without_comment(text, &all);
        if kept.trim().is_empty() {
            return self.prose(&all);
        }
        let mut tokens = if kept.len() < text.len() { lex(kept, number) } else { all };
        let is_rule = kept.trim().len() > 2
            && tokens
                .iter()
                .all(|token| token.text.bytes().all(|byte| byte.is_ascii_punctuation()));
        if is_rule || tokens.iter().all(|token| token.is_one_of("[]{}(),;")) {
            return self.next.tokens =
                tokens.into_iter().filter(|token| token.is_one_of(BRACKETS)).take(1).collect();
        }
        tell_letters_from_words(&mut tokens);
        keep_mistyped_tile(&mut tokens);
        let is_between = |token: &Token| token.kind == Kind::Word || token.is_one_of(":=");
        let (words, is_bare) = (
            tokens.iter().filter(|token| token.kind == Kind::Word).count(),
            !tokens.iter().any(is_between),
        );
        let size = if is_bare { None } else { label::size(&tokens) };
        let (mut label_start, mut start) = (0, 0);
        for run in tokens.split(is_between) {
            let (label, after) = (&tokens[label_start..start], tokens.get(start + run.len()));
            start += run.len() + 1;
            let lists_moves =
                || self.has_tiles && label::names_moves(label) && !run.iter().any(Token::is_blank);
            let is_row = || after.is_none() && is_short_row(label, run);
            if (are_tiles(run, words, is_bare) || is_row()) && !lists_moves() {
                let mut line = mem::take(&mut self.next);
                if label.iter().any(|token| token.kind == Kind::Word) {
                    line.roles = Some(label::roles(label))
                        .filter(|roles| !roles.is_empty() || label_start > 0)
                        .unwrap_or(line.roles);
                }
                let is_word = |token: &&Token| token.kind == Kind::Word;
                line.word = after.filter(is_word).or(label.last().filter(is_word)).cloned();
                line.end = after.map_or(kept.chars().count(), |after| after.column);
                line.size = size.or(line.size);
                let tokens = [&line.tokens, run].concat();
                lines.push(line.with(tokens));
                (label_start, self.has_tiles) = (start - 1, true);
            }
        }
        if label_start == 0 || kept.trim_end().ends_with(':') {
            self.prose(&tokens[label_start..]);
        }
    }

    fn prose(&mut self, tokens: &[Token]) {
        self.next.follows_break = true;
        if tokens.iter().any(|token| token.kind == Kind::Word) {
            self.next.roles = label::roles(tokens);
            self.next.size = label::size(tokens).or(self.next.size);
        }
    }
}

/// Among words, it takes three numbers in a row or a whole packed board. Dates and `3 x 3` are none.
fn are_tiles(run: &[Token], words: usize, is_bare: bool) -> bool {
    let is_plausible = |token: &&Token| {
        token
            .number()
            .map_or(token.text.len() < 3 || !token.text.contains('.'), |number| number < 1024)
    };
    let is_whole = |token: &Token| {
        token.text.len() >= 9
            && ('0'..='9').filter(|&digit| token.text.contains(digit)).count() >= 7
    };
    let is_year = |token: &Token| matches!(token.kind, Kind::Number(1900..=2099));
    let is_caption = match run {
        [a, x, b] if x.kind == Kind::Letter(b'x') => a.kind == b.kind,
        [_, a, _, b, _] if words > 0 && a.is_one_of("/") => b.is_one_of("/"),
        _ => {
            (2..=3).contains(&tiles(run).count())
                && tiles(run).any(is_year)
                && tiles(run).filter(|token| token.text.len() > 2).count() == 1
        }
    };
    let enough = if words > 1 { 3 } else { 2 };
    let is_enough =
        || tiles(run).filter(is_plausible).count() >= enough || tiles(run).any(is_whole);
    !is_caption && if is_bare { tiles(run).next().is_some() } else { is_enough() }
}

/// `4 six 7` has too few numbers to pass for tiles among words, but it must not pass for prose.
fn keep_mistyped_tile(tokens: &mut [Token]) {
    const JOINTS: [&str; 8] = ["of", "by", "to", "and", "or", "in", "times", "乘"];
    if tokens.len() <= 7
        && !tokens.iter().any(|token| token.is_one_of(":="))
        && let [before, word, after] =
            &mut Vec::from_iter(tokens.iter_mut().filter(|token| !token.text.is_empty()))[..]
        && (before.is_tile() && word.kind == Kind::Word && after.is_tile())
        && before.text.len().max(after.text.len()) == 1
        && !JOINTS.contains(&&*word.text)
    {
        word.kind = Kind::Packed;
    }
}

/// The first row may follow a label: two tiles, or three packed ones after `Start:` or `Row 1:`.
fn is_short_row(label: &[Token], run: &[Token]) -> bool {
    let is_small = |token: &Token| token.kind != Kind::Packed && token.number().unwrap_or(0) < 64;
    label.last().is_some_and(|token| token.is_one_of(":="))
        && match tiles(run).collect::<Vec<_>>()[..] {
            [packed] => {
                packed.text.len() == 3
                    && (label[0].text == "Row" || !label::roles(label).is_empty())
            }
            [first, second] => is_small(first) && is_small(second) && first.kind != second.kind,
            _ => false,
        }
}

/// `DAC` may be a row of tiles, on a line whose letters are all different and of one case.
/// Beside a word, `a` and `I` are words.
fn tell_letters_from_words(tokens: &mut [Token]) {
    if tokens.iter().all(|token| token.kind != Kind::Word) {
        return;
    }
    let text: String = tokens.iter().map(|token| &*token.text).collect();
    let letters: Vec<_> = text.bytes().filter(u8::is_ascii_alphabetic).collect();
    let are_tiles = (2..=26).contains(&letters.len())
        && text.chars().count() <= letters.len() + 1
        && !text.contains(|symbol| matches!(symbol, '1'..='9'))
        && (0..letters.len())
            .all(|n| !letters[..n].contains(&letters[n]) && letters[n] / 32 == letters[0] / 32)
        && !tokens.iter().any(|token| token.is_one_of(":="))
        && label::roles(tokens).is_empty();
    for index in 0..tokens.len() {
        let beside = &tokens[index.saturating_sub(1)..tokens.len().min(index + 2)];
        let is_in_prose = !are_tiles && beside.iter().any(|token| token.kind == Kind::Word);
        match tokens[index].kind {
            Kind::Word if are_tiles => tokens[index].kind = Kind::Packed,
            Kind::Letter(b'a' | b'i') if is_in_prose => tokens[index].kind = Kind::Word,
            _ => {}
        }
    }
}
