//! Applies one vertical step of the blank to a whole *plane* of coloured boards at once.
//!
//! A plane is a set of boards with the blank on the same cell. It has one bit for each
//! [rank](super::ranks) of the order of the colours, read row by row without the blank. A
//! horizontal move leaves the order unchanged, and needs no code. When the blank steps down, the
//! tile below it jumps `width - 1` places earlier in the order:
//!
//! ```text
//! a _ b         a d b
//! c d e   ->    c _ e         a b c d e  ->  a d b c e
//! ```
//!
//! All the orders of one word go to the same new word. If the moved tile is a *lane tile*, one of
//! those that select the bit within a word, and it passes another lane tile, then the word's bits
//! are also shuffled. Both effects are precomputed for every cell and word.

use fearless_simd::{prelude::*, u64x2};

use super::MAX_CELLS;
use super::ranks::{self, Ranks};
use super::shuffle::Shuffle;
use super::{Bytes, Space};
use crate::puzzle::Cell;
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::{LANES, Word, carry};

/// What one step down does to one word. The high 24 bits are the new word. The low byte selects the
/// shuffle: it is `from * 16 + to`, where the places count only lane tiles, or 0 for no shuffle.
type WordMove = u32;

/// The precomputed effect of every vertical step on every word.
pub struct VerticalMoves {
    /// The number of words in a plane.
    words: usize,
    /// An array of [`WordMove`], indexed by the upper cell of the step and then by word.
    word_moves: Words,
    /// The words whose moves have not been computed yet, each with its order.
    unlisted: Box<dyn Iterator<Item = (usize, Bytes)> + Send>,
    /// Indexed by the low byte of a [`WordMove`]: the shuffle for the step down, and its inverse
    /// for the step up.
    shuffles: Box<[[Shuffle; 2]; MAX_CELLS * MAX_CELLS]>,
}

impl VerticalMoves {
    /// The size of `word_moves`, in bytes.
    pub fn bytes(space: &Space) -> usize {
        (space.size.cells() - space.size.width()) * space.ranks.words * size_of::<WordMove>()
    }

    /// Computes the shuffles, and allocates the word moves. Call [`VerticalMoves::list`] until it
    /// returns false before making any move.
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

    /// Computes the moves of up to `budget` more words. Returns false if all were computed already.
    pub fn list(&mut self, space: &Space, budget: usize) -> bool {
        let (ranks, reach) = (&space.ranks, space.size.width() - 1);
        let word_moves: &mut [WordMove] = bytemuck::cast_slice_mut(self.word_moves.words());
        let rank = ranks.ranker();
        let first_lane = ranks::orders(ranks.in_lanes).next().expect("there is an order");
        let list_word = |(word, order): (usize, Bytes)| {
            // Every lane of a word goes to the same new word, so it is enough to follow the first.
            // `before` counts the lane tiles ahead of place `to`. In `order` they have colour 0.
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

    /// Iterates over a plane's words. For the step down from `blank`, yields each word's
    /// destination, and its pair of shuffles if it needs one.
    #[inline(always)]
    fn below(&self, blank: Cell) -> impl Iterator<Item = (usize, Option<&[Shuffle; 2]>)> {
        let word_moves: &[WordMove] = bytemuck::cast_slice(self.word_moves.bytes());
        word_moves[blank * self.words..][..self.words].iter().map(|&word_move| {
            let places = usize::from(word_move as u8);
            (word_move as usize >> 8, (places != 0).then(|| &self.shuffles[places]))
        })
    }

    /// Steps the blank down from the cell `blank`. Overwrites `lower` with the moved boards of
    /// `upper`.
    #[inline(always)]
    pub fn down<S: Simd>(&self, simd: S, blank: Cell, upper: &[Word], lower: &mut [Word]) {
        for ((next, shuffles), word) in self.below(blank).zip(upper) {
            lower[next].store(shuffled(simd, word, shuffles.map(|[down, _]| down)));
        }
    }

    /// Steps the blank up to the cell `blank`. Adds the moved boards of `lower` to those in
    /// `upper`.
    #[inline(always)]
    pub fn up<S: Simd>(&self, simd: S, blank: Cell, upper: &mut [Word], lower: &[Word]) {
        for ((next, shuffles), word) in self.below(blank).zip(upper) {
            word.store(word.load(simd) | shuffled(simd, &lower[next], shuffles.map(|[_, up]| up)));
        }
    }
}

/// Loads a word, and applies the shuffle if there is one. An empty word skips the shuffle.
#[inline(always)]
fn shuffled<S: Simd>(simd: S, word: &Word, shuffle: Option<&Shuffle>) -> u64x2<S> {
    match shuffle {
        Some(shuffle) if word.lanes() != 0 => shuffle.apply(simd, word.load(simd)),
        _ => word.load(simd),
    }
}
