//! A search in single moves that runs beside a search in taps, and offers it its answers.
//!
//! On a lightly shuffled giant or a narrow strip, a beam in taps may lose its way where one in single
//! moves does not. With this helper, the answer in taps is never much longer than that one, joined.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::Step;
use super::incumbent::Incumbent;
use super::ordinary::OrdinarySearch;
use crate::puzzle::Metric;

/// The helper takes one step in this many while its answer is as good as the best, and while not.
const PERIOD_WHILE_USEFUL: usize = 2;
const PERIOD_OTHERWISE: usize = 16;

/// Its answer is as good as the best if it is at most this many percent longer.
const CLOSE_PERCENT: usize = 6;

pub struct JoinedSearch {
    search: OrdinarySearch,
    turns: AtomicUsize,
    /// The length of its latest answer, in single moves and in taps.
    moves: AtomicUsize,
    taps: AtomicUsize,
}

impl JoinedSearch {
    pub fn new(search: OrdinarySearch) -> JoinedSearch {
        JoinedSearch { search, turns: 0.into(), moves: usize::MAX.into(), taps: 0.into() }
    }

    /// Takes a step if it is the helper's turn, and returns whether it did.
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
