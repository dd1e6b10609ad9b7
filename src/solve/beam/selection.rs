//! Chooses a beam's next layer: the children with the lowest costs, less any duplicates of recent
//! boards. Both kinds of beam use it.

use std::collections::TryReserveError;
use std::mem;

use crate::puzzle::{Metric, Size};

/// The table of recent boards has room for about this many layers. A larger table would catch
/// longer cycles, at the price of memory and cache misses.
const REMEMBERED_LAYERS: usize = 8;
/// The least size of that table, so that a narrow beam remembers many more layers.
const FEWEST_REMEMBERED: usize = 1 << 14;

/// Allocates an empty list with room for this many items, or fails without aborting.
pub fn room<T>(capacity: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map(|()| items)
}

/// An upper bound on the children of a layer of `nodes` nodes. It leaves extra room for the start,
/// which has no previous move and so may move in every direction.
pub fn most_children(metric: Metric, size: Size, nodes: usize) -> usize {
    let each = if metric == Metric::Single { 3 } else { metric.longest_run(size) };
    each * (nodes + 1) + 1
}

/// The number of slots in the table of recent boards, which is a power of two.
fn remembered(width: usize) -> usize {
    (width * REMEMBERED_LAYERS).next_power_of_two().max(FEWEST_REMEMBERED)
}

/// The buffers for choosing layers, and the memory of recent boards.
pub struct Selection {
    width: usize,
    /// A copy of the costs, which is reordered to find the highest cost that is kept.
    ranked: Vec<i32>,
    chosen: Vec<u32>,
    /// A hash table of recently chosen boards. A slot holds 32 bits of a board's hash, and a new
    /// board overwrites whatever was in its slot.
    seen: Vec<u32>,
}

impl Selection {
    /// The memory that [`Selection::new`] allocates.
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

    /// Chooses the `width` children with the lowest `costs`, and then drops those seen recently.
    /// `hash_of` returns the hash of the child with a given index.
    ///
    /// Both loops write every child to the list, and advance the list's length only if the child is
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
