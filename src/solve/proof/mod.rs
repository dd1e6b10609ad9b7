//! Proves a solution shortest with IDA* on pattern databases, for boards of 11 to 25 cells.
//!
//! - `ida` runs the iterations and shares them among threads. `bounded` is the depth-first search
//!   within one iteration.
//! - `heuristic` is the trait that those two search with. It has three implementations, all
//!   admissible: `additive` for single moves, `coloured` for taps on up to 16 cells, and
//!   `two_colour` for taps on 5x5.
//! - `tiers` decides when larger tables are worth building.
//! - `pruning` skips duplicate move sequences.
//!
//! The tables themselves are built in `crate::table`. `docs/design/search.md` explains the method.

mod additive;
mod bounded;
mod coloured;
mod heuristic;
mod ida;
mod pruning;
mod tiers;
mod two_colour;

use std::sync::Arc;

use additive::{LargeAdditive, SmallAdditive};
use coloured::Coloured;
pub use heuristic::SMALL_CELLS;
use ida::IdaStar;
pub use ida::Proof;
pub use tiers::TierPolicy;
use two_colour::TwoColour;

use crate::puzzle::{Layout, Metric, Size};
use crate::table::pattern;
use crate::table::two_colour::SIDE;

/// Once a 5x5 has a solution of at most this many taps, the prover gets most of the time, because
/// it can usually finish in seconds. A higher number would take time from the beam on boards where
/// the beam may still find a shorter solution.
pub const RUNS_IN_REACH: usize = 30;

/// The kinds of pattern database.
enum Family {
    SmallAdditive,
    LargeAdditive,
    Coloured,
    TwoColour,
}

/// Chooses the pattern databases for a size and a metric, if there are any.
fn family_for(size: Size, metric: Metric) -> Option<Family> {
    match (metric, size.cells()) {
        (Metric::Single, ..=SMALL_CELLS) => Some(Family::SmallAdditive),
        (Metric::Single, ..=pattern::MAX_CELLS) => Some(Family::LargeAdditive),
        (Metric::Multi, ..=SMALL_CELLS) => Some(Family::Coloured),
        (Metric::Multi, _) if size.width() == SIDE && size.height() == SIDE => {
            Some(Family::TwoColour)
        }
        _ => None,
    }
}

/// Whether there are pattern databases for this size and metric.
pub fn has_tables(size: Size, metric: Metric) -> bool {
    family_for(size, metric).is_some()
}

/// Starts the proof of a puzzle. Returns `None` if there are no pattern databases for it.
pub fn start(tiers: &Arc<TierPolicy>, layout: &Layout, metric: Metric) -> Option<Box<dyn Proof>> {
    let (tiers, layout) = (tiers.clone(), layout.clone());
    Some(match family_for(layout.size, metric)? {
        Family::SmallAdditive => Box::new(IdaStar::<SmallAdditive>::new(tiers, layout)),
        Family::LargeAdditive => Box::new(IdaStar::<LargeAdditive>::new(tiers, layout)),
        Family::Coloured => Box::new(IdaStar::<Coloured>::new(tiers, layout)),
        Family::TwoColour => Box::new(IdaStar::<TwoColour>::new(tiers, layout)),
    })
}
