//! Finds shorter solutions and proofs for a variant of up to 64 movable cells, using pattern
//! databases.
//!
//! IDA* (`ida`) raises the lower bound, and takes turns with beam searches of doubling width
//! (`beam`), which shorten the solution. Both get their heuristic from a `position`. As the search
//! goes on, `guide` swaps in larger databases, which `plan` chooses and `build` fills.

mod beam;
mod build;
mod graph;
mod guide;
mod ida;
mod plan;
mod position;
mod rows;
mod subsets;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use beam::{Beam, BeamEnd};
use graph::Shape;
use guide::{Growth, Guide};
use ida::Ida;

use super::first;
use crate::puzzle::{Metric, Move, Variant};
use crate::solve::Step;
use crate::solve::incumbent::Incumbent;
use crate::solve::proof::TierPolicy;
use crate::table::TableCache;

/// The moves that IDA* tries in one step, which takes about a millisecond.
const MOVES_PER_STEP: usize = 16_000;
/// The boards that a beam expands in one step, which takes about half a millisecond.
const BOARDS_PER_STEP: usize = 1_000;

/// The widths of the first and the last beam. The first gives a fair solution within milliseconds,
/// and the last takes seconds.
const FIRST_WIDTH: usize = 16;
const LAST_WIDTH: usize = 1 << 17;

/// A stalled beam is not completed if the best solution is shorter than this, since the result
/// would seldom be an improvement.
const SHORTEST_TO_COMPLETE: usize = 100;

/// IDA*'s transposition table gets one slot for this many moves tried so far, up to `MOST_VISITS`.
/// An easy board then does not wait for a large table to be allocated.
const MOVES_PER_VISIT: usize = 16;
const MOST_VISITS: usize = 1 << 16;

/// The search of one variant with pattern databases. Only one thread can step it at a time.
pub struct TableSearch {
    tiers: Arc<TierPolicy>,
    work: Mutex<Work>,
}

struct Work {
    forwards: Side,
    /// The search from the goal to the start, which may be the easier direction. It is `None` if
    /// several boards meet the goal, or once its beams are used up.
    backwards: Option<Side>,
    ida: Option<Ida>,
    turn: usize,
}

/// The tables and the beams for one direction.
struct Side {
    /// The puzzle in this direction.
    variant: Variant,
    guide: Guide,
    beam: Option<Beam>,
    /// The width of the beam under way, or else of the next.
    width: usize,
}

impl TableSearch {
    /// The variant must be solvable. Returns `None` if the blank can reach more than 64 cells.
    pub fn new(variant: &Variant, metric: Metric, tiers: &Arc<TierPolicy>) -> Option<TableSearch> {
        let side = |variant: Variant, room| {
            let guide = Guide::new(Shape::new(&variant)?, metric, room);
            Some(Side { variant, guide, beam: None, width: FIRST_WIDTH })
        };
        // The proof runs forwards, so that side may have more of the memory. A build needs some
        // room besides, since the tables before it are still in use.
        let quarter = tiers.cache.limit() / 4;
        let forwards = side(variant.clone(), 3 * quarter)?;
        let backwards = variant.reversed().and_then(|reversed| side(reversed, quarter));
        let work = Work { forwards, backwards, ida: None, turn: 0 };
        Some(TableSearch { tiers: tiers.clone(), work: Mutex::new(work) })
    }

    pub fn step(&self, best: &Incumbent) -> Step {
        if best.is_proven() {
            return Step::Finished;
        }
        let Ok(mut work) = self.work.try_lock() else { return Step::Waiting };
        work.step(best, &self.tiers.cache);
        Step::Working
    }
}

