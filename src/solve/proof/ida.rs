//! The iterations of IDA*, which threads share, on tables that grow as the search goes on.

use std::sync::{Arc, Mutex};

use super::bounded::{BoundedSearch, Outcome};
use super::heuristic::Heuristic;
use super::tiers::{Tier, TierChange, TierPolicy};
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Move, Run, Symmetry};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;

/// About half a millisecond's work.
const MOVES_PER_STEP: usize = 50_000;

pub struct IdaStar<H: Heuristic> {
    tiers: Arc<TierPolicy>,
    layout: Layout,
    first_cells: Vec<Cell>,
    iteration: Mutex<Option<Iteration<H>>>,
}

/// One iteration of IDA*: the search for a solution of one length, on one set of tables.
struct Iteration<H: Heuristic> {
    heuristic: Arc<H>,
    tier: Tier,
    bound: usize,
    paused: Vec<BoundedSearch<H>>,
    running: usize,
    /// Whether a thread has found no search to take.
    wanted: bool,
    /// Moves tried since the tier policy was last told.
    tried: usize,
}

impl<H: Heuristic> IdaStar<H> {
    pub fn new(tiers: Arc<TierPolicy>, layout: Layout) -> Self {
        let first_cells = first_cells(&layout, H::METRIC);
        IdaStar { tiers, first_cells, layout, iteration: Mutex::default() }
    }

    /// Gives `None` while there is no memory for even the smallest tables.
    pub fn step(&self, best: &Incumbent) -> Option<Step> {
        let effort = lock(&self.iteration)
            .as_mut()
            .map(|iteration| (iteration.tier, std::mem::take(&mut iteration.tried)));
        let change = match effort {
            None => self.tiers.start(&self.layout),
            Some((tier, tried)) => self.tiers.upgrade(&self.layout, tier, tried),
        };
        match change {
            TierChange::Building => return Some(Step::Working),
            TierChange::Reached(tier, heuristic) => self.adopt(tier, heuristic, best),
            TierChange::Refused if effort.is_none() => return None,
            TierChange::Refused | TierChange::Stay => {}
        }
        Some(self.search(best))
    }

    /// Starts the present length again, on larger tables.
    fn adopt(&self, tier: Tier, heuristic: H, best: &Incumbent) {
        let mut iteration = lock(&self.iteration);
        if iteration.as_ref().is_none_or(|iteration| iteration.tier < tier) {
            best.raise(heuristic.lower_bound());
            *iteration = Some(self.iteration(tier, Arc::new(heuristic), best));
        }
    }

    fn iteration(&self, tier: Tier, heuristic: Arc<H>, best: &Incumbent) -> Iteration<H> {
        let bound = best.lower_bound();
        let search = |root| BoundedSearch::new(heuristic.clone(), root, bound, &self.first_cells);
        let paused = heuristic.roots(bound).into_iter().map(search).collect();
        Iteration { heuristic, tier, bound, paused, running: 0, wanted: false, tried: 0 }
    }

    fn search(&self, best: &Incumbent) -> Step {
        let mut guard = lock(&self.iteration);
        let Some(iteration) = guard.as_mut() else { return Step::Waiting };
        let Some(mut search) = iteration.paused.pop() else {
            iteration.wanted = true;
            return Step::Waiting;
        };
        iteration.running += 1;
        let identity = (iteration.tier, iteration.bound);
        drop(guard);

        let (outcome, tried) = search.run(MOVES_PER_STEP);

        let mut guard = lock(&self.iteration);
        let current =
            guard.as_mut().filter(|iteration| (iteration.tier, iteration.bound) == identity);
        match (outcome, current) {
            (Outcome::Found(path), _) => best.offer(self.moves_along(&path)),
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
                    best.raise(iteration.bound + H::METRIC.least_difference());
                    *iteration = Iteration {
                        tried: iteration.tried,
                        ..self.iteration(iteration.tier, iteration.heuristic.clone(), best)
                    };
                }
            }
        }
        Step::Working
    }

    fn moves_along(&self, path: &[Cell]) -> Vec<Move> {
        let run = |cells: &[Cell]| Run::between(self.layout.size, cells[0], cells[1]);
        Run::spelled_out(path.windows(2).filter_map(run))
    }
}

/// The cells to which the blank need go first. If the board is its own mirror image, so are
/// its solutions, and of two mirrored moves only the earlier is kept, as the pruning would.
fn first_cells(layout: &Layout, metric: Metric) -> Vec<Cell> {
    let own: Vec<_> =
        Symmetry::all().filter(|&symmetry| layout.turned(symmetry) == *layout).collect();
    let is_earliest = |slide: Move| own.iter().all(|turn| turn.undo(slide) as u8 >= slide as u8);
    let runs = metric.legal(layout.size, layout.blank).filter(|run| is_earliest(run.direction));
    runs.map(|run| layout.after(&Run::spelled_out([run])).blank).collect()
}
