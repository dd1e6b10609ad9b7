//! The 120 orders of five tiles, as the bits ("lanes") of one 128-bit word.
//!
//! The numbering makes a move cheap to apply to all lanes at once. Take the tiles as the pairs
//! {0, 1} and {2, 3} and the loner 4. A lane's byte says which places the loner and the pairs
//! hold. Its bit says which pair comes first, and whether each pair is reversed. A move then
//! permutes whole bytes, and within a byte only flips some of those three facts.

use fearless_simd::{prelude::*, u8x16, u64x2};

use crate::table::word::{LANES, Word, carry};

pub const LANE_TILES: usize = 5;

/// The five tiles by place.
pub type Five = [u8; LANE_TILES];

pub fn lane_of(five: Five) -> usize {
    let mut place_of = [0; LANE_TILES];
    for (place, tile) in five.into_iter().enumerate() {
        place_of[usize::from(tile)] = place;
    }
    let loner = place_of[4];
    let leader = usize::from(five[usize::from(loner == 0)]);
    let partner = place_of[leader ^ 1] - usize::from(loner < place_of[leader ^ 1]);
    let reversed = |pair: usize| usize::from(place_of[2 * pair] > place_of[2 * pair + 1]);
    (loner * 3 + partner - 1) * 8 + leader / 2 * 4 + reversed(0) * 2 + reversed(1)
}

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

/// What carrying one of the five tiles to another place does to the lanes.
#[derive(Clone)]
pub struct Shuffle {
    /// For each bit of a lane's number within its byte, the lanes where it flips from 0 to 1.
    flips: [Word; 3],
    source_bytes: [u8; 16],
    destinations: [u8; LANES],
}

impl Shuffle {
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

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> usize {
        self.destinations[lane].into()
    }

    /// The flip of which pair comes first goes last, since the other two depend on it.
    #[inline(always)]
    pub fn word<S: Simd>(&self, simd: S, mut lanes: u64x2<S>) -> u64x2<S> {
        for (flips, distance) in self.flips.iter().zip([1u32, 2, 4]) {
            let differing = (lanes ^ (lanes >> distance)) & flips.load(simd);
            lanes = lanes ^ differing ^ (differing << distance);
        }
        lanes.swizzle_dyn(u8x16::simd_from(simd, self.source_bytes))
    }
}
