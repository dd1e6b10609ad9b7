//! IDA* on additive pattern databases, which proves the shortest solution of a board of 11 to 16 cells.
//! `docs/search.md` explains the method.

mod bounded;
mod heuristic;
mod pruning;
mod splits;
mod tiers;

use std::sync::{Arc, Mutex};

use bounded::{BoundedSearch, Outcome};
use heuristic::Heuristic;
use tiers::TierChange;
pub use tiers::TierPolicy;

use super::Step;
use super::incumbent::Incumbent;
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Symmetry};

/// About half a millisecond's work.
const MOVES_PER_STEP: usize = 50_000;

/// The IDA* of one puzzle. Any number of threads may step it at once.
pub struct Proof {
    tiers: Arc<TierPolicy>,
    layout: Layout,
    first_tiles: Vec<Cell>,
    iteration: Mutex<Option<Iteration>>,
}

/// One iteration of IDA*: the search for a solution of one length, on one set of tables.
struct Iteration {
    heuristic: Arc<Heuristic>,
    bound: usize,
    paused: Vec<BoundedSearch>,
    running: usize,
    /// Whether a thread has found no search to take.
    wanted: bool,
    /// Moves tried since the tier policy was last told.
    tried: usize,
}

impl Proof {
    pub fn new(tiers: Arc<TierPolicy>, layout: Layout) -> Proof {
        Proof { tiers, first_tiles: first_tiles(&layout), layout, iteration: Mutex::default() }
    }

    /// Gives `None` while there is no memory for even the smallest tables.
    pub fn step(&self, best: &Incumbent) -> Option<Step> {
        let effort = lock(&self.iteration)
            .as_mut()
            .map(|iteration| (iteration.heuristic.tier, std::mem::take(&mut iteration.tried)));
        let change = match effort {
            None => self.tiers.start(&self.layout),
            Some((tier, tried)) => self.tiers.upgrade(&self.layout, tier, tried),
        };
        match change {
            TierChange::Building => return Some(Step::Working),
            TierChange::Reached(heuristic) => self.adopt(heuristic, best),
            TierChange::Refused if effort.is_none() => return None,
            TierChange::Refused | TierChange::Stay => {}
        }
        Some(self.search(best))
    }

    /// Starts the present length again, on larger tables.
    fn adopt(&self, heuristic: Heuristic, best: &Incumbent) {
        let mut iteration = lock(&self.iteration);
        if iteration.as_ref().is_none_or(|iteration| iteration.heuristic.tier < heuristic.tier) {
            best.raise(heuristic.lower_bound());
            *iteration = Some(self.iteration(Arc::new(heuristic), best));
        }
    }

    fn iteration(&self, heuristic: Arc<Heuristic>, best: &Incumbent) -> Iteration {
        let bound = best.lower_bound();
        let paused = vec![BoundedSearch::new(heuristic.clone(), bound, &self.first_tiles)];
        Iteration { heuristic, bound, paused, running: 0, wanted: false, tried: 0 }
    }

    fn search(&self, best: &Incumbent) -> Step {
        let mut guard = lock(&self.iteration);
        let Some(iteration) = guard.as_mut() else { return Step::Waiting };
        let Some(mut search) = iteration.paused.pop() else {
            iteration.wanted = true;
            return Step::Waiting;
        };
        iteration.running += 1;
        let identity = (iteration.heuristic.tier, iteration.bound);
        drop(guard);

        let (outcome, tried) = search.run(MOVES_PER_STEP);

        let mut guard = lock(&self.iteration);
        let current = guard
            .as_mut()
            .filter(|iteration| (iteration.heuristic.tier, iteration.bound) == identity);
        match (outcome, current) {
            (Outcome::Found(moves), _) => best.offer(moves),
            (_, None) => {}
            (outcome, Some(iteration)) => {
                (iteration.running, iteration.tried) =
                    (iteration.running - 1, iteration.tried + tried);
                if matches!(outcome, Outcome::Paused) {
                    iteration.paused.extend(
                        std::mem::take(&mut iteration.wanted).then(|| search.split_off()).flatten(),
                    );
                    iteration.paused.push(search);
                } else if iteration.running == 0 && iteration.paused.is_empty() {
                    // All solutions' lengths have one parity.
                    best.raise(iteration.bound + 2);
                    *iteration = Iteration {
                        tried: iteration.tried,
                        ..self.iteration(iteration.heuristic.clone(), best)
                    };
                }
            }
        }
        Step::Working
    }
}

/// The tiles that need trying as the first to move. If the board is its own mirror image, so are
/// its solutions, and of two mirrored moves only the earlier is kept, as the pruning would.
fn first_tiles(layout: &Layout) -> Vec<Cell> {
    let own: Vec<_> =
        Symmetry::all().filter(|&symmetry| layout.turned(symmetry) == *layout).collect();
    let moves = layout.size.moves(layout.blank);
    let kept = moves.filter(|&(slide, _)| own.iter().all(|s| s.undo(slide) as u8 >= slide as u8));
    kept.map(|(_, tile)| tile).collect()
}
