//! IDA* without tables, for boards of any size.

mod crossings;
mod manhattan;

pub use crossings::Crossings;
use crossings::CrossingsSearch;
pub use manhattan::ManhattanSearch;

use super::incumbent::Incumbent;
use crate::puzzle::{Layout, Metric};

pub enum Tableless {
    Single(ManhattanSearch),
    Multi(CrossingsSearch),
}

impl Tableless {
    /// Starts from a lower bound that is `known` already.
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

    pub fn step(&mut self, best: &Incumbent) {
        match self {
            Tableless::Single(search) => search.step(best),
            Tableless::Multi(search) => search.step(best),
        }
    }
}
