//! The work on one puzzle, of either kind.

use std::time::Duration;

use super::ordinary::OrdinarySearch;
use super::variant::VariantSearch;
use super::{Solution, Step};
use crate::puzzle::Move;

/// The work on one puzzle. The caller owns the clock: it steps for as long as it likes, from any
/// number of threads at once, and may take the best solution at any time.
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

    /// Works for a moment: usually under a millisecond, and at most a few dozen.
    pub fn step(&self) -> Step {
        match &self.0 {
            Kind::Ordinary(search) => search.step(),
            Kind::Variant(search) => search.step(),
        }
    }

    /// Says how long the caller means to step, if that is longer than the [usual time](super::Strategy).
    /// A proof that needs the time then starts at once, and not only when the usual time is over.
    pub fn plan_for(&self, time: Duration) {
        match &self.0 {
            Kind::Ordinary(search) => search.plan_for(time),
            Kind::Variant(search) => search.plan_for(time),
        }
    }

    /// Says how long the search has been stepped so far. With this, a [plan](Self::plan_for) follows
    /// the machine's real speed. It is optional, and cheap enough to call after every step.
    pub fn set_elapsed(&self, time: Duration) {
        if let Kind::Ordinary(search) = &self.0 {
            search.set_elapsed(time);
        }
    }

    /// Gives the search a solution that is known already, to improve on. No later answer is longer.
    /// Returns whether the moves solve the puzzle; if not, they are ignored.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn offer(&self, moves: &[Move]) -> bool {
        match &self.0 {
            Kind::Ordinary(search) => search.offer(moves),
            Kind::Variant(search) => search.offer(moves),
        }
    }

    /// The best solution so far. Later ones are never longer, nor their lower bounds lower.
    pub fn solution(&self) -> Solution {
        match &self.0 {
            Kind::Ordinary(search) => search.solution(),
            Kind::Variant(search) => search.solution(),
        }
    }
}
