//! The two units in which all tables are accessed: a [`Word`] of 128 bits, and a single [`Bit`].
//!
//! A table has one bit for each state. Building works on whole words, so that one SIMD instruction
//! handles up to 128 states. A search reads one bit at a time. A bit's position in its word is
//! called its *lane*, so a state's index is `word * LANES + lane`.

use fearless_simd::{prelude::*, u64x2};

/// The number of bits, or lanes, in a word.
pub const LANES: usize = 128;

/// 128 bits, aligned for SIMD. It represents a set of states, with one lane for each state.
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
pub struct Word([u64; 2]);

impl Word {
    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    /// Returns the word as an integer, with lane 0 as the lowest bit.
    pub fn lanes(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    /// Loads the word into a SIMD vector.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u64x2<S> {
        self.0.simd_into(simd)
    }

    /// Overwrites the word with a SIMD vector.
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

/// The address of one bit of a table, which has not been read yet.
///
/// Reading a large table usually misses the processor's cache. A search can locate several bits
/// first and then read them all, so that the processor waits for those misses in parallel.
#[derive(Clone, Copy)]
pub struct Bit<'a> {
    byte: &'a u8,
    shift: u8,
}

impl Bit<'_> {
    /// A placeholder that belongs to no table, and reads as 0.
    pub const ZERO: Bit<'static> = Bit { byte: &0, shift: 0 };

    /// Locates bit number `index`, counting from the lowest bit of the first byte.
    #[inline(always)]
    pub fn at(bytes: &[u8], index: usize) -> Bit<'_> {
        Bit { byte: &bytes[index / 8], shift: (index % 8) as u8 }
    }

    /// Returns 0 or 1.
    #[inline(always)]
    pub fn read(self) -> u8 {
        self.byte >> self.shift & 1
    }
}

/// Moves the item at index `from` to index `to`, and shifts the items in between by one place.
/// Carrying from 0 to 2 turns `[a, b, c, d]` into `[b, c, a, d]`.
///
/// A vertical move does exactly this to the list of tiles in reading order.
pub fn carry(items: &mut [u8], from: usize, to: usize) {
    for place in from..to {
        items.swap(place, place + 1);
    }
    for place in (to..from).rev() {
        items.swap(place, place + 1);
    }
}

/// Records one word of a breadth-first layer. Adds the `reached` states to `seen`, and returns the
/// states that had not been seen before.
///
/// `bits` is the matching word of the table, in which the new states are also set. A table stores
/// bit 1 of each distance, so the caller passes `bits` at distances 2, 3, 6, 7, … and `None` at the
/// others.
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
