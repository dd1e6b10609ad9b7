//! A fast path for the lines that programs write, such as `4 1 3/7 0 6/5 2 8`.
//!
//! Long batches consist of such lines, and parsing them without the lexer is much faster. This
//! module accepts only a valid board that the full parser would read in the same way.

use crate::puzzle::{Board, Size, Tile};

/// Reads a line of numbers that has one space or comma between cells and slashes between rows.
/// A flat list of 3x3 or more, or nine packed digits, is read only if `allow_flat`.
pub fn parse(line: &str, allow_flat: bool) -> Option<Board> {
    let line = line.trim_end();
    let mut tiles: Vec<Tile> = Vec::with_capacity(line.len() / 2 + 1);
    if allow_flat && line.len() == 9 && line.bytes().all(|byte| byte.is_ascii_digit()) {
        tiles.extend(line.bytes().map(|digit| Tile::from(digit - b'0')));
        return Board::new(Size::new(3, 3).ok()?, &tiles).ok();
    }

    let mut number: Option<Tile> = None;
    let mut delimiter = None;
    let mut width = None;
    let mut rows = 0;
    for byte in line.bytes().chain([b'/']) {
        if byte.is_ascii_digit() {
            number =
                Some(number.unwrap_or(0).checked_mul(10)?.checked_add(Tile::from(byte - b'0'))?);
            continue;
        }
        tiles.push(number.take()?);
        if byte == b'/' {
            rows += 1;
            if tiles.len() != rows * *width.get_or_insert(tiles.len()) {
                return None;
            }
        } else if !matches!(byte, b' ' | b',') || *delimiter.get_or_insert(byte) != byte {
            return None;
        }
    }
    let side = tiles.len().isqrt();
    let size = match rows {
        1 if allow_flat && side > 2 => Size::new(side, side),
        _ => Size::new(width?, rows),
    };
    Board::new(size.ok()?, &tiles).ok()
}
