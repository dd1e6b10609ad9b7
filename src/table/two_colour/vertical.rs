//! A vertical move of a whole plane of boards.
//!
//! The move carries one tile past four others, which rotates five adjacent bits of every order.
//! The low six bits of an order choose a bit of a word, and the others choose the word.

use super::SIDE;
use crate::puzzle::Cell;

const LANE_BITS: usize = 6;

/// A rotation that involves the low bits stays within this many words.
const BLOCK_WORDS: usize = 1 << (SIDE - 1);

/// For each of the low bits but the last: the lanes where it is set and the next bit is clear.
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

/// Fills `after` with the boards of `before`, once the blank has stepped between `upper` and the
/// cell below it.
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

/// Rotates five bits that all choose the word, so that runs of `run` words move together.
/// A step down interleaves the two halves of every 32 runs, and a step up separates them.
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

/// Rotates the five bits from `LOW` up, as four exchanges of adjacent bits.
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

/// Exchanges one bit of every order in the block with the next bit.
#[inline(always)]
fn exchange(mut block: [u64; BLOCK_WORDS], bit: usize) -> [u64; BLOCK_WORDS] {
    if let Some(&lanes) = EXCHANGED_LANES.get(bit) {
        for word in &mut block {
            let differing = (*word ^ *word >> (1 << bit)) & lanes;
            *word ^= differing | differing << (1 << bit);
        }
    } else if bit == LANE_BITS - 1 {
        for [even, odd] in block.as_chunks_mut().0 {
            let differing = (*even >> 32 ^ *odd) & 0xffff_ffff;
            (*even, *odd) = (*even ^ differing << 32, *odd ^ differing);
        }
    } else {
        let stride = 1 << (bit - LANE_BITS);
        for word in 0..BLOCK_WORDS {
            if word & (3 * stride) == stride {
                block.swap(word, word + stride);
            }
        }
    }
    block
}
