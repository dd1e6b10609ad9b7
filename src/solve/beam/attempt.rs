//! One beam search on one puzzle, run a few layers at a time until it arrives or is given up.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cost::{Cost, Weights};
use super::learned::{LearnedBeam, Network};
use super::search::BeamSearch;
use crate::puzzle::{Canonical, Layout, Metric, Move, Run};
use crate::solve::peel::Peeling;
use crate::table::{TableCache, has_spare_memory};

#[derive(Clone, Copy)]
pub struct Plan {
    pub metric: Metric,
    pub width: usize,
    /// The attempt is given up at this many moves.
    pub limit: usize,
}

pub struct Attempt {
    plan: Plan,
    beam: Beam,
}

#[expect(clippy::large_enum_variant, reason = "an attempt is always boxed")]
enum Beam {
    /// Steered by a weighted sum. It always arrives: where it stalls, a line is peeled off and it goes on.
    Weighted {
        search: BeamSearch,
        weights: Weights,
        peeling: Peeling,
        /// The length of the moves made before the search began.
        made: usize,
    },
    /// Steered by a network, on the puzzle turned as the network expects it.
    Learned { search: LearnedBeam, turned: Canonical },
}

pub enum AttemptState {
    Paused(Box<Attempt>),
    Solved(Vec<Move>),
    /// It could not beat its limit, or ran out of memory.
    Abandoned,
}

impl Attempt {
    /// Returns `None` when memory is refused.
    pub fn weighted(peeling: Peeling, weights: Weights, plan: Plan) -> Option<Box<Attempt>> {
        let cost = Cost::new(peeling.rest(), &weights, &mut Pcg32::seed_from_u64(0));
        let search =
            BeamSearch::new(peeling.rest(), plan.metric, cost, plan.width, plan.limit).ok()?;
        let made = plan.metric.length(peeling.moves());
        let beam = Beam::Weighted { search, weights, peeling, made };
        has_spare_memory().then(|| Box::new(Attempt { plan, beam }))
    }

    /// Returns `None` when memory is refused.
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

    /// Makes the moves of a weighted beam that has ended. If it stalled, this peels off a line and
    /// begins another beam on the rest.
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
