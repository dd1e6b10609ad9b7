//! Decides when larger tables are worth building: once the searching done with the smaller ones,
//! over all boards, has cost a fair part of that build.

use std::sync::{Arc, Mutex};

use super::heuristic::Heuristic;
use super::pruning::Pruning;
use super::splits::{FIRST_TIER, LAST_TIER, Tier};
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Size};
use crate::table::{Availability, Table, TableCache};

pub struct TierPolicy {
    pub cache: TableCache,
    efforts: Mutex<Vec<Effort>>,
    prunings: Mutex<Vec<(Size, usize, Arc<Pruning>)>>,
}

/// The moves tried on one kind of board since its tables last grew.
struct Effort {
    kind: (Size, Cell, Tier),
    tried: u64,
}

pub enum TierChange {
    /// The tables of a new tier are ready.
    Reached(Heuristic),
    /// This step was spent on building a table.
    Building,
    /// There is no memory for the tier.
    Refused,
    /// Nothing is due to be built, or other threads are building it.
    Stay,
}

impl TierPolicy {
    pub fn new(memory: usize) -> TierPolicy {
        TierPolicy {
            cache: TableCache::new(memory),
            efforts: Mutex::default(),
            prunings: Mutex::default(),
        }
    }

    /// Starts on the largest tables that are there, or else on building the smallest.
    pub fn start(&self, layout: &Layout) -> TierChange {
        let built = |tier| Some((tier, self.cache.get(&Heuristic::patterns(layout, tier))?));
        match (FIRST_TIER..=LAST_TIER).rev().find_map(built) {
            Some((tier, tables)) => TierChange::Reached(self.heuristic(layout, tier, &tables)),
            None => self.build(layout, FIRST_TIER),
        }
    }

    /// Counts the moves just tried on one tier, and works on the next if it is due.
    pub fn upgrade(&self, layout: &Layout, tier: Tier, tried: usize) -> TierChange {
        let next = tier + 1;
        let total = self.with_effort(layout, next, |total| *total += tried as u64);
        if next <= LAST_TIER && total >= build_threshold(layout.size, next) {
            self.build(layout, next)
        } else {
            TierChange::Stay
        }
    }

    fn build(&self, layout: &Layout, tier: Tier) -> TierChange {
        match self.cache.advance(&Heuristic::patterns(layout, tier)) {
            Availability::Ready(tables) => {
                TierChange::Reached(self.heuristic(layout, tier, &tables))
            }
            Availability::Advanced => TierChange::Building,
            Availability::Busy => TierChange::Stay,
            Availability::Refused => {
                self.with_effort(layout, tier, |total| *total = 0);
                TierChange::Refused
            }
        }
    }

    fn with_effort(&self, layout: &Layout, tier: Tier, change: impl FnOnce(&mut u64)) -> u64 {
        let (mut efforts, kind) = (lock(&self.efforts), (layout.size, layout.blank_home(), tier));
        let index = efforts.iter().position(|effort| effort.kind == kind).unwrap_or_else(|| {
            efforts.push(Effort { kind, tried: 0 });
            efforts.len() - 1
        });
        change(&mut efforts[index].tried);
        efforts[index].tried
    }

    fn heuristic(&self, layout: &Layout, tier: Tier, tables: &[Arc<Table>]) -> Heuristic {
        let (size, depth) = (layout.size, pruning_depth(tier));
        let mut prunings = lock(&self.prunings);
        let known = prunings
            .iter()
            .find(|known| (known.0, known.1) == (size, depth))
            .map(|(.., known)| known.clone());
        let pruning = known.unwrap_or_else(|| {
            prunings.push((size, depth, Arc::new(Pruning::new(size, depth))));
            prunings[prunings.len() - 1].2.clone()
        });
        drop(prunings);
        Heuristic::new(layout, tier, tables, pruning)
    }
}

/// The moves to try before a tier is built. A build costs about as much as one move for every two
/// placings of a table's tiles. The last tier gains least on the one before, so it waits longest.
fn build_threshold(size: Size, tier: Tier) -> u64 {
    let placings: u64 = (0..tier).map(|placed| (size.cells() - placed) as u64).product();
    placings / if tier == LAST_TIER { 4 } else { 16 }
}

/// Deeper pruning takes longer to set up, so it comes with the larger tables.
fn pruning_depth(tier: Tier) -> usize {
    match tier {
        ..=6 => 8,
        7 => 11,
        _ => 13,
    }
}
