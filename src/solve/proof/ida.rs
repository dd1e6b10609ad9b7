//! Iterative-deepening A* (IDA*), run a step at a time by any number of threads.
//!
//! Each iteration searches for a solution as long as the current lower bound. If there is none, the
//! bound rises and the next iteration begins. When [`TierPolicy`] provides larger tables, the
//! current iteration restarts on them.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex};

use super::bounded::{BoundedSearch, SearchEnd};
use super::heuristic::{Heuristic, Tier};
use super::tiers::{TierChange, TierPolicy};
use crate::lock::lock;
use crate::puzzle::{Cell, Layout, Metric, Move, Run, Symmetry};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;

/// The moves tried in one step: about half a millisecond's work. Longer steps would take the lock
/// less often, but react later to a time limit.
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

/// The proof of one puzzle, with its heuristic's type hidden. Any number of threads may step it at
/// once.
pub trait Proof: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Does one step of table building or of search, and records any progress in `best`.
    ///
    /// Returns `None` if there are no tables, and none are being built. Tables beyond the first
    /// tier are built only if `may_grow` is true.
    fn step(&self, best: &Incumbent, may_grow: bool) -> Option<Step>;

    /// Estimates how many more steps the current tables need to prove the best solution shortest.
    /// Returns `None` until there are tables.
    fn steps_left(&self, best: &Incumbent) -> Option<f64>;
}

/// IDA* on one puzzle, with the heuristic `H`.
pub struct IdaStar<H: Heuristic> {
    tiers: Arc<TierPolicy>,
    layout: Layout,
    /// The cells to which the first move may take the blank. See [`first_cells`].
    first_cells: Vec<Cell>,
    /// `None` until the first tables are ready.
    iteration: Mutex<Option<Iteration<H>>>,
}

/// One iteration of IDA*: the search for a solution of one length, on one set of tables.
struct Iteration<H: Heuristic> {
    heuristic: Arc<H>,
    tier: Tier,
    /// The length of the solutions that this iteration looks for.
    bound: usize,
    /// The parts of the search tree that no thread is working on.
    paused: Vec<BoundedSearch<H>>,
    /// How many parts threads have taken out of `paused` and are searching.
    running: usize,
    /// Whether a thread found `paused` empty. The next thread to pause then divides its part.
    wanted: bool,
    /// The moves tried since they were last reported to the [`TierPolicy`].
    tried: usize,
    /// The moves tried in this iteration, and how many it is expected to take.
    progress: Workload,
}

/// The size of an iteration, in moves tried.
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
            // Without tables the caller steps the tableless search, so count a step's worth of
            // moves towards the first tier.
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
        // The iterations after this one that are needed to raise the bound to the best length.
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

    /// Restarts the current iteration on a new tier's tables, unless another thread has already
    /// reached that tier.
    fn adopt(&self, tier: Tier, heuristic: H, best: &Incumbent) {
        let mut iteration = lock(&self.iteration);
        if iteration.as_ref().is_none_or(|iteration| iteration.tier < tier) {
            best.raise(heuristic.lower_bound());
            let before = iteration.as_ref().map_or(0.0, |iteration| iteration.progress.expected);
            *iteration = Some(self.iteration(tier, Arc::new(heuristic), best, before / GROWTH));
        }
    }

    /// Begins an iteration at the current lower bound. `expected` estimates how many moves it will
    /// try.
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
        // Allow four times the planned moves, since the estimate may be poor. After that, a trial
        // stops as soon as it has tried more moves than the best trial so far.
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

    /// Takes a paused part of the current iteration, and searches it for one step without holding
    /// the lock. The thread that exhausts the last part raises the lower bound and begins the next
    /// iteration.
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
        if let SearchEnd::Found(path) = &outcome {
            best.offer(self.moves_along(path));
            return Step::Working;
        }
        let Some(iteration) = guard.as_mut() else { return Step::Working };
        if (iteration.tier, iteration.bound) != identity {
            // Another thread restarted the iteration on larger tables, so this part is obsolete.
            return Step::Working;
        }
        iteration.running -= 1;
        iteration.tried += tried;
        iteration.progress.done += tried as f64;

        if matches!(outcome, SearchEnd::Paused) {
            if iteration.wanted {
                iteration.wanted = false;
                iteration.paused.extend(search.split_off());
            }
            iteration.paused.push(search);
        } else if iteration.running == 0 && iteration.paused.is_empty() {
            // The whole tree is exhausted, so no solution has this length.
            best.raise(iteration.bound + H::METRIC.least_difference());
            let expected = GROWTH * iteration.progress.done;
            let next = self.iteration(iteration.tier, iteration.heuristic.clone(), best, expected);
            *iteration = Iteration { tried: iteration.tried, ..next };
        }
        Step::Working
    }

    /// Converts the blank's successive cells into single moves.
    fn moves_along(&self, path: &[Cell]) -> Vec<Move> {
        let run = |cells: &[Cell]| Run::between(self.layout.size, cells[0], cells[1]);
        Run::spelled_out(path.windows(2).filter_map(run))
    }
}

/// Returns the cells to which the first move needs to take the blank.
///
/// If a puzzle is its own mirror image, the mirror image of a solution is a solution too. So of two
/// mirrored first moves, only the earlier in the order of [`Move`] is searched. The pruning in
/// `pruning.rs` prefers the same order, so together they still leave a shortest solution.
fn first_cells(layout: &Layout, metric: Metric) -> Vec<Cell> {
    let own: Vec<_> =
        Symmetry::all().filter(|&symmetry| layout.turned(symmetry) == *layout).collect();
    let is_earliest = |slide: Move| own.iter().all(|turn| turn.undo(slide) as u8 >= slide as u8);
    let runs = metric.legal(layout.size, layout.blank).filter(|run| is_earliest(run.direction));
    runs.map(|run| layout.after(&Run::spelled_out([run])).blank).collect()
}
