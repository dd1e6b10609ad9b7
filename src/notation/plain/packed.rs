//! Packed boards, in which each tile is one character and nothing separates the tiles:
//! `413706528`, `517392b4d6f80aec`, `DACG_FEBH`, or row by row as `413 706 528`.

use super::characters::is_mark;
use super::token::{Kind, Token};

/// The most cells that digits and letters can name.
pub const MOST_CELLS: usize = 36;

/// Whether a text is a packed board, perhaps with one mistake in it, and not a word or a figure.
///
/// The tiles of a board are all different and run from the lowest value up, which is rare in a
/// word or in a count such as `276361933`.
pub fn looks_like_a_board(text: &str) -> bool {
    let text = tiles_of(text);
    let length = text.chars().count();
    if !(6..=MOST_CELLS).contains(&length) {
        return false;
    }
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    let letters_alone = digits <= 1;
    if letters_alone && letters == length && !text.contains(['x', 'X']) {
        return false;
    }

    let mut seen = [false; MOST_CELLS + 1];
    let mut fitting = 0;
    for character in text.chars() {
        let value = match character.to_digit(36) {
            Some(value) if letters_alone => value.saturating_sub(9) as usize,
            Some(value) => value as usize,
            None => 0,
        };
        // Count a value that is too high as the blank, since it may be a letter such as `x`.
        let value = if value <= length { value } else { 0 };
        if !std::mem::replace(&mut seen[value], true) {
            fitting += 1;
        }
    }
    let mistakes_allowed = if length >= 8 + usize::from(letters_alone) { 1 } else { 0 };
    fitting + mistakes_allowed >= length
}

/// Whether a token that stands alone should be taken apart into tiles.
pub fn may_be_packed(token: &Token) -> bool {
    token.text.chars().count() >= 4 && token.text.contains(|c: char| c.is_ascii_digit())
        || token.kind == Kind::Packed
}

/// Returns each character of a token as a cell. A space is left out, and so leaves a hole.
///
/// The cells are given every second column, as if spaces separated them, so that holes are found
/// in the same way as in other grids.
pub fn unpack<'a>(token: &Token<'a>) -> Vec<Token<'a>> {
    let text = tiles_of(token.text);
    let mut cells = Vec::with_capacity(text.len());
    for (index, (offset, character)) in text.char_indices().enumerate() {
        if character != ' ' {
            let text = &text[offset..offset + character.len_utf8()];
            let mut cell = Token::new(text, token.line, 2 * (token.column + index));
            if cell.kind == Kind::Word {
                cell.kind = Kind::Unknown;
            }
            cells.push(cell);
        }
    }
    cells
}

/// Strips the `0x` of a hexadecimal literal, and the full stop of a sentence.
fn tiles_of(text: &str) -> &str {
    let text = text.strip_prefix("0x").filter(|rest| rest.len() >= 9).unwrap_or(text);
    // Final punctuation may be the blank, so strip it only if the board already has a 0.
    text.strip_suffix(['.', '?', '!']).filter(|rest| rest.contains('0')).unwrap_or(text)
}

/// Unpacks every board that is written as packed rows on this line, such as `413 706 528` or
/// `DAC/G_F/EBH`. The rows come out with slashes between them.
pub fn unpack_rows_on_a_line(tokens: &mut Vec<Token>) {
    let mut first = 0;
    while first < tokens.len() {
        let rows = equally_long_tokens(tokens, first);
        let Some(&last) = rows.last() else {
            first += 1;
            continue;
        };
        let is_content = |token: &&Token| !token.is_separator(",;|/\t-&[]()");
        let is_beside_a_cell = tokens[..first].iter().rfind(is_content).is_some_and(Token::is_cell)
            || tokens[last + 1..].iter().find(is_content).is_some_and(Token::is_cell);
        let joined: String = rows.iter().take(MOST_CELLS).map(|&row| tokens[row].text).collect();
        if rows.len() < 2 || is_beside_a_cell || !looks_like_a_board(&joined) {
            first = last + 1;
            continue;
        }
        let mut unpacked = Vec::new();
        for &row in &rows {
            let place = tokens[row];
            let cells = unpack(&place).into_iter();
            unpacked.extend(cells.map(|cell| Token { column: cell.column / 2, ..cell }));
            unpacked.push(Token { kind: Kind::Separator('/'), text: "/", ..place });
        }
        unpacked.pop();
        let next = first + unpacked.len();
        tokens.splice(first..=last, unpacked);
        first = next;
    }
}

/// Returns the indices of the tokens from `first` on that could be packed rows of one width.
fn equally_long_tokens(tokens: &[Token], first: usize) -> Vec<usize> {
    let width = tokens[first].text.chars().count();
    let mut rows = Vec::new();
    if !(3..=6).contains(&width) {
        return rows;
    }
    for (index, token) in tokens.iter().enumerate().skip(first) {
        if token.is_separator(",;|/") && !rows.is_empty() {
            continue;
        }
        let is_row = (token.is_cell() || token.kind == Kind::Word)
            && token.text.chars().count() == width
            && token.text.chars().all(|c| c.is_ascii_alphanumeric() || is_mark(c));
        if !is_row {
            break;
        }
        rows.push(index);
    }
    rows
}
