//! IDA* with heuristics that are computed from the board, without pattern databases.
//!
//! This is the prover for boards that are too large for tables, and for other boards until their
//! first tables are built. It raises the lower bound on a board of any size, and finds the shortest
//! solution of a lightly shuffled board.

mod crossings;
mod manhattan;

pub use crossings::Crossings;
use crossings::CrossingsSearch;
pub use manhattan::ManhattanSearch;

use super::incumbent::Incumbent;
use crate::puzzle::{Layout, Metric};

/// The tableless IDA* search for either metric.
pub enum Tableless {
    Single(ManhattanSearch),
    Multi(CrossingsSearch),
}

impl Tableless {
    /// Starts a search. `known` is a lower bound that is already proven, or 0.
    pub fn new(layout: Layout, metric: Metric, known: usize) -> Tableless {
        match metric {
            Metric::Single => Tableless::Single(ManhattanSearch::new(layout, known)),
            Metric::Multi => Tableless::Multi(CrossingsSearch::new(layout, known)),
        }
    }

    pub fn lower_bound(&self) -> usize {
        match self {
            Tableless::Single(search) => search.lower_bound(),
            Tableless::Multi(search) => search.lower_bound(),
        }
    }

    /// Searches for a moment, and records in `best` the lower bound and any solution found.
    pub fn step(&mut self, best: &Incumbent) {
        match self {
            Tableless::Single(search) => search.step(best),
            Tableless::Multi(search) => search.step(best),
        }
    }
}
