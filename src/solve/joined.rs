//! Helps a search in taps by running a search in single moves beside it.
//!
//! On a very large board that is lightly shuffled, or on a narrow strip, a beam in taps may do
//! badly where a beam in single moves does well. Any solution in single moves is also a solution in
//! taps, once consecutive moves in one direction are joined into runs. So the search in taps is
//! offered each answer of the search in single moves.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::Step;
use super::incumbent::Incumbent;
use super::ordinary::OrdinarySearch;
use crate::puzzle::Metric;

/// While its answer is competitive, the search in single moves gets one step in this many.
const PERIOD_WHILE_USEFUL: usize = 2;
/// Otherwise it gets one step in this many, which costs little and still lets it catch up.
const PERIOD_OTHERWISE: usize = 16;

/// An answer is competitive if it has at most this many percent more taps than the best solution.
const CLOSE_PERCENT: usize = 6;

/// A search in single moves whose answers are offered to a search in taps.
pub struct JoinedSearch {
    search: OrdinarySearch,
    /// How many times [`Self::step`] has been called.
    turns: AtomicUsize,
    /// The length of the latest answer in single moves.
    moves: AtomicUsize,
    /// The length of the same answer in taps.
    taps: AtomicUsize,
}

impl JoinedSearch {
    pub fn new(search: OrdinarySearch) -> JoinedSearch {
        JoinedSearch { search, turns: 0.into(), moves: usize::MAX.into(), taps: 0.into() }
    }

    /// Steps the search in single moves if its turn has come, and offers any improved answer to
    /// `best`, the incumbent in taps. Returns whether it did any work.
    pub fn step(&self, best: &Incumbent) -> bool {
        let is_useful = 100 * self.taps.load(Relaxed) <= (100 + CLOSE_PERCENT) * best.length();
        let period = if is_useful { PERIOD_WHILE_USEFUL } else { PERIOD_OTHERWISE };
        if !(self.turns.fetch_add(1, Relaxed) + 1).is_multiple_of(period) {
            return false;
        }
        let has_worked = self.search.step() == Step::Working;
        let (_, length) = self.search.bounds();
        if length < self.moves.swap(length, Relaxed) {
            let moves = self.search.solution().moves().to_vec();
            self.taps.store(Metric::Multi.length(&moves), Relaxed);
            best.offer(moves);
        }
        has_worked
    }
}
