//! A bit for each state, in one piece of memory if that is granted, and otherwise in several.
//! Wasm's heap cannot close the gaps that dropped tables leave, but small blocks fit into them.

use std::iter;

use crate::table::Bit;
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::{LANES, Word};

/// Two megabytes.
const SMALL_BLOCK_WORDS: usize = 1 << 17;

pub struct Blocks {
    /// Kept apart, so that a look-up in a table of one piece costs nothing extra.
    first: Words,
    rest: Vec<Words>,
    cohort_words: usize,
    /// A block has room for two to this power of cohorts.
    shift: u32,
}

impl Blocks {
    pub fn zeroed(cohorts: usize, cohort_words: usize) -> Result<Blocks, OutOfMemory> {
        let of = |shift| Blocks::with_shift(cohorts, cohort_words, shift);
        of(cohorts.ilog2() + 1).or_else(|_| of((SMALL_BLOCK_WORDS / cohort_words).max(1).ilog2()))
    }

    fn with_shift(cohorts: usize, cohort_words: usize, shift: u32) -> Result<Blocks, OutOfMemory> {
        let block = |start: usize| Words::zeroed((cohorts - start).min(1 << shift) * cohort_words);
        let first = block(0)?;
        let rest = (0..cohorts).step_by(1 << shift).skip(1).map(block).collect::<Result<_, _>>()?;
        Ok(Blocks { first, rest, cohort_words, shift })
    }

    #[inline(always)]
    pub fn cohort(&mut self, cohort: usize) -> &mut [Word] {
        let block = match cohort >> self.shift {
            0 => &mut self.first,
            number => &mut self.rest[number - 1],
        };
        &mut block.words()[cohort % (1 << self.shift) * self.cohort_words..][..self.cohort_words]
    }

    #[inline(always)]
    pub fn bit(&self, index: usize) -> Bit<'_> {
        if index / 8 < self.first.bytes().len() {
            return Bit::at(self.first.bytes(), index);
        }
        let block_bits = (self.cohort_words * LANES) << self.shift;
        Bit::at(self.rest[index / block_bits - 1].bytes(), index % block_bits)
    }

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
