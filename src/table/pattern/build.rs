//! The breadth-first search backwards from the goal, 120 states at a time.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u64x2};

use super::blocks::Blocks;
use super::cohorts::Cells;
use super::{Pattern, Space, Table};
use crate::table::memory::OutOfMemory;
use crate::table::word::{LANES, Word, enter};

/// Visiting a cohort takes as long as working through this many words.
const COHORT_OVERHEAD: usize = 4;

/// The orders of five tiles, which leave eight of the lanes unused.
const ORDERS_IN_WORD: u32 = 120;

/// A table in the making. It holds twice the memory of the finished one.
///
/// Every move flips the number of tiles on dark cells between even and odd. So each layer lies in
/// one class of cohorts and is pulled from all that the other class has seen: no frontier is kept.
pub struct Build {
    space: Arc<Space>,
    pattern: Pattern,
    seen: Blocks,
    bits: Blocks,
    /// The cohorts at even distances, and those at odd ones.
    classes: [Vec<u32>; 2],
    /// Whether each cohort gained states in its latest layer.
    grew: Vec<bool>,
    /// Whether each cohort has been seen in every order, and so needs no more pulling.
    full: Vec<bool>,
    distance: usize,
    /// How far the layer has got through its class.
    position: usize,
    reached: Vec<Word>,
    finished: bool,
}

impl Build {
    pub fn new(space: Arc<Space>, pattern: Pattern) -> Result<Build, OutOfMemory> {
        let zeroed = || Blocks::zeroed(space.cohorts.count(), space.orders.words());
        let (bits, mut seen) = (zeroed()?, zeroed()?);
        let home = space.cohorts.find(pattern.homes, pattern.blank_home);
        let order = space.at_home(pattern.homes).order as usize;
        seen.cohort(home)[order / LANES].set(order % LANES);
        let mut grew = vec![false; space.cohorts.count()];
        grew[home] = true;

        let is_dark = |&cell: &usize| space.size.steps_between(0, cell) % 2 == 1;
        let dark: Cells = (0..space.size.cells()).filter(is_dark).map(|cell| 1 << cell).sum();
        let mut classes = [Vec::new(), Vec::new()];
        for cohort in 0..space.cohorts.count() {
            let changed = (space.cohorts.occupied(cohort) ^ pattern.homes) & dark;
            classes[changed.count_ones() as usize % 2].push(cohort as u32);
        }
        let reached = vec![Word::default(); space.orders.words()];
        let (distance, position, finished) = (1, 0, false);
        Ok(Build {
            space,
            pattern,
            seen,
            bits,
            classes,
            full: vec![false; grew.len()],
            grew,
            distance,
            position,
            reached,
            finished,
        })
    }

    /// Works through about `budget` words, but never past the end of a layer.
    /// Returns whether the table is finished.
    pub fn step(&mut self, budget: usize) -> bool {
        if !self.finished {
            dispatch!(Level::new(), simd => self.advance(simd, budget));
        }
        self.finished
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, budget: usize) {
        let class = self.distance % 2;
        let end =
            self.position.saturating_add(budget.div_ceil(self.reached.len() + COHORT_OVERHEAD));
        for position in self.position..end.min(self.classes[class].len()) {
            let cohort = self.classes[class][position] as usize;
            self.grew[cohort] =
                !self.full[cohort] && self.pull(simd, cohort) && self.record(simd, cohort);
        }
        self.position = end;
        if end >= self.classes[class].len() {
            self.finished = !self.classes[class].iter().any(|&cohort| self.grew[cohort as usize]);
            (self.distance, self.position) = (self.distance + 1, 0);
        }
    }

    /// Adds to `reached` the cohort's states that are one move from a seen one.
    /// Returns whether any neighbour had something new.
    #[inline(always)]
    fn pull<S: Simd>(&mut self, simd: S, cohort: usize) -> bool {
        let (orders, reached) = (&self.space.orders, &mut self.reached[..]);
        let mut pulled = false;
        for arrival in self.space.cohorts.arrivals(cohort) {
            let (origin, (from, to)) = (arrival.origin(), arrival.places());
            if !self.grew[origin] {
                continue;
            }
            pulled = true;
            let source = &*self.seen.cohort(origin);
            if from == to {
                for (target, word) in reached.iter_mut().zip(source) {
                    target.store(target.load(simd) | word.load(simd));
                }
                continue;
            }
            for (&word_move, word) in orders.word_moves(from, to).iter().zip(source) {
                let mut moved = word.load(simd);
                if word_move.shuffles() {
                    moved = orders.shuffle(word_move).word(simd, moved);
                }
                let target = &mut reached[usize::from(word_move.word)];
                target.store(target.load(simd) | moved);
            }
        }
        pulled
    }

    /// Empties `reached` into the table. Returns whether any of its states was new.
    #[inline(always)]
    fn record<S: Simd>(&mut self, simd: S, cohort: usize) -> bool {
        let stored = self.distance & 2 != 0;
        let (mut any, mut all) = (u64x2::splat(simd, 0), u64x2::splat(simd, u64::MAX));
        let words = self.seen.cohort(cohort).iter_mut().zip(self.bits.cohort(cohort));
        for (reached, (seen, bits)) in self.reached.iter_mut().zip(words) {
            any |= enter(simd, std::mem::take(reached).load(simd), seen, stored.then_some(bits));
            all &= seen.load(simd);
        }
        self.full[cohort] = all[0].count_ones() + all[1].count_ones() == ORDERS_IN_WORD;
        any[0] | any[1] != 0
    }

    /// Runs the whole search, and says how many states lie at each distance.
    pub fn count_layers(&mut self) -> Vec<u64> {
        let (mut counts, mut total) = (vec![1], 1);
        while !self.step(usize::MAX) {
            let halves = self.seen.bytes().flat_map(bytemuck::cast_slice::<u8, u64>);
            let seen: u64 = halves.map(|half| u64::from(half.count_ones())).sum();
            counts.push(seen - total);
            total = seen;
        }
        counts
    }

    /// Does whatever work remains.
    pub fn finish(mut self) -> Table {
        while !self.step(usize::MAX) {}
        Table::new(self.space, self.pattern, self.bits)
    }
}
