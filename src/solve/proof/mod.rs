//! IDA* on tables, which proves the shortest solution of a board of 11 to 16 cells.
//! `docs/search.md` explains the method.

mod additive;
mod bounded;
mod coloured;
mod heuristic;
mod ida;
mod tiers;

use std::sync::Arc;

use additive::Additive;
use coloured::Coloured;
use ida::IdaStar;
pub use tiers::TierPolicy;

use super::Step;
use super::incumbent::Incumbent;
use crate::puzzle::{Layout, Metric};

/// The proof of one puzzle. Any number of threads may step it at once.
pub enum Proof {
    Single(IdaStar<Additive>),
    Multi(IdaStar<Coloured>),
}

impl Proof {
    pub fn new(tiers: Arc<TierPolicy>, layout: Layout, metric: Metric) -> Proof {
        match metric {
            Metric::Single => Proof::Single(IdaStar::new(tiers, layout)),
            Metric::Multi => Proof::Multi(IdaStar::new(tiers, layout)),
        }
    }

    /// Gives `None` while there is no memory for even the smallest tables.
    pub fn step(&self, best: &Incumbent) -> Option<Step> {
        match self {
            Proof::Single(search) => search.step(best),
            Proof::Multi(search) => search.step(best),
        }
    }
}
