//! Shorter solutions and proofs for any variant, by tables.

use std::sync::Arc;

use crate::puzzle::{Metric, Variant};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;
use crate::solve::proof::TierPolicy;

pub struct TableSearch;

impl TableSearch {
    pub fn new(_variant: &Variant, _metric: Metric, _tiers: &Arc<TierPolicy>) -> Option<Self> {
        None
    }

    pub fn step(&self, _best: &Incumbent) -> Step {
        todo!()
    }
}
