//! A table's bits: a word of them at a time to build it, and one at a time to read it.

use fearless_simd::{prelude::*, u64x2};

/// The bits ("lanes") of a word.
pub const LANES: usize = 128;

/// One bit for each lane.
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
pub struct Word([u64; 2]);

impl Word {
    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn lanes(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u64x2<S> {
        self.0.simd_into(simd)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, lanes: u64x2<S>) {
        self.0 = lanes.into();
    }
}

impl From<u128> for Word {
    fn from(lanes: u128) -> Word {
        Word([lanes as u64, (lanes >> 64) as u64])
    }
}

/// A bit that is found but not yet read. Reading many in a row lets their cache misses overlap.
#[derive(Clone, Copy)]
pub struct Bit<'a> {
    byte: &'a u8,
    shift: u8,
}

impl Bit<'_> {
    pub const ZERO: Bit<'static> = Bit { byte: &0, shift: 0 };

    #[inline(always)]
    pub fn at(bytes: &[u8], index: usize) -> Bit<'_> {
        Bit { byte: &bytes[index / 8], shift: (index % 8) as u8 }
    }

    #[inline(always)]
    pub fn read(self) -> u8 {
        self.byte >> self.shift & 1
    }
}

/// Takes the item at one place to another, as a vertical move takes a tile in the reading order.
/// Those between close up.
pub fn carry(items: &mut [u8], from: usize, to: usize) {
    for place in from..to {
        items.swap(place, place + 1);
    }
    for place in (to..from).rev() {
        items.swap(place, place + 1);
    }
}

/// Marks the lanes that a layer has reached as seen, and sets the new ones in `bits` if the layer's
/// distance has its bit 1 set. Returns the new ones.
#[inline(always)]
pub fn enter<S: Simd>(
    simd: S,
    reached: u64x2<S>,
    seen: &mut Word,
    bits: Option<&mut Word>,
) -> u64x2<S> {
    let new = reached & !seen.load(simd);
    seen.store(seen.load(simd) | new);
    if let Some(bits) = bits {
        bits.store(bits.load(simd) | new);
    }
    new
}
