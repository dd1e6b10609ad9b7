//! IDA* in single moves, on Manhattan distance plus linear conflicts.
//!
//! The Manhattan distance is the sum of the rows and columns between each tile and its home. Tiles
//! that are in their home row but in the wrong order cannot pass each other within that row, so
//! some must leave it and come back, at two extra moves each. The same holds for columns.
//!
//! The heuristic is admissible. A move shifts one tile by one cell, so the Manhattan distance never
//! overestimates. A detour out of a home row takes vertical moves, and a detour out of a home
//! column takes horizontal moves, so no move is counted twice.

use crate::puzzle::{Cell, Layout, Move, Size};
use crate::solve::incumbent::Incumbent;

/// The moves tried in one step: under a millisecond's work, so that the caller can stop promptly.
const MOVES_PER_STEP: usize = 10_000;

/// An IDA* search that makes and undoes moves on one board, and can pause after any move.
pub struct ManhattanSearch {
    board: LinearConflicts,
    /// The current iteration's bound. No solution is shorter.
    length: usize,
    path: Vec<Move>,
    /// The index in [`Move::ALL`] of the next move to try from the end of the path.
    untried: usize,
}

impl ManhattanSearch {
    /// Starts a search. `known` is 0, or a proven lower bound with the same parity as the
    /// solutions.
    pub fn new(layout: Layout, known: usize) -> ManhattanSearch {
        let board = LinearConflicts::new(layout);
        ManhattanSearch { length: board.heuristic.max(known), board, path: Vec::new(), untried: 0 }
    }

    pub fn lower_bound(&self) -> usize {
        self.length
    }

    pub fn step(&mut self, best: &Incumbent) {
        if let Some(moves) = self.run(MOVES_PER_STEP) {
            best.offer(moves.to_vec());
        }
        best.raise(self.length);
    }

    /// Tries up to `budget` more moves. Returns a shortest solution if it finds one.
    pub fn run(&mut self, budget: usize) -> Option<&[Move]> {
        for _ in 0..budget {
            if self.board.heuristic == 0 {
                return Some(&self.path);
            }
            let (layout, back) = (&self.board.layout, self.path.last().map(|last| last.opposite()));
            let legal = |&slide: &Move| {
                Some(slide) != back && layout.size.source(layout.blank, slide).is_some()
            };
            if let Some(slide) = Move::ALL[self.untried..].iter().copied().find(legal) {
                self.board.slide(slide);
                self.path.push(slide);
                self.untried = 0;
                if self.path.len() + self.board.heuristic <= self.length {
                    continue;
                }
            }
            if let Some(last) = self.path.pop() {
                self.board.slide(last.opposite());
                self.untried = last as usize + 1;
            } else {
                // The iteration is exhausted. All solutions have the same parity, so skip a length.
                (self.length, self.untried) = (self.length + 2, 0);
            }
        }
        None
    }
}

/// A board that updates its Manhattan distance and linear conflicts with each move.
struct LinearConflicts {
    layout: Layout,
    /// Each cell's row and column.
    coordinates: Vec<[u8; 2]>,
    /// For each row, and each column: how many tiles must step out of it to let others pass.
    detours: [[u8; Size::MAX_SIDE]; 2],
    heuristic: usize,
}

impl LinearConflicts {
    /// Leaves out the blank: a move shifts one tile by one cell, so only the sum over tiles is sure
    /// not to exceed the moves remaining.
    fn new(layout: Layout) -> LinearConflicts {
        let size = layout.size;
        let tiles = (0..size.cells()).filter(|&cell| cell != layout.blank);
        let heuristic = tiles.map(|cell| size.steps_between(cell, layout.home(cell))).sum();
        let coordinates = (0..size.cells())
            .map(|cell| <[_; 2]>::from(size.row_and_column(cell)).map(|n| n as u8));
        let mut board = LinearConflicts {
            layout,
            coordinates: coordinates.collect(),
            detours: Default::default(),
            heuristic,
        };
        (0..size.height()).for_each(|row| board.recount(0, row));
        (0..size.width()).for_each(|column| board.recount(1, column));
        board
    }

    fn slide(&mut self, slide: Move) {
        let (axis, to) = (usize::from(!slide.is_vertical()), self.layout.blank);
        self.layout.slide(slide);
        let [old, new, home] =
            [self.layout.blank, to, self.layout.home(to)].map(|cell| self.coordinates[cell][axis]);
        self.heuristic =
            self.heuristic + usize::from(new.abs_diff(home)) - usize::from(old.abs_diff(home));
        if home == old || home == new {
            self.recount(axis, home.into());
        }
    }

    /// Recounts the detours in one row (`axis` 0) or column (`axis` 1), and updates the heuristic.
    ///
    /// Of the tiles that are in the line and belong in it, only a longest increasing subsequence
    /// can stay. In the order 3 2 1, two tiles must leave. Counting the three pairs in the wrong
    /// order instead would overestimate.
    fn recount(&mut self, axis: usize, line: usize) {
        let (width, height) = (self.layout.size.width(), self.layout.size.height());
        let (first, step, length) =
            if axis == 0 { (line * width, 1, width) } else { (line, width, height) };
        let cells =
            (0..length).map(|n| first + n * step).filter(|&cell: &Cell| cell != self.layout.blank);
        // `ends[n]` is the lowest home position that ends an increasing subsequence of n + 1 tiles.
        let (mut ends, mut longest, mut detours) = ([0; Size::MAX_SIDE], 0, 0);
        for home in cells.map(|cell| self.coordinates[self.layout.home(cell)]) {
            if usize::from(home[axis]) == line {
                let position = home[1 - axis];
                let run =
                    ends[..longest].iter().rposition(|&end| end < position).map_or(0, |n| n + 1);
                ends[run] = position;
                if run == longest { longest += 1 } else { detours += 1 }
            }
        }
        let before = std::mem::replace(&mut self.detours[axis][line], detours);
        self.heuristic = self.heuristic + 2 * usize::from(detours) - 2 * usize::from(before);
    }
}
