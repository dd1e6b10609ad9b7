//! The search for an ordinary puzzle: distinct tiles on a full rectangle, and one exact goal.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::beam::AnytimeBeam;
use super::beam::learned::has_network;
use super::incumbent::Incumbent;
use super::joined::JoinedSearch;
use super::peel::Peeling;
use super::proof::{self, Proof, TierPolicy};
use super::schedule::{Outlook, Schedule, Shares};
use super::tableless::Tableless;
use super::{Prover, Solution, Step, Strategy, complete};
use crate::puzzle::Move;
use crate::puzzle::{Canonical, Layout, Metric};

/// Its methods are documented on [`Search`](super::Search).
pub struct OrdinarySearch {
    canonical: Canonical,
    best: Incumbent,
    /// None where a complete table gave the answer.
    work: Option<Box<Work>>,
}

/// The beam shortens the solution, while a prover raises the lower bound to meet it.
struct Work {
    tiers: Arc<TierPolicy>,
    beam: AnytimeBeam,
    /// None where the board is too large for tables.
    proof: Option<Box<dyn Proof>>,
    /// Proves in place of the tables while there are none.
    tableless: Mutex<Tableless>,
    proof_is_likely: bool,
    metric: Metric,
    schedule: Schedule,
    /// Helps a search in taps on a board that is too large for a proof to be expected.
    joined: Option<JoinedSearch>,
}

impl OrdinarySearch {
    pub(super) fn new(
        layout: &Layout,
        metric: Metric,
        lower_bound: usize,
        tiers: &Arc<TierPolicy>,
    ) -> OrdinarySearch {
        let canonical = Canonical::new(layout);
        let (layout, strategy) = (&canonical.layout, Strategy::new(layout.size, metric));
        if strategy.prover == Prover::CompleteTable {
            let moves = match metric {
                Metric::Single => complete::walk_canonical(layout, &tiers.cache),
                Metric::Multi => complete::walk_by_runs(layout, &tiers.cache),
            };
            return OrdinarySearch {
                best: Incumbent::new(Solution::shortest(moves, metric)),
                canonical,
                work: None,
            };
        }
        let tableless = Tableless::new(layout.clone(), metric, lower_bound);
        let first = Peeling::new(layout).finish(&tiers.cache);
        let best = Incumbent::new(Solution::new(first, metric, tableless.lower_bound()));
        // Where a network steers the beam in taps, it does not lose its way.
        let needs_help = metric == Metric::Multi
            && !strategy.proof_is_likely
            && !has_network(layout.size, metric);
        let work = Work {
            joined: needs_help.then(|| {
                JoinedSearch::new(OrdinarySearch::without_tables(layout, best.solution(), tiers))
            }),
            tiers: tiers.clone(),
            beam: AnytimeBeam::new(layout.clone(), metric),
            proof: proof::start(tiers, layout, metric),
            tableless: Mutex::new(tableless),
            proof_is_likely: strategy.proof_is_likely,
            metric,
            schedule: Schedule::default(),
        };
        OrdinarySearch { canonical, best, work: Some(Box::new(work)) }
    }

    /// Starts a search in single moves from a first answer. It leaves the tables to another search.
    fn without_tables(layout: &Layout, first: Solution, tiers: &Arc<TierPolicy>) -> OrdinarySearch {
        let metric = Metric::Single;
        let canonical = Canonical::unturned(layout);
        let tableless = Tableless::new(layout.clone(), metric, 0);
        let best =
            Incumbent::new(Solution::new(first.moves().to_vec(), metric, tableless.lower_bound()));
        let work = Work {
            tiers: tiers.clone(),
            beam: AnytimeBeam::new(layout.clone(), metric),
            proof: None,
            tableless: Mutex::new(tableless),
            proof_is_likely: false,
            metric,
            schedule: Schedule::default(),
            joined: None,
        };
        OrdinarySearch { canonical, best, work: Some(Box::new(work)) }
    }

    pub fn step(&self) -> Step {
        match &self.work {
            Some(work) if !self.best.is_proven() => work.step(&self.best),
            _ => Step::Finished,
        }
    }

    pub fn plan_for(&self, time: Duration) {
        self.work.iter().for_each(|work| work.schedule.plan_for(time));
    }

    pub fn set_elapsed(&self, time: Duration) {
        self.work.iter().for_each(|work| work.schedule.set_elapsed(time));
    }

    pub fn offer(&self, moves: &[Move]) -> bool {
        self.canonical.turned_solution(moves).map(|moves| self.best.offer(moves)).is_some()
    }

    /// Returns the lower bound and the solution's length, without copying its moves.
    pub fn bounds(&self) -> (usize, usize) {
        (self.best.lower_bound(), self.best.length())
    }

    pub fn solution(&self) -> Solution {
        let best = self.best.solution();
        Solution::new(self.canonical.original_moves(best.moves()), best.metric(), best.lower_bound)
    }
}

impl Work {
    fn step(&self, best: &Incumbent) -> Step {
        if self.joined.as_ref().is_some_and(|joined| joined.step(best)) {
            return Step::Working;
        }
        let shares = self.schedule.shares(&self.outlook(best));
        let worked = match self.schedule.is_beams_turn(shares) {
            true => self.shorten(best, shares) || self.prove(best, shares),
            false => self.prove(best, shares) || self.shorten(best, shares),
        };
        if worked { Step::Working } else { Step::Waiting }
    }

    fn outlook(&self, best: &Incumbent) -> Outlook {
        let in_runs = self.metric == Metric::Multi;
        let is_near = in_runs && self.proof.is_some() && best.length() <= proof::RUNS_IN_REACH;
        if self.proof_is_likely || is_near {
            return Outlook::Likely { in_runs };
        }
        match self.proof.as_ref().and_then(|proof| proof.steps_left(best)) {
            Some(steps) => Outlook::Estimated(steps),
            None => Outlook::Gap { moves: best.gap(), has_tables_to_come: self.proof.is_some() },
        }
    }

    /// Whether tables have the first claim on memory, and may grow. That takes seconds on a large
    /// board, so there it needs a long search and a fair chance of a proof.
    fn tables_may_grow(&self, shares: Shares) -> bool {
        self.proof_is_likely
            || self.proof.is_some() && self.schedule.is_long() && shares != Shares::MOSTLY_BEAM
    }

    fn shorten(&self, best: &Incumbent, shares: Shares) -> bool {
        let steps = self.beam.step(best, &self.tiers.cache, self.tables_may_grow(shares));
        steps.map(|steps| self.schedule.count_beam(steps, shares)).is_some()
    }

    fn prove(&self, best: &Incumbent, shares: Shares) -> bool {
        let may_grow = self.tables_may_grow(shares);
        let worked = match self.proof.as_ref().and_then(|proof| proof.step(best, may_grow)) {
            Some(step) => step == Step::Working,
            None => self.tableless.try_lock().map(|mut search| search.step(best)).is_ok(),
        };
        if worked {
            self.schedule.count_prover(shares);
        }
        worked
    }
}
