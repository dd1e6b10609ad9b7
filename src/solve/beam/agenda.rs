//! Chooses the next beam search to run: its part of the solution, its width and its direction.
//!
//! Attempts at the whole puzzle double in width until memory runs out. Between them come narrower
//! attempts to shorten segments of the best solution.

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

/// The width of the first beam with a weighted cost. It is narrow so that a result comes quickly.
const FIRST_WIDTH: usize = 16;

/// The width of the first beam with a network. Such a beam cannot escape a dead end by peeling, and
/// a narrower beam would often meet one.
const FIRST_LEARNED_WIDTH: usize = 96;

/// Each attempt at the whole puzzle is this many times as wide as the last. Faster growth would
/// reach wide beams sooner, but improve the answer less often.
const GROWTH: usize = 2;
/// Between two attempts at the whole puzzle, segments are tried until their lengths add up to this
/// many times the solution's. With a network, they add up to the solution's length once.
const SEGMENTS_PER_WHOLE: usize = 2;

/// The most attempts at the whole puzzle that run at once. Further threads take segments, since
/// still wider attempts would not finish in time.
const MOST_WHOLES_AT_ONCE: usize = 2;

/// The most memory for one beam with a weighted cost. A layer cannot be paused, so in a larger beam
/// one layer could overrun a time limit.
const MOST_BYTES: usize = 160_000_000;

/// The same limit for a beam with a network. Its nodes are larger but no slower, so a layer of the
/// same duration takes more memory.
const MOST_LEARNED_BYTES: usize = 400_000_000;

/// The plan of attempts for one puzzle, and the attempts that are paused.
pub struct Agenda {
    layout: Layout,
    metric: Metric,
    /// The width of the latest attempt at the whole puzzle.
    width: usize,
    /// Whether the next attempt at the whole puzzle goes from the goal to the start. The directions
    /// alternate, because they find very different paths.
    backwards: bool,
    /// How many moves' worth of segments come before the next attempt at the whole.
    segments_due: usize,
    /// How many attempts at the whole puzzle have begun since the width last grew, including the
    /// attempt at which it grew.
    wholes_at_widest: usize,
    /// Each unfinished attempt at the whole puzzle holds a clone, so the reference count counts
    /// them.
    wholes: Arc<()>,
    /// A limit on the size of a beam, which is lowered whenever an allocation fails.
    most_bytes: usize,
    paused: Vec<Job>,
    random: Pcg32,
}

/// An attempt, with the segment that it is solving and the memory reserved for it.
pub struct Job {
    pub attempt: Box<Attempt>,
    pub segment: Segment,
    reservation: Reservation,
    /// A clone of `Agenda::wholes`, if this is an attempt at the whole puzzle.
    _whole: Option<Arc<()>>,
}

/// The memory that one attempt may take.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub cache: &'a TableCache,
    pub most_bytes: usize,
    /// Whether idle tables may be dropped from the cache to make room.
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

    /// Returns a paused job, or else begins a new one. Paused jobs that no longer fit in `room` are
    /// dropped. Returns `None` if there is no memory for a job.
    pub fn take_job(&mut self, best: &Incumbent, room: Room<'_>) -> Option<Job> {
        self.paused.retain(|job| job.reservation.bytes() <= room.most_bytes);
        self.paused.pop().or_else(|| self.begin(best, room))
    }

    pub fn pause(&mut self, job: Job) {
        self.paused.push(job);
    }

    /// Chooses the next attempt, reserves its memory, and creates it.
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
            let widest = if is_spent { self.width } else { self.width / 2 };
            (Segment::random(moves, &mut self.random), widest)
        };
        if is_whole {
            self.backwards = !self.backwards;
        }
        let puzzle = segment.puzzle(&self.layout);
        let limit = segment.length(metric);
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
                // The same width and weights would repeat an earlier search, so vary the weights.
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
    /// Reserves memory for a beam of width `widest`, halving the width until it fits. Returns the
    /// width and its reservation.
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
