//! The states that a build has reached, cohort by cohort.

use crate::table::memory::{BLOCK_WORDS, OutOfMemory, Words};
use crate::table::word::Word;

/// It is as large as the table, but is kept in blocks, which fit the gaps that dropped tables leave.
pub struct Seen {
    blocks: Vec<Words>,
    cohort_words: usize,
    /// A block holds two to this power of cohorts.
    shift: u32,
}

impl Seen {
    pub fn new(cohorts: usize, cohort_words: usize) -> Result<Seen, OutOfMemory> {
        let shift = (BLOCK_WORDS / cohort_words).max(1).ilog2();
        let block = |first: usize| Words::zeroed((cohorts - first).min(1 << shift) * cohort_words);
        let blocks = (0..cohorts).step_by(1 << shift).map(block).collect::<Result<_, _>>()?;
        Ok(Seen { blocks, cohort_words, shift })
    }

    #[inline(always)]
    pub fn cohort(&mut self, cohort: usize) -> &mut [Word] {
        let start = cohort % (1 << self.shift) * self.cohort_words;
        &mut self.blocks[cohort >> self.shift].words()[start..][..self.cohort_words]
    }

    pub fn count(&self) -> u64 {
        let halves = self.blocks.iter().flat_map(|block| bytemuck::cast_slice(block.bytes()));
        halves.map(|half: &u64| u64::from(half.count_ones())).sum()
    }
}
