//! Lists within a list, as JSON, Python and C have them. Lines may break anywhere, even in a row.

use super::{Candidate, Text, cells};
use crate::notation::boards::lex::BRACKETS;
use crate::notation::boards::token::tiles;

pub fn read(text: &Text) -> Vec<Candidate> {
    let tokens = text.lines.iter().flat_map(|line| &line.tokens);
    if text.is_trimmed
        || text.lines.len() == 1
        || !tokens.clone().any(|token| token.is_one_of(BRACKETS))
    {
        return Vec::new();
    }
    let tokens: Vec<_> = tokens.cloned().collect();
    let lists =
        tokens.split(|token| token.is_one_of(BRACKETS)).filter(|list| tiles(list).next().is_some());
    let rows: Vec<_> = lists.map(cells).collect();
    let is_nested = rows.len() > 1 && rows.iter().all(|row| row.len() > 1);
    Vec::from_iter(is_nested.then(|| rows.into()))
}
