//! Applies any permutation to the 128 bits (lanes) of a word, with SIMD instructions.
//!
//! The build of a [coloured table](super) needs this when a vertical move reorders the tiles that
//! select the lane. SIMD can permute bytes (a "swizzle") but not bits. So the result is assembled
//! in eight passes, each of which fetches one bit for all 16 bytes.

use fearless_simd::{Bytes as _, prelude::*, u8x16, u64x2};

use super::Bytes;

/// A permutation of a word's lanes. It starts zeroed, and is filled in by [`Shuffle::send`]. A lane
/// to which nothing is sent comes out as 0.
#[derive(bytemuck::Zeroable)]
pub struct Shuffle {
    /// Two vectors for each bit position, 0 to 7. For each byte of the result, the first vector
    /// names the source byte of that bit, and the second masks the bit within the source byte.
    sources: [[Bytes; 2]; 8],
}

impl Shuffle {
    /// Records that the bit in `lane` moves to the lane `destination`.
    pub fn send(&mut self, lane: usize, destination: usize) {
        let [bytes, masks] = &mut self.sources[destination % 8];
        (bytes[destination / 8], masks[destination / 8]) = ((lane / 8) as u8, 1 << (lane % 8));
    }

    /// Returns the word with its lanes permuted.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, lanes: u64x2<S>) -> u64x2<S> {
        let lanes: u8x16<S> = lanes.bitcast();
        let (one, mut moved) = (u8x16::splat(simd, 1), u8x16::splat(simd, 0));
        for &[bytes, masks] in self.sources.iter().rev() {
            let bit = lanes.swizzle_dyn(bytes) & u8x16::simd_from(simd, masks);
            // Shift each byte left by doubling it, and append the fetched bit as 0 or 1.
            moved = moved + moved + bit.min(one);
        }
        moved.bitcast()
    }
}
