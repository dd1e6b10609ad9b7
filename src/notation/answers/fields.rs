//! Programs print their moves among labels and statistics. This finds the parts that hold the moves.

use std::collections::BTreeMap;
use std::iter;

use super::tokens::{Kind, Token, meaningful, tokens};
use crate::notation::MAX_MOVES;

const MOVES_LABELS: &str = "move moves path solution step tile tiles blank";

/// It bounds the work on a text whose every line has another label.
const MOST_GROUPS: usize = 4;

/// A line, or the part of it after one label and before the next.
#[derive(Clone, Copy)]
struct Field<'a> {
    label: Option<&'a str>,
    body: &'a str,
}

impl Field<'_> {
    fn has_directions(self) -> bool {
        meaningful(self.body).any(|token| token.is_direction() && !token.is_right_arrow())
            || meaningful(self.body).all(Token::is_right_arrow)
    }

    fn is_named(self) -> bool {
        tokens(self.label.unwrap_or("")).any(|word| word.is_one_of(MOVES_LABELS))
    }

    /// One unknown word may be a move mistyped, but several with no move among them are a sentence.
    fn is_sentence(self) -> bool {
        let mut words =
            meaningful(self.body).filter(|token| token.text.starts_with(char::is_alphabetic));
        words.nth(usize::from(!self.body.ends_with('!'))).is_some() && !self.has_directions()
    }
}

/// The parts that may hold the moves, the likeliest first: those under one label, and those under none.
pub fn groups<'a>(text: &'a str, board_lines: &[[usize; 2]]) -> impl Iterator<Item = Vec<&'a str>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let of_line = |(number, line)| {
        let is_board = board_lines.iter().any(|&[first, last]| (first..=last).contains(&number));
        fields(line).filter(move |field| !is_board || field.has_directions() || field.is_named())
    };
    let all = (1..).zip(text.split(line_end)).flat_map(of_line);
    let all: Vec<_> = all
        .filter(|field| meaningful(field.body).next().is_some() && !field.is_sentence())
        .take(MAX_MOVES + 2)
        .collect();
    // Without its number, so that `Step 1` and `Step 2` are the same.
    let stem =
        |field: &Field| Some(field.label?.replace(|symbol: char| !symbol.is_alphabetic(), ""));
    let unlabelled = all.iter().filter(|field| field.label.is_none());
    let least = unlabelled.map(|field| if field.has_directions() { usize::MAX } else { 3 }).max();
    let mut ranks = BTreeMap::from([(None, (false, false, 0))]);
    for field in &all {
        // Beside unlabelled moves, a number or two under a label are a statistic.
        let has_directions = field.has_directions();
        if has_directions
            || least.is_none_or(|least| meaningful(field.body).nth(least - 1).is_some())
        {
            let rank = (has_directions, field.is_named(), field.body.len());
            ranks.entry(stem(field)).and_modify(|best| *best = rank.max(*best)).or_insert(rank);
        }
    }
    let mut labels: Vec<_> = ranks.into_iter().collect();
    labels.sort_by_key(|(label, rank)| std::cmp::Reverse((label.is_some(), *rank)));
    labels.into_iter().take(MOST_GROUPS).map(move |(label, _)| {
        let parts = all.iter().filter(|field| field.label.is_none() || stem(field) == label);
        parts.map(|field| field.body).collect()
    })
}

fn fields(line: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let mut rest = Some(Field { label: None, body: without_number(line) });
    iter::from_fn(move || {
        let Field { label, body } = rest.take()?;
        let Some(colon) = tokens(body).find(|token| matches!(token.text, ":" | "=" | "：")) else {
            return Some(Field { label, body });
        };
        let (before, after) = body.split_at(colon.offset_in(body));
        let (body, next) = before.split_at(label_start(before));
        rest = Some(Field { label: Some(next), body: &after[colon.text.len()..] });
        Some(Field { label, body })
    })
}

/// A label is the words after the last move or punctuation, and perhaps a number of its own.
fn label_start(before: &str) -> usize {
    let words =
        before.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || " \"'#".contains(symbol));
    let ends_a_value = |token: &Token| {
        token.kind == Kind::Digits || token.is_direction() || token.is_one_of(", ; ] }")
    };
    tokens(words)
        .filter(ends_a_value)
        .last()
        .map_or(0, |last| last.offset_in(before) + last.text.len())
}

/// Drops the `12.` or `12)` of a numbered line.
fn without_number(line: &str) -> &str {
    let line = line.trim();
    let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    [". ", ") "].iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(line)
}
