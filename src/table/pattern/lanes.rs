//! Numbers the 120 orders of five tiles as the bits ("lanes") of one 128-bit word.
//!
//! The lane is the last part of a state's [index](super::space). When a move changes the order of
//! the five tiles, the build must permute all 120 bits of a word. An arbitrary permutation of bits
//! is slow, so the numbering is chosen to make these permutations take a few SIMD instructions.
//!
//! Treat the tiles as two pairs, {0, 1} and {2, 3}, and a *loner*, 4. The *leader* is the first
//! tile that is not the loner, and its *partner* is the other tile of its pair. Then:
//!
//! ```text
//! lane = byte * 8 + bit
//! byte = 3 * (the loner's place, 0 to 4)
//!          + (the tiles between leader and partner, not counting the loner, 0 to 2)
//! bit  = 4 * (the leader is 2 or 3) + 2 * (1 is before 0) + (3 is before 2)
//! ```
//!
//! In `[2, 4, 0, 3, 1]`, the loner has place 1, and tile 0 lies between the leader 2 and its
//! partner 3. So the byte is 4. The leader is 2 and neither pair is reversed, so the bit is 4, and
//! the lane is 36.
//!
//! The eight orders of a byte differ only by renaming tiles, and a move looks only at places. So a
//! move sends each byte whole to another byte, and within a byte it only flips some of the three
//! facts. That takes three masked bit swaps and one byte swizzle: see [`Shuffle::word`].

use fearless_simd::{prelude::*, u8x16, u64x2};

use crate::table::word::{LANES, Word, carry};

/// How many tiles a lane orders. Five is the most that fit, as 5! = 120 and a word has 128 bits.
pub const LANE_TILES: usize = 5;

/// An order of the five lane tiles: the tile at each place.
pub type Five = [u8; LANE_TILES];

/// Returns the lane of an order, from 0 to 119.
pub fn lane_of(five: Five) -> usize {
    let mut place_of = [0; LANE_TILES];
    for (place, tile) in five.into_iter().enumerate() {
        place_of[usize::from(tile)] = place;
    }
    let loner = place_of[4];
    let leader = usize::from(five[usize::from(loner == 0)]);
    // `leader ^ 1` is the other tile of the leader's pair. Its place here skips the loner.
    let partner = place_of[leader ^ 1] - usize::from(loner < place_of[leader ^ 1]);
    let reversed = |pair: usize| usize::from(place_of[2 * pair] > place_of[2 * pair + 1]);
    let byte = loner * 3 + partner - 1;
    let bit = leader / 2 * 4 + reversed(0) * 2 + reversed(1);
    byte * 8 + bit
}

/// Iterates over all 120 orders, though not in the order of their lanes.
pub fn all_fives() -> impl Iterator<Item = Five> {
    (0..120).map(|mut code| {
        let mut five = [0, 1, 2, 3, 4];
        for tile in 1..LANE_TILES {
            carry(&mut five, tile, code % (tile + 1));
            code /= tile + 1;
        }
        five
    })
}

/// The permutation of the lanes that results from carrying one of the five tiles to another place.
#[derive(Clone)]
pub struct Shuffle {
    /// One mask for each of the three facts that make up a lane's bit. It marks the lanes in which
    /// the move changes that fact from 0 to 1.
    flips: [Word; 3],
    /// For each byte of the result, the byte that it comes from. Byte 15 is unused, and stays.
    source_bytes: [u8; 16],
    /// The same permutation as a plain table, for moving a single state.
    destinations: [u8; LANES],
}

impl Shuffle {
    /// Works out the shuffle for carrying the tile at place `from` to place `to`, by trying that
    /// move on each order in `fives`.
    pub fn new(fives: &[Five], from: usize, to: usize) -> Shuffle {
        let mut shuffle =
            Shuffle { flips: Default::default(), source_bytes: [15; 16], destinations: [0; LANES] };
        for &five in fives {
            let mut moved = five;
            carry(&mut moved, from, to);
            let (lane, destination) = (lane_of(five), lane_of(moved));
            shuffle.destinations[lane] = destination as u8;
            shuffle.source_bytes[destination / 8] = (lane / 8) as u8;
            for (bit, flips) in shuffle.flips.iter_mut().enumerate() {
                if (destination & !lane) >> bit & 1 == 1 {
                    flips.set(lane);
                }
            }
        }
        shuffle
    }

    /// Returns the lane to which the move sends one lane.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> usize {
        self.destinations[lane].into()
    }

    /// Applies the move to all the lanes of a word at once.
    ///
    /// Each pass of the loop flips one fact, by swapping the masked bits with the bits 1, 2 or 4
    /// places higher (a "delta swap"). The fact of which pair leads is flipped last, because the
    /// masks of the other two depend on its old value. The swizzle then moves whole bytes.
    #[inline(always)]
    pub fn word<S: Simd>(&self, simd: S, mut lanes: u64x2<S>) -> u64x2<S> {
        for (flips, distance) in self.flips.iter().zip([1u32, 2, 4]) {
            let differing = (lanes ^ (lanes >> distance)) & flips.load(simd);
            lanes = lanes ^ differing ^ (differing << distance);
        }
        lanes.swizzle_dyn(u8x16::simd_from(simd, self.source_bytes))
    }
}
