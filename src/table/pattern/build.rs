//! Fills a pattern database by a breadth-first search backwards from the goal.
//!
//! The search has no queue. It keeps a `seen` bit for each state, and works on words of 120 states
//! at a time. A [cohort](super::cohorts) is a row of words whose states have the tiles on the same
//! cells, so the same moves apply to all of them. To find the *layer* of states at distance `d`,
//! the search does this for each cohort:
//!
//! ```text
//! reached = the seen states of the neighbouring cohorts, each moved into this cohort   (pull)
//! new     = reached, less the states already seen                                      (record)
//! add new to seen, and set new in the table if bit 1 of d is set
//! ```
//!
//! Updating `seen` in place is safe because of parity. Colour the cells like a chessboard: every
//! move changes the number of pattern tiles on dark cells by one. So the cohorts fall into two
//! classes, at even and at odd distances. A layer writes to one class and reads only the other.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u64x2};

use super::blocks::Blocks;
use super::cohorts::Cells;
use super::{Pattern, Space, Table};
use crate::table::memory::OutOfMemory;
use crate::table::word::{LANES, Word, enter};

/// The fixed cost of visiting a cohort, in words of a step's budget. Without it, steps would run
/// too long on tables whose cohorts have few words.
const COHORT_OVERHEAD: usize = 4;

/// The number of lanes in use: the 5! orders of five tiles. The other eight lanes stay zero.
const ORDERS_IN_WORD: u32 = 120;

/// An unfinished pattern database, whose search can be run in steps. It holds twice the memory of
/// the finished table.
pub struct Build {
    space: Arc<Space>,
    pattern: Pattern,
    /// A bit for each state, set once the search has reached the state.
    seen: Blocks,
    /// The table itself: bit 1 of each seen state's distance.
    bits: Blocks,
    /// The cohorts at even distances, and those at odd ones.
    classes: [Vec<u32>; 2],
    /// Whether each cohort gained states in its latest layer. If not, pulling from it again would
    /// find nothing new.
    grew: Vec<bool>,
    /// Whether all the states of each cohort are seen, so that the search can skip the cohort.
    full: Vec<bool>,
    /// The distance of the layer being computed.
    distance: usize,
    /// The next cohort of the layer, as an index into the list of its class.
    position: usize,
    /// Scratch space for one cohort: `pull` fills it, and `record` clears it.
    reached: Vec<Word>,
    finished: bool,
}

impl Build {
    /// Allocates the table, and marks the goal as seen.
    pub fn new(space: Arc<Space>, pattern: Pattern) -> Result<Build, OutOfMemory> {
        let zeroed = || Blocks::zeroed(space.cohorts.count(), space.orders.words());
        let (bits, mut seen) = (zeroed()?, zeroed()?);
        let home = space.cohorts.find(pattern.homes, pattern.blank_home);
        let order = space.at_home(pattern.homes).order as usize;
        seen.cohort(home)[order / LANES].set(order % LANES);
        let mut grew = vec![false; space.cohorts.count()];
        grew[home] = true;

        // A cohort is at an even distance if it differs from the goal on an even number of dark
        // cells.
        let is_dark = |&cell: &usize| space.size.steps_between(0, cell) % 2 == 1;
        let dark: Cells = (0..space.size.cells()).filter(is_dark).map(|cell| 1 << cell).sum();
        let mut classes = [Vec::new(), Vec::new()];
        for cohort in 0..space.cohorts.count() {
            let changed = (space.cohorts.occupied(cohort) ^ pattern.homes) & dark;
            classes[changed.count_ones() as usize % 2].push(cohort as u32);
        }
        let reached = vec![Word::default(); space.orders.words()];
        Ok(Build {
            space,
            pattern,
            seen,
            bits,
            classes,
            full: vec![false; grew.len()],
            grew,
            distance: 1,
            position: 0,
            reached,
            finished: false,
        })
    }

    /// Works through about `budget` words, but never past the end of a layer.
    /// Returns whether the table is finished.
    pub fn step(&mut self, budget: usize) -> bool {
        if !self.finished {
            // `dispatch!` picks the best SIMD instructions that this processor has.
            dispatch!(Level::new(), simd => self.advance(simd, budget));
        }
        self.finished
    }

    /// Processes as many of the layer's cohorts as the budget allows. The search is finished when a
    /// whole layer finds no new state.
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

    /// Adds to `reached` the cohort's states that are one move from a seen state. Returns whether
    /// any neighbouring cohort grew in the previous layer. If none did, `reached` is still empty.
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
            // The tile passes no other, so the order is unchanged and each word maps to itself.
            if from == to {
                for (target, word) in reached.iter_mut().zip(source) {
                    target.store(target.load(simd) | word.load(simd));
                }
                continue;
            }
            // Otherwise each word moves to another word, and its lanes may be shuffled.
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

    /// Records the unseen states of `reached` at the current distance, and clears `reached`.
    /// Returns whether there were any.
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

    /// Runs the whole search, and returns the number of states at each distance. The build must not
    /// have been stepped before.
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

    /// Runs the rest of the search, and returns the table. The `seen` array is freed.
    pub fn finish(mut self) -> Table {
        while !self.step(usize::MAX) {}
        Table::new(self.space, self.pattern, self.bits)
    }
}