impl Work {
    /// Does one step of building tables, of a beam, or of IDA*.
    fn step(&mut self, best: &Incumbent, cache: &TableCache) {
        self.turn = self.turn.wrapping_add(1);
        match self.forwards.grow(cache) {
            // Search on every 25th turn even during a build. The build may never finish if other
            // searches keep evicting it from the cache.
            Growth::Building if self.turn.is_multiple_of(25) => {}
            Growth::Building => return,
            Growth::Grown => self.ida = None,
            Growth::Unchanged => {}
        }
        // Turns come in pairs, so that the two directions have equal shares.
        let is_beams_turn = 7 - self.turn / 2 % 8 < beam_turns_in_eight(best);
        if is_beams_turn && self.turn.is_multiple_of(2) && self.backwards.is_some() {
            self.step_backwards(best, cache);
        } else if is_beams_turn && self.forwards.has_beams_left() {
            if let Some(moves) = self.forwards.step_beam(best.length(), cache) {
                best.offer(moves);
            }
        } else {
            self.step_proof(best, cache);
        }
    }

    /// Steps the backward side's table build or beam, and reverses any solution that it finds.
    fn step_backwards(&mut self, best: &Incumbent, cache: &TableCache) {
        let Some(backwards) = &mut self.backwards else { return };
        if matches!(backwards.grow(cache), Growth::Building) {
            return;
        }
        if let Some(mut moves) = backwards.step_beam(best.length(), cache) {
            Move::reverse(&mut moves);
            best.offer(moves);
        }
        if !backwards.has_beams_left() {
            // Its tables can now make way for larger ones for the proof.
            self.backwards = None;
        }
    }

    /// Steps IDA*. It restarts from the proven lower bound whenever the tables have grown.
    fn step_proof(&mut self, best: &Incumbent, cache: &TableCache) {
        let guide = &mut self.forwards.guide;
        let visits = (guide.tried / MOVES_PER_VISIT).clamp(256, MOST_VISITS);
        let ida = self.ida.get_or_insert_with(|| Ida::new(guide.start(), visits, cache));
        ida.step(best, MOVES_PER_STEP);
        guide.tried = guide.tried.saturating_add(MOVES_PER_STEP);
    }
}

impl Side {
    /// Works on larger tables if they are due, and restarts the beam once they are ready.
    fn grow(&mut self, cache: &TableCache) -> Growth {
        let growth = self.guide.grow(cache);
        if matches!(growth, Growth::Grown) {
            // With better tables, a narrower beam may well do better than the last.
            self.beam = None;
            self.width = (self.width / 4).max(FIRST_WIDTH);
        }
        growth
    }

    fn has_beams_left(&self) -> bool {
        self.width <= LAST_WIDTH
    }

    /// Steps the beam, which looks for a solution shorter than `below`. When the beam ends, returns
    /// its solution if it has one, and doubles the width for the next.
    fn step_beam(&mut self, below: usize, cache: &TableCache) -> Option<Vec<Move>> {
        self.guide.tried = self.guide.tried.saturating_add(MOVES_PER_STEP);
        if self.beam.is_none() {
            self.beam = Beam::new(self.guide.start(), self.width, below, cache);
        }
        let step = |beam: &mut Beam| beam.step(below, BOARDS_PER_STEP);
        let found = match self.beam.as_mut().map_or(BeamEnd::Failed, step) {
            BeamEnd::Unfinished => return None,
            BeamEnd::Found(moves) => Some(moves),
            BeamEnd::Stalled(moves) => self.completed(moves, below),
            BeamEnd::Failed => None,
        };
        self.beam = None;
        self.width *= 2;
        found
    }

    /// Completes a stalled beam's moves by the method of the first answer. On a large board, a
    /// narrow beam brings most tiles home quickly, but often cannot sort the last few.
    fn completed(&self, mut moves: Vec<Move>, below: usize) -> Option<Vec<Move>> {
        if below < SHORTEST_TO_COMPLETE {
            return None;
        }
        let rest = self.variant.after(&moves);
        moves.extend(first::answer(&rest, &rest.target().ok()?));
        // This drops the moves that undo each other where the two parts meet.
        let moves = Move::rejoin(&[], &moves);
        self.variant.until_solved(&moves).map(<[Move]>::to_vec)
    }
}

/// Returns how many of every eight turns go to the beams rather than to IDA*.
///
/// While the bounds are far apart a proof is out of reach, so the beams get most of the time. When
/// they are close, the solution is probably shortest already, and only its proof is missing.
fn beam_turns_in_eight(best: &Incumbent) -> usize {
    match best.gap() {
        0..=6 => 1,
        7..=12 => 3,
        _ => 7,
    }
}
