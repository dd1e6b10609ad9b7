use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::beam::AnytimeBeam;
use super::incumbent::Incumbent;
use super::peel::Peeling;
use super::proof::{Proof, TierPolicy};
use super::tableless::Tableless;
use super::{Prover, Solution, Step, Strategy, complete};
use crate::puzzle::{Canonical, Layout, Metric, Move};

/// The work on one puzzle. The caller owns the clock: it steps for as long as it likes, from any
/// number of threads at once, and may take the best solution at any time.
pub struct Search {
    canonical: Canonical,
    best: Incumbent,
    /// None where a complete table gave the answer.
    work: Option<Box<Work>>,
}

/// The beam shortens the solution, while a prover raises the lower bound to meet it.
struct Work {
    tiers: Arc<TierPolicy>,
    beam: Mutex<AnytimeBeam>,
    /// None where the strategy has no tables.
    proof: Option<Proof>,
    /// Proves in place of the tables where there are none, or no memory for them.
    tableless: Mutex<Tableless>,
    steps: AtomicUsize,
}

/// Without tables, a proof is in reach only when the bound is within this many moves of the solution.
const NARROW_GAP: usize = 10;

/// The side that is less likely to help gets one step in this many.
const MINORITY_SHARE: usize = 24;

/// A proof in runs takes seconds, so the beam has every other one of this many steps, which bring it
/// within about a run of the shortest.
const OPENING_STEPS_IN_RUNS: usize = 200;

impl Search {
    pub(super) fn new(
        layout: &Layout,
        metric: Metric,
        lower_bound: usize,
        tiers: &Arc<TierPolicy>,
    ) -> Search {
        let canonical = Canonical::new(layout);
        let (layout, prover) = (&canonical.layout, Strategy::for_size(layout.size).prover);
        if prover == Prover::CompleteTable {
            let moves = match metric {
                Metric::Single => complete::walk_canonical(layout, &tiers.cache),
                Metric::Multi => complete::walk_by_runs(layout, &tiers.cache),
            };
            return Search {
                best: Incumbent::new(Solution::shortest(moves, metric)),
                canonical,
                work: None,
            };
        }
        let tableless = Tableless::new(layout.clone(), metric, lower_bound);
        let first = Peeling::new(layout).finish(&tiers.cache);
        let best = Incumbent::new(Solution::new(first, metric, tableless.lower_bound()));
        let work = Work {
            tiers: tiers.clone(),
            beam: Mutex::new(AnytimeBeam::new(layout.clone(), metric)),
            proof: (prover == Prover::PatternDatabases)
                .then(|| Proof::new(tiers.clone(), layout.clone(), metric)),
            tableless: Mutex::new(tableless),
            steps: AtomicUsize::new(0),
        };
        Search { canonical, best, work: Some(Box::new(work)) }
    }

    /// Works for a moment: usually under a millisecond, and at most a few dozen.
    pub fn step(&self) -> Step {
        match &self.work {
            Some(work) if !self.best.is_proven() => work.step(&self.best),
            _ => Step::Finished,
        }
    }

    /// Gives the search a solution that is known already, to improve on. No later answer is longer.
    /// Returns whether the moves solve the puzzle; if not, they are ignored.
    pub fn offer(&self, moves: &[Move]) -> bool {
        self.canonical.turned_solution(moves).map(|moves| self.best.offer(moves)).is_some()
    }

    /// The best solution so far. Later ones are never longer, nor their lower bounds lower.
    pub fn solution(&self) -> Solution {
        let best = self.best.solution();
        Solution::new(self.canonical.original_moves(best.moves()), best.metric(), best.lower_bound)
    }
}

impl Work {
    fn step(&self, best: &Incumbent) -> Step {
        let step = self.steps.fetch_add(1, Relaxed);
        let beams_turn = match self.proof {
            Some(Proof::Multi(_)) if step < OPENING_STEPS_IN_RUNS => step % 2 == 1,
            Some(_) => step % MINORITY_SHARE == MINORITY_SHARE / 2,
            None if step < MINORITY_SHARE || best.length() <= best.lower_bound() + NARROW_GAP => {
                step % 2 == 1
            }
            None => !step.is_multiple_of(MINORITY_SHARE),
        };
        let worked = match beams_turn {
            true => self.shorten(best) || self.prove(best),
            false => self.prove(best) || self.shorten(best),
        };
        if worked { Step::Working } else { Step::Waiting }
    }

    fn shorten(&self, best: &Incumbent) -> bool {
        self.beam.try_lock().map(|mut beam| beam.step(best, &self.tiers.cache)).is_ok()
    }

    fn prove(&self, best: &Incumbent) -> bool {
        match self.proof.as_ref().and_then(|proof| proof.step(best)) {
            Some(step) => step == Step::Working,
            None => self.tableless.try_lock().map(|mut search| search.step(best)).is_ok(),
        }
    }
}
