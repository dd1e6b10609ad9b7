//! Ever shorter solutions, from beam searches of ever greater width.
//! `docs/search.md` explains the method.

mod attempt;
mod backpointers;
mod children;
mod cost;
mod search;
mod segment;
mod training;

use attempt::{Attempt, Plan, Status};
pub use cost::{Features, Weights};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use search::BeamSearch;
use segment::Segment;
pub use training::TrainingRun;

use super::Strategy;
use super::incumbent::Incumbent;
use crate::puzzle::{Layout, Metric};
use crate::table::{Reservation, TableCache};

const FIRST_WIDTH: usize = 16;

/// Each attempt at the whole puzzle is this many times as wide as the last. Between two of them come
/// attempts at segments of the best solution, half as wide.
const GROWTH: usize = 2;
const SEGMENTS_PER_WHOLE: usize = 4;

/// Under a millisecond's work in single moves. Longer runs give a node more children.
const NODES_PER_STEP: usize = 5_000;

/// A layer cannot be paused, and in a larger beam one layer could overrun a time limit.
const MOST_BYTES: usize = 160_000_000;

/// Where a proof is running too, its tables come first.
const MOST_BYTES_BESIDE_PROOF: usize = 4_000_000;

pub struct AnytimeBeam {
    layout: Layout,
    metric: Metric,
    /// The width of the latest attempt at the whole puzzle.
    width: usize,
    /// Whether the next attempt goes from the goal to the start. The two ways find very different paths.
    backwards: bool,
    /// How many attempts at segments come before the next at the whole.
    segments_due: usize,
    /// Falls when memory is refused.
    most_bytes: usize,
    running: Option<(Box<Attempt>, Segment, Reservation)>,
    random: Pcg32,
}

impl AnytimeBeam {
    pub fn new(layout: Layout, metric: Metric) -> AnytimeBeam {
        let is_beside_proof = Strategy::for_size(layout.size).proof_is_likely;
        let most_bytes = if is_beside_proof { MOST_BYTES_BESIDE_PROOF } else { MOST_BYTES };
        let random = Pcg32::seed_from_u64(0);
        AnytimeBeam {
            layout,
            metric,
            width: 0,
            backwards: false,
            segments_due: 0,
            most_bytes,
            running: None,
            random,
        }
    }

    pub fn step(&mut self, best: &Incumbent, cache: &TableCache) {
        let Some((attempt, segment, reservation)) =
            self.running.take().or_else(|| self.begin(best, cache))
        else {
            return;
        };
        match attempt.run(NODES_PER_STEP / self.metric.longest_run(self.layout.size), cache) {
            Status::Paused(attempt) => self.running = Some((attempt, segment, reservation)),
            Status::Solved(moves) => best.offer(segment.replaced_by(moves)),
            Status::Abandoned => {}
        }
    }

    fn begin(
        &mut self,
        best: &Incumbent,
        cache: &TableCache,
    ) -> Option<(Box<Attempt>, Segment, Reservation)> {
        let (size, metric) = (self.layout.size, self.metric);
        let moves = best.solution().moves().to_vec();
        let whole = self.segments_due == 0;
        let (segment, widest) = match whole {
            true => (Segment::whole(moves, self.backwards), (GROWTH * self.width).max(FIRST_WIDTH)),
            false => (Segment::random(moves, &mut self.random), (self.width / 2).max(FIRST_WIDTH)),
        };
        self.backwards ^= whole;
        let limit = segment.length(metric);
        // Evicting a proof's tables before all are built could keep it building for ever.
        let may_evict = !Strategy::for_size(size).proof_is_likely;
        let reserve = |width| {
            let bytes = BeamSearch::bytes(size, metric, width, limit);
            (bytes <= self.most_bytes)
                .then(|| cache.reserve(bytes, may_evict))
                .flatten()
                .map(|reservation| (width, reservation))
        };
        let (width, reservation) =
            (0..=widest.ilog2()).map(|halvings| widest >> halvings).find_map(reserve)?;
        let mut weights = Weights::for_board(size, metric);
        // Varied weights find other paths where the width cannot grow.
        if whole && width <= self.width {
            weights.vary(&mut self.random);
        }
        (self.width, self.segments_due) =
            if whole { (width, SEGMENTS_PER_WHOLE) } else { (self.width, self.segments_due - 1) };
        let attempt =
            Attempt::new(&segment.puzzle(&self.layout), Plan { metric, width, weights, limit });
        if attempt.is_none() {
            self.most_bytes = reservation.bytes() - 1;
        }
        Some((attempt?, segment, reservation))
    }
}
