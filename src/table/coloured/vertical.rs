//! A vertical move of a whole plane of boards. A horizontal one leaves the order as it is.

use fearless_simd::{prelude::*, u64x2};

use super::MAX_CELLS;
use super::ranks::{self, Ranks};
use super::shuffle::Shuffle;
use super::{Bytes, Space};
use crate::puzzle::Cell;
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::{LANES, Word, carry};

/// What the blank's step down from each cell does to each word: where it goes, and in the low byte
/// the places among the lanes' tiles between which one is carried.
type WordMove = u32;

pub struct VerticalMoves {
    words: usize,
    word_moves: Words,
    /// The words whose moves are still to be listed.
    unlisted: Box<dyn Iterator<Item = (usize, Bytes)> + Send>,
    /// By the two places, as a word move has them: the step down, and the step back up.
    shuffles: Box<[[Shuffle; 2]; MAX_CELLS * MAX_CELLS]>,
}

impl VerticalMoves {
    pub fn bytes(space: &Space) -> usize {
        (space.size.cells() - space.size.width()) * space.ranks.words * size_of::<WordMove>()
    }

    /// They cannot be made until [`VerticalMoves::list`] has finished.
    pub fn new(space: &Space) -> Result<VerticalMoves, OutOfMemory> {
        let Ranks { in_word, in_lanes, words, .. } = space.ranks;
        let mut shuffles: Box<[[Shuffle; 2]; _]> = bytemuck::zeroed_box();
        for from in 1..usize::from(in_word[0]) {
            for to in from.saturating_sub(space.size.width() - 1)..from {
                let [down, up] = &mut shuffles[from * MAX_CELLS + to];
                for (lane, mut order) in ranks::orders(in_lanes).enumerate() {
                    carry(&mut order, from, to);
                    let destination = ranks::rank_among(in_lanes, &order[..in_word[0].into()]);
                    down.send(lane, destination);
                    up.send(destination, lane);
                }
            }
        }
        let word_moves = Words::zeroed(Self::bytes(space).div_ceil(size_of::<Word>()))?;
        let unlisted = Box::new(ranks::orders(in_word).enumerate());
        Ok(VerticalMoves { words, word_moves, unlisted, shuffles })
    }

    /// Lists the moves of up to `budget` more words. Returns whether there were any left.
    pub fn list(&mut self, space: &Space, budget: usize) -> bool {
        let (ranks, reach) = (&space.ranks, space.size.width() - 1);
        let word_moves: &mut [WordMove] = bytemuck::cast_slice_mut(self.word_moves.words());
        let rank = ranks.ranker();
        let first_lane = ranks::orders(ranks.in_lanes).next().expect("there is an order");
        let list_word = |(word, order): (usize, Bytes)| {
            let (merged, mut before) = (ranks.merge(order, &first_lane), 0);
            for to in 0..ranks.tiles - reach {
                let (from, mut moved) = (to + reach, merged);
                carry(&mut moved, from, to);
                let passed = order[to..from].iter().filter(|&&colour| colour == 0).count();
                let shuffles = order[from] == 0 && passed > 0;
                let places = if shuffles { (before + passed) * MAX_CELLS + before } else { 0 };
                let next = rank(ranks.spread(&moved, 0)) / LANES;
                word_moves[to * self.words + word] = (next << 8 | places) as WordMove;
                before += usize::from(order[to] == 0);
            }
        };
        self.unlisted.by_ref().take(budget).map(list_word).count() > 0
    }

    /// For each word: where the blank's step down from this cell sends it, and any shuffles.
    #[inline(always)]
    fn below(&self, blank: Cell) -> impl Iterator<Item = (usize, Option<&[Shuffle; 2]>)> {
        let word_moves: &[WordMove] = bytemuck::cast_slice(self.word_moves.bytes());
        word_moves[blank * self.words..][..self.words].iter().map(|&word_move| {
            let places = usize::from(word_move as u8);
            (word_move as usize >> 8, (places != 0).then(|| &self.shuffles[places]))
        })
    }

    /// Fills `lower` with the boards of `upper`, after the blank has stepped down from this cell.
    #[inline(always)]
    pub fn down<S: Simd>(&self, simd: S, blank: Cell, upper: &[Word], lower: &mut [Word]) {
        for ((next, shuffles), word) in self.below(blank).zip(upper) {
            lower[next].store(shuffled(simd, word, shuffles.map(|[down, _]| down)));
        }
    }

    /// Adds to `upper` the boards of `lower`, after the blank has stepped up to this cell.
    #[inline(always)]
    pub fn up<S: Simd>(&self, simd: S, blank: Cell, upper: &mut [Word], lower: &[Word]) {
        for ((next, shuffles), word) in self.below(blank).zip(upper) {
            word.store(word.load(simd) | shuffled(simd, &lower[next], shuffles.map(|[_, up]| up)));
        }
    }
}

#[inline(always)]
fn shuffled<S: Simd>(simd: S, word: &Word, shuffle: Option<&Shuffle>) -> u64x2<S> {
    match shuffle {
        Some(shuffle) if word.lanes() != 0 => shuffle.apply(simd, word.load(simd)),
        _ => word.load(simd),
    }
}
