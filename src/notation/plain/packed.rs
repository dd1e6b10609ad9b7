//! Packed boards, in which each tile is one character and nothing separates the tiles:
//! `413706528`, `517392b4d6f80aec`, `DACG_FEBH`, or row by row as `413 706 528`.

use super::characters::is_mark;
use super::packed_text::{MOST_CELLS, looks_like_a_board, tiles_of};
use super::token::{Kind, Token};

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
