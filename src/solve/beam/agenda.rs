//! Which attempt comes next: on what, how wide, and in which direction.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::Weights;
use super::attempt::{Attempt, Plan};
use super::search::BeamSearch;
use super::segment::Segment;
use crate::puzzle::{Layout, Metric};
use crate::solve::incumbent::Incumbent;
use crate::solve::peel::Peeling;
use crate::table::{Reservation, TableCache};

const FIRST_WIDTH: usize = 16;

/// Each attempt at the whole puzzle is this many times as wide as the last. Between two of them come
/// attempts at segments of the best solution, half as wide, which cover it this many times.
const GROWTH: usize = 2;
const SEGMENTS_PER_WHOLE: usize = 2;

/// Further threads take segments, since yet wider attempts at the whole would not end in time.
const MOST_WHOLES_AT_ONCE: usize = 2;

/// A layer cannot be paused, and in a larger beam one layer could overrun a time limit.
const MOST_BYTES: usize = 160_000_000;

pub struct Agenda {
    layout: Layout,
    metric: Metric,
    /// The width of the latest attempt at the whole puzzle.
    width: usize,
    /// Whether the next attempt goes from the goal to the start. The two ways find very different paths.
    backwards: bool,
    /// How many moves' worth of segments come before the next attempt at the whole.
    segments_due: usize,
    /// Each attempt at the whole holds a clone, which counts them.
    wholes: Arc<()>,
    /// Falls when memory is refused.
    most_bytes: usize,
    paused: Vec<Job>,
    random: Pcg32,
}

pub struct Job {
    pub attempt: Box<Attempt>,
    pub segment: Segment,
    reservation: Reservation,
    _whole: Option<Arc<()>>,
}

/// The memory that one attempt may take.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub cache: &'a TableCache,
    pub most_bytes: usize,
    pub may_evict: bool,
}

impl Agenda {
    pub fn new(layout: Layout, metric: Metric) -> Agenda {
        Agenda {
            layout,
            metric,
            width: 0,
            backwards: false,
            segments_due: 0,
            wholes: Arc::new(()),
            most_bytes: MOST_BYTES,
            paused: Vec::new(),
            random: Pcg32::seed_from_u64(0),
        }
    }

    /// Gives up any paused job that no longer fits.
    pub fn take_job(&mut self, best: &Incumbent, room: Room<'_>) -> Option<Job> {
        self.paused.retain(|job| job.reservation.bytes() <= room.most_bytes);
        self.paused.pop().or_else(|| self.begin(best, room))
    }

    pub fn pause(&mut self, job: Job) {
        self.paused.push(job);
    }

    fn begin(&mut self, best: &Incumbent, room: Room<'_>) -> Option<Job> {
        let (metric, moves) = (self.metric, best.solution().moves().to_vec());
        let segment_moves = SEGMENTS_PER_WHOLE * moves.len();
        let whole =
            self.segments_due == 0 && Arc::strong_count(&self.wholes) <= MOST_WHOLES_AT_ONCE;
        let (segment, widest) = match whole {
            true => (Segment::whole(moves, self.backwards), (GROWTH * self.width).max(FIRST_WIDTH)),
            false => (Segment::random(moves, &mut self.random), (self.width / 2).max(FIRST_WIDTH)),
        };
        self.backwards ^= whole;
        let peeling = Peeling::cropped(&segment.puzzle(&self.layout));
        let (size, limit) = (peeling.rest().size, segment.length(metric));
        let reserve = |width| {
            let bytes = BeamSearch::bytes(size, metric, width, limit);
            (bytes <= self.most_bytes.min(room.most_bytes))
                .then(|| room.cache.reserve(bytes, room.may_evict))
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
        (self.width, self.segments_due) = match whole {
            true => (width, segment_moves),
            false => (self.width, self.segments_due.saturating_sub(segment.moves())),
        };
        let attempt = Attempt::new(peeling, Plan { metric, width, weights, limit });
        if attempt.is_none() {
            self.most_bytes = reservation.bytes() - 1;
        }
        Some(Job {
            attempt: attempt?,
            segment,
            reservation,
            _whole: whole.then(|| self.wholes.clone()),
        })
    }
}
