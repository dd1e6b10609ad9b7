//! Chooses a beam's next layer: the cheapest children that the beam has not held lately.

use std::collections::TryReserveError;
use std::mem;

use crate::puzzle::{Metric, Size};

/// How many layers' boards are remembered, roughly: a new one may overwrite an old one.
const REMEMBERED_LAYERS: usize = 8;
const FEWEST_REMEMBERED: usize = 1 << 14;

/// Allocates an empty list with room for this many items, or fails without aborting.
pub fn room<T>(capacity: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map(|()| items)
}

/// The most children of so many nodes. Only the start, which no move led to, may go every way.
pub fn most_children(metric: Metric, size: Size, nodes: usize) -> usize {
    let each = if metric == Metric::Single { 3 } else { metric.longest_run(size) };
    each * (nodes + 1) + 1
}

fn remembered(width: usize) -> usize {
    (width * REMEMBERED_LAYERS).next_power_of_two().max(FEWEST_REMEMBERED)
}

pub struct Selection {
    width: usize,
    /// A copy of the costs, which finding the cutoff reorders.
    ranked: Vec<i32>,
    chosen: Vec<u32>,
    /// A hash table of the boards chosen lately. It holds 32 bits of each board's hash.
    seen: Vec<u32>,
}

impl Selection {
    pub fn bytes(width: usize, children: usize) -> usize {
        (2 * children + remembered(width)) * size_of::<u32>()
    }

    /// Prepares to choose up to `width` of at most this many children.
    pub fn new(width: usize, children: usize) -> Result<Selection, TryReserveError> {
        let mut seen = room(remembered(width))?;
        seen.resize(remembered(width), 0);
        Ok(Selection { width, ranked: room(children)?, chosen: room(children)?, seen })
    }

    /// The indices of the children that were chosen last, in rising order.
    pub fn chosen(&self) -> &[u32] {
        &self.chosen
    }

    /// Chooses among children with these costs.
    ///
    /// Both loops write each child to the list, and only the list's length depends on whether it is
    /// wanted. A branch there would be mispredicted half of the time.
    pub fn choose(&mut self, costs: &[i32], hash_of: impl Fn(usize) -> u64) {
        let mut cutoff = i32::MAX;
        if costs.len() > self.width {
            self.ranked.clear();
            self.ranked.extend_from_slice(costs);
            cutoff = *self.ranked.select_nth_unstable(self.width - 1).1;
        }
        self.chosen.resize(costs.len(), 0);
        let mut count = 0;
        for (child, &cost) in (0..).zip(costs) {
            self.chosen[count] = child;
            count += usize::from(cost <= cutoff);
        }
        let (mut fresh, slots) = (0, self.seen.len());
        for index in 0..count {
            let child = self.chosen[index];
            let hash = hash_of(child as usize);
            let (slot, tag) = ((hash >> 40) as usize & (slots - 1), (hash >> 8) as u32);
            self.chosen[fresh] = child;
            fresh += usize::from(mem::replace(&mut self.seen[slot], tag) != tag);
        }
        self.chosen.truncate(fresh.min(self.width));
    }
}
