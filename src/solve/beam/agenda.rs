//! Which attempt comes next: on what, how wide, and in which direction.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::Weights;
use super::attempt::{Attempt, Plan};
use super::learned::{LearnedBeam, network_for};
use super::search::BeamSearch;
use super::segment::Segment;
use crate::puzzle::{Layout, Metric};
use crate::solve::incumbent::Incumbent;
use crate::solve::peel::Peeling;
use crate::table::{Reservation, TableCache};

const FIRST_WIDTH: usize = 16;

/// A network's beam has no way out of a dead end, and a narrower one would often meet one.
const FIRST_LEARNED_WIDTH: usize = 96;

/// Each attempt at the whole puzzle is this many times as wide as the last. Between two of them come
/// attempts at segments of the best solution, half as wide, which cover it this many times.
const GROWTH: usize = 2;
const SEGMENTS_PER_WHOLE: usize = 2;

/// Further threads take segments, since yet wider attempts at the whole would not end in time.
const MOST_WHOLES_AT_ONCE: usize = 2;

/// A layer cannot be paused, and in a larger beam one layer could overrun a time limit.
const MOST_BYTES: usize = 160_000_000;

/// A network's nodes are larger and no slower, so the same time for a layer takes more memory.
const MOST_LEARNED_BYTES: usize = 400_000_000;

pub struct Agenda {
    layout: Layout,
    metric: Metric,
    /// The width of the latest attempt at the whole puzzle.
    width: usize,
    /// Whether the next attempt goes from the goal to the start. The two ways find very different paths.
    backwards: bool,
    /// How many moves' worth of segments come before the next attempt at the whole.
    segments_due: usize,
    /// How many attempts at the whole there have been since the width last grew, that one included.
    wholes_at_widest: usize,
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
            wholes_at_widest: 0,
            wholes: Arc::new(()),
            most_bytes: usize::MAX,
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
        let network = network_for(self.layout.size, metric);
        // A network's beam has no weights to vary, so at its widest it is run only once each way.
        let is_spent = network.is_some() && self.wholes_at_widest >= 2;
        let is_whole = self.segments_due == 0
            && Arc::strong_count(&self.wholes) <= MOST_WHOLES_AT_ONCE
            && !is_spent;
        let first_width = if network.is_some() { FIRST_LEARNED_WIDTH } else { FIRST_WIDTH };
        let segment_moves =
            if network.is_some() { moves.len() } else { SEGMENTS_PER_WHOLE * moves.len() };
        let (segment, widest) = if is_whole {
            (Segment::whole(moves, self.backwards), GROWTH * self.width)
        } else {
            (
                Segment::random(moves, &mut self.random),
                if is_spent { self.width } else { self.width / 2 },
            )
        };
        self.backwards ^= is_whole;
        let (puzzle, limit) = (segment.puzzle(&self.layout), segment.length(metric));
        let peeling = Peeling::cropped(&puzzle);
        let size = peeling.rest().size;

        let bytes_of = |width| match &network {
            Some(network) => LearnedBeam::bytes(network, puzzle.size, metric, width, limit),
            None => BeamSearch::bytes(size, metric, width, limit),
        };
        let most_bytes =
            self.most_bytes.min(if network.is_some() { MOST_LEARNED_BYTES } else { MOST_BYTES });
        let (width, reservation) = room.reserve(widest.max(first_width), most_bytes, bytes_of)?;
        let is_no_wider = is_whole && width <= self.width;
        if is_whole {
            self.wholes_at_widest = if is_no_wider { self.wholes_at_widest + 1 } else { 1 };
            self.width = width;
            self.segments_due = segment_moves;
        } else {
            self.segments_due = self.segments_due.saturating_sub(segment.moves());
        }

        let plan = Plan { metric, width, limit };
        let attempt = match network {
            Some(network) => Attempt::learned(&puzzle, network, plan),
            None => {
                let mut weights = Weights::for_board(size, metric);
                // Varied weights find other paths where the width cannot grow.
                if is_no_wider {
                    weights.vary(&mut self.random);
                }
                Attempt::weighted(peeling, weights, plan)
            }
        };
        if attempt.is_none() {
            self.most_bytes = reservation.bytes() - 1;
        }
        Some(Job {
            attempt: attempt?,
            segment,
            reservation,
            _whole: is_whole.then(|| self.wholes.clone()),
        })
    }
}

impl Room<'_> {
    /// Reserves memory for a beam of the `widest` width, or else of half of that, and so on.
    fn reserve(
        self,
        widest: usize,
        most_bytes: usize,
        bytes_of: impl Fn(usize) -> usize,
    ) -> Option<(usize, Reservation)> {
        for halvings in 0..=widest.ilog2() {
            let width = widest >> halvings;
            let bytes = bytes_of(width);
            if bytes <= most_bytes.min(self.most_bytes)
                && let Some(reservation) = self.cache.reserve(bytes, self.may_evict)
            {
                return Some((width, reservation));
            }
        }
        None
    }
}
