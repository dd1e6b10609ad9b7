//! [`Search`], the public handle on a search in progress. It forwards each call to the search for
//! ordinary puzzles or to the search for variants.

use std::time::Duration;

use super::ordinary::OrdinarySearch;
use super::variant::VariantSearch;
use super::{Solution, Step};
use crate::puzzle::Move;

/// A search in progress on one puzzle.
///
/// It has no clock or thread of its own. Call [`step`](Self::step) for as long as you like, from
/// any number of threads at once, and take the best [`solution`](Self::solution) at any time.
pub struct Search(Kind);

enum Kind {
    Ordinary(OrdinarySearch),
    Variant(Box<VariantSearch>),
}

impl Search {
    pub(super) fn ordinary(search: OrdinarySearch) -> Search {
        Search(Kind::Ordinary(search))
    }

    pub(super) fn variant(search: VariantSearch) -> Search {
        Search(Kind::Variant(Box::new(search)))
    }

    /// Does a small amount of work: usually under a millisecond, and at most a few dozen.
    pub fn step(&self) -> Step {
        match &self.0 {
            Kind::Ordinary(search) => search.step(),
            Kind::Variant(search) => search.step(),
        }
    }

    /// Tells the search how long you intend to step it, if that is longer than the [default time
    /// limit](super::Strategy::time_limit). Work on a proof that needs the extra time then starts
    /// at once, instead of after the default limit has passed.
    pub fn plan_for(&self, time: Duration) {
        match &self.0 {
            Kind::Ordinary(search) => search.plan_for(time),
            Kind::Variant(search) => search.plan_for(time),
        }
    }

    /// Tells the search how long it has been stepped so far, so that a [plan](Self::plan_for) can
    /// follow the machine's real speed. This is optional, and cheap enough to call after every
    /// step.
    pub fn set_elapsed(&self, time: Duration) {
        if let Kind::Ordinary(search) = &self.0 {
            search.set_elapsed(time);
        }
    }

    /// Gives the search a known solution to improve on, so that no later answer is longer. Returns
    /// whether the moves solve the puzzle. If they do not, they are ignored.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn offer(&self, moves: &[Move]) -> bool {
        match &self.0 {
            Kind::Ordinary(search) => search.offer(moves),
            Kind::Variant(search) => search.offer(moves),
        }
    }

    /// Returns the best solution so far. From call to call, its length never rises and its lower
    /// bound never falls.
    pub fn solution(&self) -> Solution {
        match &self.0 {
            Kind::Ordinary(search) => search.solution(),
            Kind::Variant(search) => search.solution(),
        }
    }
}
