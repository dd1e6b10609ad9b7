//! A character a tile: `413706528`, `413 7b6 528`, hexadecimal digits, or letters from A.
//!
//! On one line, each word is a row. On several, a space may be the blank.

use super::{Candidate, Row, Text, aligned};
use crate::notation::boards::token::Token;

/// Room for the alphabet, a blank and `0x`.
const MOST_CHARACTERS: usize = 32;

pub fn read(text: &Text) -> Vec<Candidate> {
    let lengths = text
        .rows
        .iter()
        .flatten()
        .map(|token| token.end() - token.column)
        .filter(|length| *length > 0);
    let long = lengths.clone().filter(|length| *length > 1).count();
    if 2 * long + 1 < lengths.clone().count() || lengths.sum::<usize>() > MOST_CHARACTERS {
        return Vec::new();
    }
    let unpack = |tokens: &[Token]| tokens.iter().flat_map(Token::unpacked).collect::<Row>();
    let rows: Vec<_> = match &text.written()[..] {
        [row] => row.chunks(1).map(unpack).collect(),
        rows => rows.iter().map(|row| unpack(row)).collect(),
    };
    let holed = aligned::read(&Text { rows: rows.clone(), ..*text });
    [rows.into()].into_iter().chain(holed).collect()
}
