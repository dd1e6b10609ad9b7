//! Reads and writes a table's row, which has a byte for each cell, eight cells at a time.
//!
//! Each function takes the table's bytes from the start of a row on. There must be
//! [`PADDING`] bytes after the last row, because a row's last word reaches into the next row.

use super::graph::Cells;

/// The spare bytes needed after a table's last row.
pub const PADDING: usize = 7;

/// A word with 1 in each byte.
const ONES: u64 = 0x0101_0101_0101_0101;
const LOW_SEVEN_BITS: u64 = 0x7f * ONES;

/// For each set of eight cells, a word whose bytes are 255 for those cells and 0 for the others.
static BYTE_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut cells = 1_usize;
    while cells < 256 {
        masks[cells] = masks[cells & (cells - 1)] | 0xff << (8 * cells.trailing_zeros());
        cells += 1;
    }
    masks
};

/// Returns the cells whose byte has this value, in a row of `count` cells.
#[inline]
pub fn cells_with(row: &[u8], count: usize, value: u8) -> Cells {
    let (words, _) = row[..count.next_multiple_of(8)].as_chunks();
    let mut cells = 0;
    for (index, &word) in words.iter().enumerate() {
        let differences = u64::from_le_bytes(word) ^ (u64::from(value) * ONES);
        // The addition carries into a byte's top bit if any of its other bits is set.
        let is_unequal = ((differences & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | differences;
        let is_equal = !is_unequal >> 7 & ONES;
        // The product gathers the lowest bit of each byte in the top byte.
        cells |= (is_equal.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
    }
    cells & (Cells::MAX >> (Cells::BITS as usize - count))
}

/// Sets the bytes of these cells to a value, in a row of `count` cells.
#[inline]
pub fn fill(row: &mut [u8], count: usize, cells: Cells, value: u8) {
    let (words, _) = row[..count.next_multiple_of(8)].as_chunks_mut();
    for (word, eight_cells) in words.iter_mut().zip(cells.to_le_bytes()) {
        let mask = BYTE_MASKS[usize::from(eight_cells)];
        let kept = u64::from_le_bytes(*word) & !mask;
        *word = (kept | (u64::from(value) * ONES) & mask).to_le_bytes();
    }
}
