//! The bit array of a pattern database, with one bit for each state.
//!
//! The array is a single allocation if the system grants that, and otherwise several small blocks.
//! Wasm's heap cannot be compacted, so evicted tables leave gaps that may be too small for a whole
//! table. Small blocks still fit into those gaps.
//!
//! The bits are grouped by [cohort](super::cohorts), and a cohort never straddles two blocks.

use std::iter;

use crate::table::Bit;
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::{LANES, Word};

/// The size to aim for when the array is divided: two megabytes. Smaller blocks fit more gaps, but
/// take more allocations.
const SMALL_BLOCK_WORDS: usize = 1 << 17;

/// A bit array in one or more blocks of memory.
pub struct Blocks {
    /// The first block. It is kept out of `rest`, so that a look-up in an undivided array needs no
    /// division and no extra pointer.
    first: Words,
    rest: Vec<Words>,
    /// The number of words in each cohort.
    cohort_words: usize,
    /// Every block but the last holds `1 << shift` cohorts.
    shift: u32,
}

impl Blocks {
    /// Allocates an array of zeros, in one block if possible.
    pub fn zeroed(cohorts: usize, cohort_words: usize) -> Result<Blocks, OutOfMemory> {
        if let Ok(undivided) = Blocks::with_shift(cohorts, cohort_words, cohorts.ilog2() + 1) {
            return Ok(undivided);
        }
        let cohorts_per_block = (SMALL_BLOCK_WORDS / cohort_words).max(1);
        Blocks::with_shift(cohorts, cohort_words, cohorts_per_block.ilog2())
    }

    /// Allocates the array in blocks of `1 << shift` cohorts.
    fn with_shift(cohorts: usize, cohort_words: usize, shift: u32) -> Result<Blocks, OutOfMemory> {
        let block = |start: usize| Words::zeroed((cohorts - start).min(1 << shift) * cohort_words);
        let first = block(0)?;
        let rest = (0..cohorts).step_by(1 << shift).skip(1).map(block).collect::<Result<_, _>>()?;
        Ok(Blocks { first, rest, cohort_words, shift })
    }

    /// Returns the words of one cohort.
    #[inline(always)]
    pub fn cohort(&mut self, cohort: usize) -> &mut [Word] {
        let block = match cohort >> self.shift {
            0 => &mut self.first,
            number => &mut self.rest[number - 1],
        };
        &mut block.words()[cohort % (1 << self.shift) * self.cohort_words..][..self.cohort_words]
    }

    /// Locates the bit of the state with this index.
    #[inline(always)]
    pub fn bit(&self, index: usize) -> Bit<'_> {
        if index / 8 < self.first.bytes().len() {
            return Bit::at(self.first.bytes(), index);
        }
        let block_bits = (self.cohort_words * LANES) << self.shift;
        Bit::at(self.rest[index / block_bits - 1].bytes(), index % block_bits)
    }

    /// Iterates over the blocks, each as a slice of bytes.
    pub fn bytes(&self) -> impl Iterator<Item = &[u8]> {
        iter::once(&self.first).chain(&self.rest).map(Words::bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bit_is_read_where_it_was_set_however_the_memory_is_divided() {
        let (cohorts, cohort_words) = (11, 3);
        let states = 0..cohorts * cohort_words * LANES;
        for shift in 0..=4 {
            let mut blocks = Blocks::with_shift(cohorts, cohort_words, shift).unwrap();
            for index in states.clone().step_by(7) {
                let word = index / LANES;
                blocks.cohort(word / cohort_words)[word % cohort_words].set(index % LANES);
            }
            assert!(
                states.clone().all(|index| (blocks.bit(index).read() == 1) == (index % 7 == 0))
            );
            assert_eq!(blocks.bytes().map(<[u8]>::len).sum::<usize>(), states.len() / 8);
        }
    }
}
