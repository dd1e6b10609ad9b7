//! Decides when to build the next tier of pattern databases.
//!
//! Larger tables prune more, but take longer to build than an easy board takes to solve. So the
//! moves tried on the current tier are counted, over all boards of one kind, and the next tier is
//! built once the count passes [`Heuristic::build_threshold`].

use std::sync::Mutex;

use super::heuristic::{Heuristic, Tier};
use super::pruning::Prunings;
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Size};
use crate::table::{Availability, TableCache};

/// The state that all searches of one solver share: the tables, the pruning machines, and the
/// counts of moves tried.
pub struct TierPolicy {
    pub cache: TableCache,
    prunings: Prunings,
    efforts: Mutex<Vec<Effort>>,
}

/// The moves that count towards building one tier for one kind of board.
struct Effort {
    /// The metric, the board's size, the blank's home, and the tier to be built.
    kind: (Metric, Size, Cell, Tier),
    tried: u64,
    /// The value of `tried` at which the tier is due.
    threshold: u64,
}

/// The result of asking for a tier's tables.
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
    /// `memory` is the limit in bytes for tables and beams together.
    pub fn new(memory: usize) -> TierPolicy {
        let (prunings, efforts) = Default::default();
        TierPolicy { cache: TableCache::new(memory), prunings, efforts }
    }

    /// Returns the heuristic of the highest tier whose tables are already built. If there is none,
    /// counts `tried` moves towards the lowest tier, as [`Self::work_towards`] does.
    pub fn start<H: Heuristic>(&self, layout: &Layout, tried: usize) -> TierChange<H> {
        for tier in H::tiers(layout.size).rev() {
            if let Some(tables) = self.cache.get(&H::blueprints(layout, tier)) {
                return TierChange::Reached(tier, H::new(layout, tier, &tables, &self.prunings));
            }
        }
        let lowest = *H::tiers(layout.size).start();
        self.work_towards(layout, lowest, tried, true)
    }

    /// Counts `tried` more moves towards `tier`. If the tier is then due and `may_build` is true,
    /// does one step of building its tables.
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
                // Restart the count, so that the build is retried only after as much search again.
                self.count::<H>(layout, tier, |total| *total = 0);
                TierChange::Stay
            }
        }
    }

    /// Applies `change` to the tier's count of moves tried, and returns whether the tier is due.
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
