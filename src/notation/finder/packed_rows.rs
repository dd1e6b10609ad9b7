//! Unpacks grids whose rows are packed, one row to a line:
//!
//! ```text
//! 413      DAC
//! 7.6      G_F
//! 528      EBH
//! ```
//!
//! On its own, `413` is a number and `DAC` is a word. They are rows only because of the lines
//! around them, so this step looks at stretches of consecutive lines.

use std::collections::BTreeSet;

use super::analysed::{AnalysedLine, LineKind};
use crate::notation::lines::Line;
use crate::notation::plain::characters::is_mark;
use crate::notation::plain::token::{Kind, Token};
use crate::notation::plain::{packed, packed_text};
use crate::puzzle::Size;

/// The most characters in a packed row. Nine characters would be a complete packed 3x3 board.
const LONGEST_ROW: usize = 8;

/// Replaces the tokens of each packed row in `analysed` with one token for each of its cells.
pub fn unpack_grids<'a>(lines: &'a [Line], analysed: &mut [AnalysedLine<'a>]) {
    let mut first = 0;
    while first < lines.len() {
        // The short pieces of text on consecutive lines, starting at line `first`.
        let mut pieces: Vec<Token> = Vec::new();
        for (line, analysed) in lines[first..].iter().zip(&analysed[first..]) {
            if analysed.kind != LineKind::Text {
                break;
            }
            let Some(piece) = piece_of(line) else { break };
            pieces.push(piece);
        }
        if !is_one_tile_a_line(&pieces) {
            let mut index = first;
            for stretch in pieces.chunk_by(may_be_rows_of_one_grid) {
                let header = header_length(stretch);
                if is_grid(&stretch[header..]) {
                    for (row, line) in stretch.iter().zip(&mut analysed[index..]).skip(header) {
                        line.tokens
                            .retain(|token| token.end() <= row.column && token.column < row.column);
                        line.tokens.extend(packed::unpack(row));
                        // `unpack` doubles the columns of the cells, so the end must match.
                        line.end = 2 * line.end - 1;
                    }
                }
                index += stretch.len();
            }
        }
        first += pieces.len() + 1;
    }
}

/// Returns the line without its label, quotes and brackets, if what is left could be a packed row.
fn piece_of(line: &Line) -> Option<Token<'_>> {
    let wrapping = [' ', '\t', '"', '\'', ',', '[', ']', '|'];
    let after_label = line.text.rsplit(':').next()?;
    let from_piece = after_label.trim_start_matches(wrapping);
    let text = from_piece.trim_end_matches(wrapping);
    if text.is_empty() || text.len() > LONGEST_ROW + 3 || text.chars().count() > LONGEST_ROW {
        return None;
    }
    let is_symbol =
        |c: char| c.is_ascii_alphanumeric() || c == ' ' || (is_mark(c) && !",;/|&()".contains(c));
    // A space or a mark is the blank, and a board has only one.
    let blanks = text.chars().filter(|c| !c.is_ascii_alphanumeric()).count();
    if !text.chars().all(is_symbol) || blanks > 1 {
        return None;
    }
    let column = line.text[..line.text.len() - from_piece.len()].chars().count();
    Some(Token { kind: Kind::Packed, text, line: line.number, column })
}

/// Whether the lines hold one tile each, which is assumed if they have at least eight different
/// one-digit numbers. The `10` and `11` in such a column must not be unpacked as rows.
fn is_one_tile_a_line(pieces: &[Token]) -> bool {
    let numbers = pieces.iter().filter_map(|piece| piece.text.parse::<u32>().ok());
    numbers.filter(|&number| number < 10).collect::<BTreeSet<_>>().len() >= 8
}

fn has_digit(piece: &Token) -> bool {
    piece.text.contains(|c: char| c.is_ascii_digit())
}

fn width(piece: &Token) -> usize {
    piece.text.chars().count()
}

/// Whether a piece could be a packed row: hexadecimal or decimal digits with at most one other
/// letter, or letters alone. All letters except `x` must be in the same case.
fn may_be_a_row(piece: &Token) -> bool {
    let letters = || piece.text.chars().filter(char::is_ascii_alphabetic);
    let has_one_case = letters().all(|c| c.is_ascii_uppercase() || c == 'x')
        || letters().all(|c| c.is_ascii_lowercase() || c == 'X');
    let beyond_hex = letters().filter(|c| !c.is_ascii_hexdigit()).count();
    width(piece) > 1 && has_one_case && (!has_digit(piece) || beyond_hex <= 1)
}

/// Whether the pieces on two consecutive lines are alike enough to be rows of the same grid.
fn may_be_rows_of_one_grid(above: &Token, below: &Token) -> bool {
    // A title such as `GOAL` or `moves` must not be taken for a row among rows of digits.
    let is_word = |piece: &Token| {
        !has_digit(piece)
            && piece
                .text
                .chars()
                .any(|c| c.is_ascii_alphabetic() && !c.is_ascii_hexdigit() && c != 'x')
    };
    let are_alike = match (has_digit(above), has_digit(below)) {
        (true, true) => true,
        (false, false) => width(above).abs_diff(width(below)) <= 1,
        _ => !is_word(above) && !is_word(below) && width(above) == width(below),
    };
    may_be_a_row(above) && may_be_a_row(below) && are_alike
}

/// Returns 1 if the stretch begins with a size (`3x3`) or a count (`12`), and otherwise 0.
fn header_length(stretch: &[Token]) -> usize {
    let [first, rows @ ..] = stretch else { return 0 };
    let has_blank =
        rows.iter().any(|row| row.text.contains(|c: char| c == '0' || c == 'x' || is_mark(c)));
    let is_size = first.text.parse::<Size>().is_ok();
    let is_count =
        first.text.parse::<u32>().is_ok() && rows.iter().all(|row| width(row) != width(first));
    usize::from(has_blank && rows.len() > 1 && (is_size || is_count))
}

/// Whether these pieces, taken together, should be unpacked as the rows of a grid.
fn is_grid(rows: &[Token]) -> bool {
    // In `1 2` over `3 0`, the spaces are separators, not blanks.
    let with_blank =
        rows.iter().filter(|row| row.text.contains(|c: char| !c.is_ascii_alphanumeric()));
    if rows.len() < 2 || 2 * with_blank.count() > rows.len() {
        return false;
    }
    // Rows with no digits are tiles only if the first few of them together look like a packed
    // board. Otherwise they are ordinary words.
    let mut letters = String::new();
    for row in rows.iter().take(LONGEST_ROW) {
        letters.push_str(&row.text.replace(' ', "_"));
        if packed_text::looks_like_a_board(&letters) {
            return true;
        }
    }
    rows.iter().any(has_digit)
}
