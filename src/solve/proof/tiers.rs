//! Decides when larger tables are worth building: once the searching done with the smaller ones,
//! over all boards, has cost a fair part of that build.

use std::sync::Mutex;

use super::heuristic::{Heuristic, Tier};
use super::pruning::Prunings;
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Size};
use crate::table::{Availability, TableCache};

pub struct TierPolicy {
    pub cache: TableCache,
    prunings: Prunings,
    efforts: Mutex<Vec<Effort>>,
}

/// The moves tried on one kind of board since its tables last grew.
struct Effort {
    kind: (Metric, Size, Cell, Tier),
    tried: u64,
    threshold: u64,
}

pub enum TierChange<H> {
    /// The tables of a new tier are ready.
    Reached(Tier, H),
    /// This step was spent on building a table.
    Building,
    /// Nothing is due to be built, or there is no memory for it.
    Stay,
    /// Other threads are building all that is due.
    Busy,
}

impl TierPolicy {
    pub fn new(memory: usize) -> TierPolicy {
        let (prunings, efforts) = Default::default();
        TierPolicy { cache: TableCache::new(memory), prunings, efforts }
    }

    /// Starts on the largest tables that are there, or else works towards the smallest.
    pub fn start<H: Heuristic>(&self, layout: &Layout, tried: usize) -> TierChange<H> {
        let built = |tier| Some((tier, self.cache.get(&H::blueprints(layout, tier))?));
        match H::tiers(layout.size).rev().find_map(built) {
            Some((tier, tables)) => {
                TierChange::Reached(tier, H::new(layout, tier, &tables, &self.prunings))
            }
            None => self.work_towards(layout, *H::tiers(layout.size).start(), tried, true),
        }
    }

    /// Counts the moves just tried on the tier before, and works on this one if it is due.
    pub fn work_towards<H: Heuristic>(
        &self,
        layout: &Layout,
        tier: Tier,
        tried: usize,
        may_build: bool,
    ) -> TierChange<H> {
        let is_due = H::tiers(layout.size).contains(&tier)
            && self.count::<H>(layout, tier, |total| *total += tried as u64);
        if !(is_due && may_build) {
            return TierChange::Stay;
        }
        match self.cache.advance(&H::blueprints(layout, tier)) {
            Availability::Ready(tables) => {
                TierChange::Reached(tier, H::new(layout, tier, &tables, &self.prunings))
            }
            Availability::Advanced => TierChange::Building,
            Availability::Busy => TierChange::Busy,
            Availability::Refused => {
                self.count::<H>(layout, tier, |total| *total = 0);
                TierChange::Stay
            }
        }
    }

    /// Changes the count of moves tried, and says whether the tier is due.
    fn count<H: Heuristic>(
        &self,
        layout: &Layout,
        tier: Tier,
        change: impl FnOnce(&mut u64),
    ) -> bool {
        let mut efforts = lock(&self.efforts);
        let kind = (H::METRIC, layout.size, layout.blank_home(), tier);
        let index = efforts.iter().position(|effort| effort.kind == kind).unwrap_or_else(|| {
            efforts.push(Effort { kind, tried: 0, threshold: H::build_threshold(layout, tier) });
            efforts.len() - 1
        });
        change(&mut efforts[index].tried);
        efforts[index].tried >= efforts[index].threshold
    }
}
