//! IDA* on a variant's pattern databases. It raises the lower bound until it finds a solution, and
//! keeps an explicit stack, so that it can pause after any move.
//!
//! It makes single moves in both metrics. In taps, a move in the same direction as the last
//! continues the run, and so costs nothing.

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
    /// The depth-first search's stack. It is empty between iterations.
    path: Vec<Frame>,
    /// This iteration looks for solutions of at most this length.
    bound: usize,
    /// The parity of all solutions' lengths, if they have one.
    parity: Option<usize>,
    visits: Visits,
}

impl Ida {
    /// `boards` is the size of the transposition table, which is left out if memory is short.
    pub fn new(position: Position, boards: usize, cache: &TableCache) -> Ida {
        let parity = position.graph.parity(position.blank);
        let parity = parity.filter(|_| position.metric == Metric::Single);
        Ida { position, path: Vec::new(), bound: 0, parity, visits: Visits::new(boards, cache) }
    }

    /// Tries up to `budget` moves, and reports any higher lower bound or solution to `best`.
    pub fn step(&mut self, best: &Incumbent, budget: usize) {
        for _ in 0..budget {
            if self.path.is_empty() && !self.begin_iteration(best) {
                return;
            }
            self.try_next_move(best);
        }
    }

    /// Chooses the next bound, and pushes the start. Returns false if the best solution is proven,
    /// so that there is nothing to look for.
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

    /// Tries one move from the board on top of the stack, or backtracks if all have been tried.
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

    /// Filters a bit set of moves, dropping those that are sure to exceed the bound. It looks them
    /// up without making them. `length` is the length of the path so far.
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

/// A transposition table. It stores whole boards, so a hash collision cannot spoil a proof.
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

    /// Returns true if this iteration has already reached the board by a path at most as long.
    /// Otherwise records the visit.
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
