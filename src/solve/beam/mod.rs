//! Anytime beam search: finds ever shorter solutions by running ever wider beams.
//!
//! A beam search is a breadth-first search that keeps only the most promising boards of each depth,
//! or *layer*. Its *width* is how many it keeps. Boards are ranked by a weighted sum (`cost`, used
//! by `search`) or by a neural network (`learned`). Neither cost is admissible, and a beam discards
//! boards, so it proves nothing about the shortest length.
//!
//! `agenda` chooses the next beam to run, and `attempt` runs it, on the whole puzzle or on a
//! `segment` of the best solution. `docs/design/search.md` explains the method.

mod agenda;
mod attempt;
mod backpointers;
mod children;
mod cost;
pub mod learned;
mod search;
mod segment;
mod selection;
#[cfg(feature = "unstable")]
mod training;

use std::sync::Mutex;

use agenda::{Agenda, Room};
use attempt::AttemptState;
#[cfg(feature = "unstable")]
pub use cost::Features;
pub use cost::Weights;
#[cfg(feature = "unstable")]
pub use training::TrainingRun;

use super::incumbent::Incumbent;
use crate::lock::lock;
use crate::puzzle::{Layout, Metric};
use crate::table::TableCache;

/// The nodes expanded in one step in single moves: under a millisecond's work. In taps a node has
/// more children, so this is divided by the length of the longest run.
const NODES_PER_STEP: usize = 5_000;

/// While the prover's tables may grow, an attempt takes at most the memory limit divided by this. A
/// smaller divisor would allow wider beams, but could leave no room for the next tier.
const PART_BESIDE_TABLES: usize = 24;

/// All the beam searches on one puzzle. Any number of threads may step it at once, and each then
/// runs its own attempt.
pub struct AnytimeBeam {
    /// The nodes to expand in one step.
    budget: usize,
    agenda: Mutex<Agenda>,
}

impl AnytimeBeam {
    pub fn new(layout: Layout, metric: Metric) -> AnytimeBeam {
        let budget = NODES_PER_STEP / metric.longest_run(layout.size);
        AnytimeBeam { budget, agenda: Mutex::new(Agenda::new(layout, metric)) }
    }

    /// Advances one attempt, and offers `best` any solution that it finds. `tables_first` says that
    /// the prover's tables have priority for memory.
    ///
    /// Returns how many steps the work counts as, which is more than one for a layer of a wide
    /// beam. Returns `None` if there was no memory for an attempt.
    pub fn step(&self, best: &Incumbent, cache: &TableCache, tables_first: bool) -> Option<usize> {
        let most_bytes = cache.limit() / if tables_first { PART_BESIDE_TABLES } else { 1 };
        // Evicting a proof's tables before all are built could keep it building for ever.
        let room = Room { cache, most_bytes, may_evict: !tables_first };
        let mut job = lock(&self.agenda).take_job(best, room)?;
        let steps = job.attempt.width().div_ceil(self.budget);
        match job.attempt.run(self.budget, cache) {
            AttemptState::Paused(attempt) => {
                job.attempt = attempt;
                lock(&self.agenda).pause(job);
            }
            AttemptState::Solved(moves) => {
                best.offer(job.segment.replaced_by(moves, best.solution().moves()));
            }
            AttemptState::Abandoned => {}
        }
        Some(steps)
    }
}
