//! The search for an ordinary puzzle: distinct tiles on a full rectangle, and one exact goal.
//!
//! A board of up to 10 cells is answered from a complete table. A larger board gets a first
//! solution by peeling, and then each step goes to the beam or to a prover, as the [`Schedule`]
//! decides. All of them work on the [`Canonical`] orientation of the puzzle.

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

/// A search on an ordinary puzzle. Its methods are documented on [`Search`](super::Search).
pub struct OrdinarySearch {
    canonical: Canonical,
    best: Incumbent,
    /// `None` if a complete table gave the answer.
    work: Option<Box<Work>>,
}

/// The beam shortens the solution, while a prover raises the lower bound to meet it.
struct Work {
    tiers: Arc<TierPolicy>,
    beam: AnytimeBeam,
    /// IDA* on pattern databases, or `None` if there are none for this size and metric.
    proof: Option<Box<dyn Proof>>,
    /// The prover that is used while there are no tables. Only one thread at a time can step it.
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
        // A beam in taps that is steered by a network does well enough without help.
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

    /// Starts the search in single moves for a [`JoinedSearch`], from the solution `first`. It
    /// builds no pattern databases. `layout` must be canonical already.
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
        if let Some(work) = &self.work {
            work.schedule.plan_for(time);
        }
    }

    pub fn set_elapsed(&self, time: Duration) {
        if let Some(work) = &self.work {
            work.schedule.set_elapsed(time);
        }
    }

    pub fn offer(&self, moves: &[Move]) -> bool {
        let Some(turned) = self.canonical.turned_solution(moves) else { return false };
        self.best.offer(turned);
        true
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
    /// Steps the beam or the prover, whichever has its turn. If that has no work, steps the other.
    fn step(&self, best: &Incumbent) -> Step {
        if self.joined.as_ref().is_some_and(|joined| joined.step(best)) {
            return Step::Working;
        }
        let shares = self.schedule.shares(&self.outlook(best));
        let beam_first = self.schedule.is_beams_turn(shares);
        if beam_first && self.shorten(best, shares) {
            return Step::Working;
        }
        if self.prove(best, shares) {
            return Step::Working;
        }
        if !beam_first && self.shorten(best, shares) {
            return Step::Working;
        }
        Step::Waiting
    }

    /// Judges the chance of a proof, for the schedule.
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

    /// Whether larger tables may be built, and take priority over the beam for memory. On a large
    /// board a build takes seconds, so it needs a long search and a fair chance of a proof.
    fn tables_may_grow(&self, shares: Shares) -> bool {
        if self.proof_is_likely {
            return true;
        }
        self.proof.is_some() && self.schedule.is_long() && shares != Shares::MOSTLY_BEAM
    }

    /// Steps the beam, and returns whether it did any work.
    fn shorten(&self, best: &Incumbent, shares: Shares) -> bool {
        let tables_first = self.tables_may_grow(shares);
        let Some(steps) = self.beam.step(best, &self.tiers.cache, tables_first) else {
            return false;
        };
        self.schedule.count_beam(steps, shares);
        true
    }

    /// Steps the prover with tables, or else the tableless prover. Returns whether it did any work.
    fn prove(&self, best: &Incumbent, shares: Shares) -> bool {
        let may_grow = self.tables_may_grow(shares);
        let worked = match self.proof.as_ref().and_then(|proof| proof.step(best, may_grow)) {
            Some(step) => step == Step::Working,
            None => match self.tableless.try_lock() {
                Ok(mut search) => {
                    search.step(best);
                    true
                }
                Err(_) => false,
            },
        };
        if worked {
            self.schedule.count_prover(shares);
        }
        worked
    }
}
