//! IDA* on Manhattan distance plus linear conflicts, which needs no tables. It raises the lower
//! bound of a board of any size, and on a lightly shuffled one it proves the shortest solution.

use crate::puzzle::{Cell, Layout, Move, Size};
use crate::solve::incumbent::Incumbent;

/// Under a millisecond's work.
const MOVES_PER_STEP: usize = 10_000;

pub struct ManhattanSearch {
    board: LinearConflicts,
    /// The length that is being tried.
    length: usize,
    path: Vec<Move>,
    /// The first move not yet tried from the end of the path.
    untried: usize,
}

impl ManhattanSearch {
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

    /// Tries up to `budget` more moves. Gives a shortest solution, if that is reached.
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
                // All solutions' lengths have one parity.
                (self.length, self.untried) = (self.length + 2, 0);
            }
        }
        None
    }
}

/// A board that keeps its heuristic up to date.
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

    /// Of the tiles that belong in a line, only an increasing run can stay in it. Counting pairs in
    /// the wrong order instead would overestimate.
    fn recount(&mut self, axis: usize, line: usize) {
        let (width, height) = (self.layout.size.width(), self.layout.size.height());
        let (first, step, length) =
            if axis == 0 { (line * width, 1, width) } else { (line, width, height) };
        let cells =
            (0..length).map(|n| first + n * step).filter(|&cell: &Cell| cell != self.layout.blank);
        // For each length of run, the lowest tile that can end it.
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
