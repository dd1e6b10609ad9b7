//! Ever shorter solutions, from beam searches of ever greater width.
//! `docs/design/search.md` explains the method.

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

/// Under a millisecond's work in single moves. Longer runs give a node more children.
const NODES_PER_STEP: usize = 5_000;

/// Beside tables that may grow, an attempt takes at most this part of the memory.
const PART_BESIDE_TABLES: usize = 24;

/// Any number of threads may step it at once. Each then runs an attempt of its own.
pub struct AnytimeBeam {
    budget: usize,
    agenda: Mutex<Agenda>,
}

impl AnytimeBeam {
    pub fn new(layout: Layout, metric: Metric) -> AnytimeBeam {
        let budget = NODES_PER_STEP / metric.longest_run(layout.size);
        AnytimeBeam { budget, agenda: Mutex::new(Agenda::new(layout, metric)) }
    }

    /// Says how many steps' worth of work it did, unless there was no memory for any.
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
