//! IDA* that can pause after any move. It raises the lower bound until it meets a solution.
//!
//! In both metrics it walks by single moves. When runs are counted, repeating a move is free.

use super::graph::{MOST_CELLS, Tiles, each};
use super::position::Position;
use crate::puzzle::{Metric, Move};
use crate::solve::incumbent::Incumbent;
use crate::table::{Reservation, TableCache};

/// A board on the path from the start.
struct Frame {
    blank: usize,
    /// The move that led here.
    last: Option<Move>,
    length: usize,
    /// The moves still to try, with a bit for each of `Move::ALL`.
    untried: u8,
}

pub struct Ida {
    position: Position,
    /// Empty between iterations.
    path: Vec<Frame>,
    /// This iteration looks for solutions of at most this length.
    bound: usize,
    /// The parity of all solutions' lengths, if they have one.
    parity: Option<usize>,
    visits: Visits,
}

impl Ida {
    /// `boards` is how many boards to remember, if there is the memory.
    pub fn new(position: Position, boards: usize, cache: &TableCache) -> Ida {
        let parity = position.graph.parity(position.blank);
        let parity = parity.filter(|_| position.metric == Metric::Single);
        Ida { position, path: Vec::new(), bound: 0, parity, visits: Visits::new(boards, cache) }
    }

    /// Tries about this many moves.
    pub fn step(&mut self, best: &Incumbent, budget: usize) {
        for _ in 0..budget {
            if self.path.is_empty() && !self.begin_iteration(best) {
                return;
            }
            self.try_next_move(best);
        }
    }

    /// Returns false if the best solution is proven, so that there is nothing to look for.
    fn begin_iteration(&mut self, best: &Incumbent) -> bool {
        if best.is_proven() {
            return false;
        }
        if self.position.is_goal() {
            best.offer(Vec::new());
            return false;
        }
        self.bound = best.lower_bound().max(self.position.lower_bound());
        if self.parity.is_some_and(|parity| parity != self.bound % 2) {
            self.bound += 1;
        }
        best.raise(self.bound);
        if best.is_proven() {
            return false;
        }
        let blank = self.position.blank;
        let untried = self.position.graph.legal_moves(blank);
        self.path.push(Frame { blank, last: None, length: 0, untried });
        true
    }

    #[inline]
    fn try_next_move(&mut self, best: &Incumbent) {
        let Some(frame) = self.path.last_mut() else { return };
        if frame.untried == 0 {
            self.path.pop();
            match self.path.last() {
                Some(parent) => self.position.slide(parent.blank),
                None => best.raise(self.bound + 1),
            }
            return;
        }
        let slide = Move::ALL[frame.untried.trailing_zeros() as usize];
        frame.untried &= frame.untried - 1;
        let counts_runs = self.position.metric == Metric::Multi;
        let length = frame.length + usize::from(!counts_runs || frame.last != Some(slide));
        let from = frame.blank;
        let blank = self.position.graph.source(from, slide).expect("the move is legal");
        self.position.slide(blank);

        let remaining = self.position.lower_bound();
        if remaining == 0 && length <= self.bound && self.position.is_goal() {
            best.offer(self.path.iter().filter_map(|frame| frame.last).chain([slide]).collect());
            self.path.clear();
            return;
        }
        let least = length + remaining;
        let run = counts_runs.then_some(slide);
        let wanted = if least > self.bound {
            // Going on with this run may save one of the runs that the heuristic counts.
            u8::from(counts_runs && length <= self.bound && least == self.bound + 1) << slide as u8
        } else if least < self.bound && self.visits.repeats(&self.position, run, length, self.bound)
        {
            0
        } else {
            !(1 << slide.opposite() as u8)
        };
        match self.promising(self.position.graph.legal_moves(blank) & wanted, length) {
            0 => self.position.slide(from),
            untried => self.path.push(Frame { blank, last: Some(slide), length, untried }),
        }
    }

    /// Drops the moves after which the bound is sure to be passed, without making them. `length`
    /// is that of the path so far.
    #[inline]
    fn promising(&self, moves: u8, length: usize) -> u8 {
        if self.position.metric == Metric::Multi {
            return moves;
        }
        let (position, mut kept) = (&self.position, 0);
        for index in each(moves.into()) {
            let from = position.graph.source(position.blank, Move::ALL[index]);
            let remaining = position.lower_bound_after(from.expect("the move is legal"));
            kept |= u8::from(length + remaining < self.bound) << index;
        }
        kept
    }
}

/// A transposition table. It holds whole boards, so that no proof rests on a hash.
struct Visits {
    slots: Vec<Visit>,
    _memory: Option<Reservation>,
}

#[derive(Clone, Copy)]
struct Visit {
    tiles: Tiles,
    /// The direction of the run under way, if runs are counted.
    run: Option<Move>,
    length: u32,
    /// The bound of the iteration that made this visit. Visits from other iterations are ignored.
    bound: u32,
}

impl Visits {
    fn new(boards: usize, cache: &TableCache) -> Visits {
        let boards = boards.next_power_of_two();
        let memory = cache.reserve(boards * size_of::<Visit>(), false);
        let mut slots = Vec::new();
        if memory.is_some() && slots.try_reserve_exact(boards).is_ok() {
            slots.resize(boards, Visit { tiles: [0; MOST_CELLS], run: None, length: 0, bound: 0 });
        }
        Visits { slots, _memory: memory }
    }

    /// Records a visit, and says whether this iteration has been here by a way as short.
    #[inline]
    fn repeats(&mut self, at: &Position, run: Option<Move>, length: usize, bound: usize) -> bool {
        let index = (at.hash >> 32) as usize & self.slots.len().wrapping_sub(1);
        let Some(slot) = self.slots.get_mut(index) else { return false };
        let visit = Visit { tiles: at.tiles, run, length: length as u32, bound: bound as u32 };
        let is_same = slot.bound == visit.bound && slot.run == run && slot.tiles == visit.tiles;
        if is_same && slot.length <= visit.length {
            return true;
        }
        *slot = visit;
        false
    }
}
