//! Applies one vertical step of the blank to a whole *plane* of two-colour boards at once.
//!
//! A plane is a set of boards with the blank on the same cell, stored as an array of 2^24 bits. A
//! board's index in the array is its [`Order`](super::Order), which has a bit for each tile. When
//! the blank steps down, the tile below it moves ahead of the four tiles before it in reading
//! order. That rotates five adjacent bits of the order, from bit `upper` up:
//!
//! ```text
//! before:  a b c d e
//! after:   e a b c d
//! ```
//!
//! Rotating the bits of every index permutes the array in a regular pattern. Here a word has 64
//! bits, so the low six bits of an order select the bit (the *lane*), and the others select the
//! word. A rotation among the high bits only copies words. One that involves the low bits also has
//! to swap bits within words.

use super::SIDE;
use crate::puzzle::Cell;

/// How many low bits of an order select the lane within a 64-bit word.
const LANE_BITS: usize = 6;

/// A rotation that involves a lane bit reaches at most four word bits, so it stays within an
/// aligned block of this many words.
const BLOCK_WORDS: usize = 1 << (SIDE - 1);

/// Mask `n` marks the lanes whose number has bit `n` set and bit `n + 1` clear. Exchanging those
/// two bits swaps each marked lane with the lane `1 << n` above it.
const EXCHANGED_LANES: [u64; LANE_BITS - 1] = [
    0x2222_2222_2222_2222,
    0x0c0c_0c0c_0c0c_0c0c,
    0x00f0_00f0_00f0_00f0,
    0x0000_ff00_0000_ff00,
    0x0000_0000_ffff_0000,
];

/// Which way the blank steps.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Up,
    Down,
}

/// Steps the blank between the cell `upper` and the cell below it. Overwrites `after` with the
/// moved boards of `before`.
#[inline(always)]
pub fn step(upper: Cell, way: Way, before: &[u64], after: &mut [u64]) {
    // Constant arguments let the compiler unroll and vectorise the short loops.
    match upper {
        0 => rotate_lanes::<0>(way, before, after),
        1 => rotate_lanes::<1>(way, before, after),
        2 => rotate_lanes::<2>(way, before, after),
        3 => rotate_lanes::<3>(way, before, after),
        4 => rotate_lanes::<4>(way, before, after),
        5 => rotate_lanes::<5>(way, before, after),
        6 => rotate_words(1, way, before, after),
        7 => rotate_words(2, way, before, after),
        8 => rotate_words(4, way, before, after),
        _ => rotate_words(1 << (upper - LANE_BITS), way, before, after),
    }
}

/// Rotates five bits that all select the word. The bits below them do not change, so stretches of
/// `run` consecutive words are copied whole.
///
/// A step down interleaves the two halves of every 32 stretches, like a riffle shuffle of cards. A
/// step up separates them again.
#[inline(always)]
fn rotate_words(run: usize, way: Way, before: &[u64], after: &mut [u64]) {
    let (runs, half) = (1 << SIDE, 1 << (SIDE - 1));
    for (before, after) in before.chunks_exact(runs * run).zip(after.chunks_exact_mut(runs * run)) {
        for separate in 0..runs {
            let interleaved = separate % half * 2 + separate / half;
            let (from, to) =
                if way == Way::Down { (separate, interleaved) } else { (interleaved, separate) };
            after[to * run..][..run].copy_from_slice(&before[from * run..][..run]);
        }
    }
}

/// Rotates the five bits from bit `LOW` up, as four exchanges of adjacent bits.
#[inline(always)]
fn rotate_lanes<const LOW: usize>(way: Way, before: &[u64], after: &mut [u64]) {
    let blocks = before.as_chunks::<BLOCK_WORDS>().0.iter();
    for (&before, after) in blocks.zip(after.as_chunks_mut().0) {
        *after = match way {
            Way::Up => {
                let block = exchange(exchange(before, LOW), LOW + 1);
                exchange(exchange(block, LOW + 2), LOW + 3)
            }
            Way::Down => {
                let block = exchange(exchange(before, LOW + 3), LOW + 2);
                exchange(exchange(block, LOW + 1), LOW)
            }
        };
    }
}

/// Moves each board of the block to the index that has bits `bit` and `bit + 1` exchanged.
#[inline(always)]
fn exchange(mut block: [u64; BLOCK_WORDS], bit: usize) -> [u64; BLOCK_WORDS] {
    if let Some(&lanes) = EXCHANGED_LANES.get(bit) {
        // Both bits select the lane: swap bits within each word.
        for word in &mut block {
            let differing = (*word ^ *word >> (1 << bit)) & lanes;
            *word ^= differing | differing << (1 << bit);
        }
    } else if bit == LANE_BITS - 1 {
        // One bit selects the lane and one the word: swap halves between pairs of words.
        for [even, odd] in block.as_chunks_mut().0 {
            let differing = (*even >> 32 ^ *odd) & 0xffff_ffff;
            (*even, *odd) = (*even ^ differing << 32, *odd ^ differing);
        }
    } else {
        // Both bits select the word: swap whole words.
        let stride = 1 << (bit - LANE_BITS);
        for word in 0..BLOCK_WORDS {
            if word & (3 * stride) == stride {
                block.swap(word, word + stride);
            }
        }
    }
    block
}
