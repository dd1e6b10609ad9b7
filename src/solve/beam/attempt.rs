//! An attempt: one beam search of one width, run a few layers at a time until it reaches the goal
//! or is abandoned. It hides from the agenda which of the two kinds of beam is running.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cost::{Cost, Weights};
use super::learned::{LearnedBeam, Network};
use super::search::BeamSearch;
use crate::puzzle::{Canonical, Layout, Metric, Move, Run};
use crate::solve::peel::Peeling;
use crate::table::{TableCache, has_spare_memory};

/// The settings of an attempt.
#[derive(Clone, Copy)]
pub struct Plan {
    pub metric: Metric,
    pub width: usize,
    /// The length to beat. The attempt is abandoned when it has made this many moves.
    pub limit: usize,
}

pub struct Attempt {
    plan: Plan,
    beam: Beam,
}

#[expect(clippy::large_enum_variant, reason = "an attempt is always boxed")]
enum Beam {
    /// Ranks boards by a weighted sum. If the beam stalls, an outer line is solved by peeling, and
    /// a new beam starts on the rest.
    Weighted {
        search: BeamSearch,
        weights: Weights,
        peeling: Peeling,
        /// The length, in the plan's metric, of the moves made before `search` began.
        made: usize,
    },
    /// Ranks boards by a network. `turned` is the puzzle in the orientation used in training.
    Learned { search: LearnedBeam, turned: Canonical },
}

/// The result of running an attempt for one step.
pub enum AttemptState {
    Paused(Box<Attempt>),
    Solved(Vec<Move>),
    /// The attempt reached its limit, met a dead end, or ran out of memory.
    Abandoned,
}

impl Attempt {
    /// Starts a beam with a weighted cost on what `peeling` has left to solve. Returns `None` if
    /// there is not enough memory.
    pub fn weighted(peeling: Peeling, weights: Weights, plan: Plan) -> Option<Box<Attempt>> {
        let cost = Cost::new(peeling.rest(), &weights, &mut Pcg32::seed_from_u64(0));
        let search =
            BeamSearch::new(peeling.rest(), plan.metric, cost, plan.width, plan.limit).ok()?;
        let made = plan.metric.length(peeling.moves());
        let beam = Beam::Weighted { search, weights, peeling, made };
        has_spare_memory().then(|| Box::new(Attempt { plan, beam }))
    }

    /// Starts a beam that a network steers. Returns `None` if there is not enough memory.
    pub fn learned(layout: &Layout, network: Arc<Network>, plan: Plan) -> Option<Box<Attempt>> {
        let turned = Canonical::new(layout);
        let search =
            LearnedBeam::new(network, &turned.layout, plan.metric, plan.width, plan.limit).ok()?;
        has_spare_memory()
            .then(|| Box::new(Attempt { plan, beam: Beam::Learned { search, turned } }))
    }

    pub fn width(&self) -> usize {
        self.plan.width
    }

    /// Expands about `budget` nodes, in whole layers.
    pub fn run(mut self: Box<Self>, budget: usize, cache: &TableCache) -> AttemptState {
        let plan = self.plan;
        for _ in 0..budget.div_ceil(plan.width) {
            match &mut self.beam {
                Beam::Learned { search, turned } => {
                    if search.depth() >= plan.limit || search.is_exhausted() {
                        return AttemptState::Abandoned;
                    }
                    if let Some(runs) = search.advance() {
                        return AttemptState::Solved(
                            turned.original_moves(&Run::spelled_out(runs)),
                        );
                    }
                }
                Beam::Weighted { search, made, .. } => {
                    if *made + search.depth() >= plan.limit {
                        return AttemptState::Abandoned;
                    }
                    if let Some(runs) = search.advance() {
                        return self.after(runs, false, cache);
                    }
                    if search.has_stalled() {
                        let runs = search.runs_to_cheapest();
                        return self.after(runs, true, cache);
                    }
                }
            }
        }
        AttemptState::Paused(self)
    }

    /// Continues after a weighted beam has reached the goal or stalled, by playing its `runs`.
    /// After a stall it also peels off a line, and starts another beam unless a table can finish
    /// the rest.
    fn after(
        self: Box<Self>,
        runs: Vec<Run>,
        has_stalled: bool,
        cache: &TableCache,
    ) -> AttemptState {
        let Attempt { plan, beam: Beam::Weighted { search, weights, mut peeling, .. } } = *self
        else {
            return AttemptState::Abandoned;
        };
        drop(search);
        peeling.play(&Run::spelled_out(runs));
        if has_stalled {
            peeling.peel();
        }
        if !has_stalled || peeling.fits_a_table() {
            return AttemptState::Solved(peeling.finish(cache));
        }
        Attempt::weighted(peeling, weights, plan)
            .map_or(AttemptState::Abandoned, AttemptState::Paused)
    }
}
