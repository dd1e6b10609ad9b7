use fearless_simd::{Bytes as _, prelude::*, u8x16, u64x2};

use super::Bytes;

/// A permutation of a word's lanes. Those that have no source are cleared.
#[derive(bytemuck::Zeroable)]
pub struct Shuffle {
    /// For each bit of a byte: which byte each of the 16 takes it from, and a mask of the bit there.
    sources: [[Bytes; 2]; 8],
}

impl Shuffle {
    pub fn send(&mut self, lane: usize, destination: usize) {
        let [bytes, masks] = &mut self.sources[destination % 8];
        (bytes[destination / 8], masks[destination / 8]) = ((lane / 8) as u8, 1 << (lane % 8));
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, lanes: u64x2<S>) -> u64x2<S> {
        let lanes: u8x16<S> = lanes.bitcast();
        let (one, mut moved) = (u8x16::splat(simd, 1), u8x16::splat(simd, 0));
        for &[bytes, masks] in self.sources.iter().rev() {
            let bit = lanes.swizzle_dyn(bytes) & u8x16::simd_from(simd, masks);
            moved = moved + moved + bit.min(one);
        }
        moved.bitcast()
    }
}
