//! Holds the pattern databases for one goal. It builds larger ones once the search has done enough
//! work to justify the time that the build takes.

use std::sync::Arc;

use super::build::{Order, Tables};
use super::graph::{Graph, Shape, Tiles};
use super::plan::{Allowance, Plan};
use super::position::Position;
use crate::puzzle::Metric;
use crate::table::{Availability, TableCache};

/// The size limit of a single table at each tier, in bytes.
const TIERS: [usize; 7] = [8_000, 60_000, 400_000, 1_700_000, 6_000_000, 26_000_000, 70_000_000];

/// A set of tables is built once the search has tried `bytes / BYTES_PER_MOVE` moves. A higher
/// value builds tables sooner, which helps hard boards but makes easy ones wait.
const BYTES_PER_MOVE: usize = 8;

/// The most sets of tables that the cache should hold at once. See `Order::least_charge`.
const MOST_CACHED: usize = 64;

/// The result of `Guide::grow`.
pub enum Growth {
    /// There are new tables.
    Grown,
    /// This step was spent on building.
    Building,
    Unchanged,
}

/// Supplies the heuristic for one search direction: its current tables, and the larger ones to
/// come.
pub struct Guide {
    graph: Arc<Graph>,
    metric: Metric,
    start: Tiles,
    /// The most bytes that its tables may take together.
    room: usize,
    tables: Option<Arc<Tables>>,
    /// The sets of tables still to build, with their sizes in bytes, largest first. It is `None`
    /// until the search has tried some moves, so that a trivial board skips the planning.
    larger: Option<Vec<(Order, usize)>>,
    /// How many moves have been tried with this guide.
    pub tried: usize,
}

impl Guide {
    /// Starts without tables. `room` is the most bytes that one set of tables may take.
    pub fn new((shape, start): (Shape, Tiles), metric: Metric, room: usize) -> Guide {
        let graph = Arc::new(Graph::new(shape));
        Guide { graph, metric, start, room, tables: None, larger: None, tried: 0 }
    }

    /// Returns the start position, evaluated with the current tables.
    pub fn start(&self) -> Position {
        Position::new(self.graph.clone(), self.metric, self.tables.clone(), &self.start)
    }

    /// Switches to larger tables if the cache has them. Otherwise does one step of building the
    /// largest set that the search's work so far justifies.
    pub fn grow(&mut self, cache: &TableCache) -> Growth {
        if self.tried == 0 {
            return Growth::Unchanged;
        }
        let larger =
            self.larger.get_or_insert_with(|| orders(&self.graph, self.metric, self.room, cache));
        let built = |(at, &(order, _)): (usize, &(Order, usize))| Some((at, cache.get(&[order])?));
        if let Some((at, mut tables)) = larger.iter().enumerate().find_map(built) {
            larger.truncate(at);
            self.tables = tables.pop();
            return Growth::Grown;
        }
        let is_due = |&(_, bytes): &(Order, usize)| bytes / BYTES_PER_MOVE <= self.tried;
        let Some(at) = larger.iter().position(is_due) else { return Growth::Unchanged };
        match cache.advance(&[larger[at].0]) {
            Availability::Ready(_) | Availability::Advanced => Growth::Building,
            Availability::Busy => Growth::Unchanged,
            Availability::Refused => {
                // Other searches may be holding the memory. Retry once `tried` has doubled.
                larger[at].1 = self.tried.saturating_mul(2 * BYTES_PER_MOVE);
                Growth::Unchanged
            }
        }
    }
}

/// Plans a set of tables for each tier that fits in `room` bytes, and returns them largest first. A
/// tier is skipped unless it is more than twice the size of the last one kept.
fn orders(graph: &Graph, metric: Metric, room: usize, cache: &TableCache) -> Vec<(Order, usize)> {
    let mut orders: Vec<(Order, usize)> = Vec::new();
    for table_bytes in TIERS {
        let allowances = [2, 1].map(|splits| Allowance { table_bytes, splits });
        let sized = |allowance| (allowance, Plan::new(graph, metric, allowance).bytes);
        let fitting = allowances.into_iter().map(sized).find(|&(_, bytes)| bytes <= room);
        let Some((allowance, bytes)) = fitting else { break };
        if bytes > 2 * orders.last().map_or(0, |&(_, before)| before) {
            let least_charge = cache.limit() / MOST_CACHED;
            orders.push((Order { shape: graph.shape, metric, allowance, least_charge }, bytes));
        }
    }
    orders.reverse();
    orders
}
