//! IDA* on tables, which proves the shortest solution of a board of 11 to 25 cells.
//! `docs/search.md` explains the method.

mod additive;
mod bounded;
mod coloured;
mod heuristic;
mod ida;
mod tiers;
mod two_colour;

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use additive::{LargeAdditive, SmallAdditive};
use coloured::Coloured;
use ida::IdaStar;
pub use tiers::TierPolicy;
use two_colour::TwoColour;

use super::Step;
use super::incumbent::Incumbent;
use crate::puzzle::{Layout, Metric};
use crate::table::pattern;
use crate::table::two_colour::{CELLS, SIDE};

/// Up to here there are tables in both metrics, and a proof is likely.
pub const SMALL_CELLS: usize = crate::table::coloured::MAX_CELLS;

/// A 5x5 with a solution of this many runs can usually be proven in seconds. A higher number would
/// take time from the beam on boards where it may still find a shorter solution.
pub const RUNS_IN_REACH: usize = 30;

/// The proof of one puzzle. Any number of threads may step it at once.
pub trait Proof: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Gives `None` while it has no tables. Only with `may_grow` does it build beyond its first.
    fn step(&self, best: &Incumbent, may_grow: bool) -> Option<Step>;

    /// About how many more steps the present tables need to prove the best solution shortest.
    /// Gives `None` while it has no tables.
    fn steps_left(&self, best: &Incumbent) -> Option<f64>;
}

/// Gives `None` for a board that is too large for tables.
pub fn start(tiers: &Arc<TierPolicy>, layout: &Layout, metric: Metric) -> Option<Box<dyn Proof>> {
    let (tiers, layout) = (tiers.clone(), layout.clone());
    Some(match (metric, layout.size.cells()) {
        (Metric::Multi, ..=SMALL_CELLS) => Box::new(IdaStar::<Coloured>::new(tiers, layout)),
        (Metric::Multi, CELLS) if layout.size.width() == SIDE => {
            Box::new(IdaStar::<TwoColour>::new(tiers, layout))
        }
        (Metric::Single, ..=SMALL_CELLS) => Box::new(IdaStar::<SmallAdditive>::new(tiers, layout)),
        (Metric::Single, ..=pattern::MAX_CELLS) => {
            Box::new(IdaStar::<LargeAdditive>::new(tiers, layout))
        }
        _ => return None,
    })
}
