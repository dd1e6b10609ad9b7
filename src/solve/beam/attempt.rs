use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::cost::{Cost, Weights};
use super::search::BeamSearch;
use crate::puzzle::{Metric, Move, Run};
use crate::solve::peel::Peeling;
use crate::table::{TableCache, has_spare_memory};

#[derive(Clone, Copy)]
pub struct Plan {
    pub metric: Metric,
    pub width: usize,
    pub weights: Weights,
    /// The attempt is given up at this many moves.
    pub limit: usize,
}

/// A beam search that always arrives: where it stalls, a line is peeled off and it goes on.
pub struct Attempt {
    plan: Plan,
    peeling: Peeling,
    /// The length of the moves made before the search began.
    made: usize,
    search: BeamSearch,
}

pub enum Status {
    Paused(Box<Attempt>),
    Solved(Vec<Move>),
    /// It could not beat its limit, or ran out of memory.
    Abandoned,
}

impl Attempt {
    /// Gives `None` when memory is refused.
    pub fn new(peeling: Peeling, plan: Plan) -> Option<Box<Attempt>> {
        let cost = Cost::new(peeling.rest(), &plan.weights, &mut Pcg32::seed_from_u64(0));
        let search =
            BeamSearch::new(peeling.rest(), plan.metric, cost, plan.width, plan.limit).ok()?;
        let made = plan.metric.length(peeling.moves());
        has_spare_memory().then(|| Box::new(Attempt { plan, peeling, made, search }))
    }

    pub fn width(&self) -> usize {
        self.plan.width
    }

    /// Expands about `budget` nodes, in whole layers.
    pub fn run(mut self: Box<Self>, budget: usize, cache: &TableCache) -> Status {
        for _ in 0..budget.div_ceil(self.plan.width) {
            if self.made + self.search.depth() >= self.plan.limit {
                return Status::Abandoned;
            }
            if let Some(runs) = self.search.advance() {
                self.peeling.play(&Run::spelled_out(runs));
                return Status::Solved(self.peeling.finish(cache));
            }
            if self.search.has_stalled() {
                let Attempt { plan, mut peeling, search, .. } = *self;
                peeling.play(&Run::spelled_out(search.runs_to_cheapest()));
                drop(search);
                peeling.peel();
                return match peeling.fits_a_table() {
                    true => Status::Solved(peeling.finish(cache)),
                    false => Self::new(peeling, plan).map_or(Status::Abandoned, Status::Paused),
                };
            }
        }
        Status::Paused(self)
    }
}
