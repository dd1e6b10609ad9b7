//! The iterations of IDA*, which threads share, on tables that grow as the search goes on.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex};

use super::bounded::{BoundedSearch, SearchEnd};
use super::heuristic::{Heuristic, Tier};
use super::tiers::{TierChange, TierPolicy};
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Move, Run, Symmetry};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;

/// About half a millisecond's work.
const MOVES_PER_STEP: usize = 50_000;

/// An iteration tries about this many times the moves of the one before. The next tier of tables
/// saves about as much.
const GROWTH: f64 = 6.5;

/// Before an iteration of this many moves, trial searches choose among a heuristic's alternatives.
/// For a shorter iteration the trials would be too small to tell them apart.
const MOVES_WORTH_TRIALS: f64 = 2e6;

/// A trial is at least this many iterations shallower than the real one, so that it costs little.
const TRIAL_ITERATIONS_BACK: usize = 3;

/// A trial is made shallower still until it should take no more moves than this. All the trials
/// run within one step.
const MOVES_PER_TRIAL: f64 = 100_000.0;

/// The proof of one puzzle. Any number of threads may step it at once.
pub trait Proof: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Gives `None` while it has no tables. Only with `may_grow` does it build beyond its first.
    fn step(&self, best: &Incumbent, may_grow: bool) -> Option<Step>;

    /// About how many more steps the present tables need to prove the best solution shortest.
    /// Gives `None` while it has no tables.
    fn steps_left(&self, best: &Incumbent) -> Option<f64>;
}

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
    /// The moves tried in this iteration, and how many it is expected to take.
    progress: Workload,
}

#[derive(Clone, Copy, Default)]
struct Workload {
    done: f64,
    expected: f64,
}

impl<H: Heuristic> Proof for IdaStar<H> {
    fn step(&self, best: &Incumbent, may_grow: bool) -> Option<Step> {
        let effort = lock(&self.iteration)
            .as_mut()
            .map(|iteration| (iteration.tier, std::mem::take(&mut iteration.tried)));
        let change = match effort {
            // Until the first tables are due, the search without any does the work that counts.
            None => self.tiers.start(&self.layout, MOVES_PER_STEP),
            Some((tier, tried)) => self.tiers.work_towards(&self.layout, tier + 1, tried, may_grow),
        };
        match change {
            TierChange::Building => return Some(Step::Working),
            TierChange::Reached(tier, heuristic) => self.adopt(tier, heuristic, best),
            TierChange::Stay if effort.is_none() => return None,
            TierChange::Stay | TierChange::Busy => {}
        }
        Some(self.search(best))
    }

    fn steps_left(&self, best: &Incumbent) -> Option<f64> {
        let (bound, Workload { done, expected }) = lock(&self.iteration)
            .as_ref()
            .map(|iteration| (iteration.bound, iteration.progress))?;
        let later =
            (best.length().saturating_sub(bound) / H::METRIC.least_difference()).saturating_sub(1);
        // All iterations together take this many times as long as the present one.
        let factor = (0..later).fold(1.0, |factor, _| 1.0 + GROWTH * factor);
        Some((expected.max(done) * factor - done) / MOVES_PER_STEP as f64)
    }
}

impl<H: Heuristic> IdaStar<H> {
    pub fn new(tiers: Arc<TierPolicy>, layout: Layout) -> Self {
        let first_cells = first_cells(&layout, H::METRIC);
        IdaStar { tiers, first_cells, layout, iteration: Mutex::default() }
    }

    /// Starts the present length again, on larger tables.
    fn adopt(&self, tier: Tier, heuristic: H, best: &Incumbent) {
        let mut iteration = lock(&self.iteration);
        if iteration.as_ref().is_none_or(|iteration| iteration.tier < tier) {
            best.raise(heuristic.lower_bound());
            let before = iteration.as_ref().map_or(0.0, |iteration| iteration.progress.expected);
            *iteration = Some(self.iteration(tier, Arc::new(heuristic), best, before / GROWTH));
        }
    }

    fn iteration(
        &self,
        tier: Tier,
        heuristic: Arc<H>,
        best: &Incumbent,
        expected: f64,
    ) -> Iteration<H> {
        let bound = best.lower_bound();
        let heuristic = self.best_alternative(&heuristic, bound, expected).unwrap_or(heuristic);
        let search = |root| BoundedSearch::new(heuristic.clone(), root, bound, &self.first_cells);
        let paused = heuristic.roots(bound).into_iter().map(search).collect();
        let progress = Workload { done: 0.0, expected };
        Iteration { heuristic, tier, bound, paused, running: 0, wanted: false, tried: 0, progress }
    }

    /// Returns the alternative that tries the fewest moves in a shallower iteration, or `None` if
    /// there is no choice, or the iteration of `expected` moves is too short to be worth one.
    fn best_alternative(&self, heuristic: &H, bound: usize, expected: f64) -> Option<Arc<H>> {
        if expected < MOVES_WORTH_TRIALS {
            return None;
        }
        let mut back = TRIAL_ITERATIONS_BACK;
        while expected / GROWTH.powi(back as i32) > MOVES_PER_TRIAL {
            back += 1;
        }
        let bound = bound.checked_sub(back * H::METRIC.least_difference())?;
        if bound < heuristic.lower_bound().max(1) {
            return None;
        }
        // The limit allows for a poor estimate. Later trials stop once they have lost.
        let (mut fewest, mut winner) = (4 * MOVES_PER_TRIAL as usize, None);
        for alternative in heuristic.alternatives().into_iter().map(Arc::new) {
            let mut tried = 0;
            for root in alternative.roots(bound) {
                let mut trial =
                    BoundedSearch::new(alternative.clone(), root, bound, &self.first_cells);
                tried += trial.run(fewest).1;
            }
            if tried < fewest {
                (fewest, winner) = (tried, Some(alternative));
            }
        }
        winner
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
            (SearchEnd::Found(path), _) => best.offer(self.moves_along(&path)),
            (_, None) => {}
            (outcome, Some(iteration)) => {
                (iteration.running, iteration.tried) =
                    (iteration.running - 1, iteration.tried + tried);
                iteration.progress.done += tried as f64;
                if matches!(outcome, SearchEnd::Paused) {
                    iteration.paused.extend(
                        std::mem::take(&mut iteration.wanted).then(|| search.split_off()).flatten(),
                    );
                    iteration.paused.push(search);
                } else if iteration.running == 0 && iteration.paused.is_empty() {
                    best.raise(iteration.bound + H::METRIC.least_difference());
                    let expected = GROWTH * iteration.progress.done;
                    *iteration = Iteration {
                        tried: iteration.tried,
                        ..self.iteration(
                            iteration.tier,
                            iteration.heuristic.clone(),
                            best,
                            expected,
                        )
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
