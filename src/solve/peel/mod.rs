//! Peeling: a fast method that always finds a solution, though seldom a short one.
//!
//! It solves an outer row or column, and repeats on the smaller board that remains, until a
//! complete table can finish. A 4x4 shrinks to 4x3 and then to 3x3. Peeling gives a search its
//! first solution, and gets a stalled beam moving again.

mod mover;
mod router;
mod row;

pub use mover::{Corner, Mover};

use super::complete;
use crate::puzzle::{Layout, Move, Symmetry};
use crate::table::TableCache;

/// Peeling stops at this many cells. A larger table would save a few moves, but this size builds in
/// under a millisecond.
const FINISHING_CELLS: usize = 9;

/// A partial solution, and the smaller board that is left to solve.
pub struct Peeling {
    /// What is left to solve. It turns and shrinks as lines are peeled off.
    rest: Layout,
    /// Translates a move on `rest`, which may be flipped or transposed, into a move on the whole
    /// board.
    on_whole: [Move; 4],
    /// The moves made so far, on the whole board.
    moves: Vec<Move>,
}

impl Peeling {
    pub fn new(layout: &Layout) -> Peeling {
        Peeling { rest: layout.clone(), on_whole: Move::ALL, moves: Vec::new() }
    }

    /// Starts on the smallest rectangle that holds the blank and all unsolved cells, with a margin
    /// of one line for tiles to pass each other. The rectangle is turned so that its short side is
    /// the width.
    pub fn cropped(layout: &Layout) -> Peeling {
        let size = layout.size;
        let (mut top, mut left) = size.row_and_column(layout.blank);
        let (mut bottom, mut right) = (top, left);
        for cell in 0..size.cells() {
            if layout.home(cell) != cell {
                let (row, column) = size.row_and_column(cell);
                top = top.min(row);
                bottom = bottom.max(row);
                left = left.min(column);
                right = right.max(column);
            }
        }
        let rows = top.saturating_sub(1)..size.height().min(bottom + 2);
        let columns = left.saturating_sub(1)..size.width().min(right + 2);
        let mut peeling = Peeling::new(&layout.part(rows, columns));
        if peeling.rest.size.width() > peeling.rest.size.height() {
            peeling.turn(Symmetry::TRANSPOSE);
        }
        peeling
    }

    pub fn rest(&self) -> &Layout {
        &self.rest
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn fits_a_table(&self) -> bool {
        self.rest.size.cells() <= FINISHING_CELLS
    }

    /// Makes moves on the remaining board. A move that undoes the previous move cancels it.
    pub fn play(&mut self, moves: &[Move]) {
        for &slide in moves {
            self.rest.slide(slide);
            let slide = self.on_whole[slide as usize];
            slide.add_to(&mut self.moves);
        }
    }

    /// Peels off lines until one of them has needed moves, or the rest fits a table.
    pub fn peel(&mut self) {
        let length = self.moves.len();
        while self.moves.len() == length && !self.fits_a_table() {
            self.peel_line();
        }
    }

    /// Solves and removes one outer line: of those along a short side, the line farthest from the
    /// blank's home. The board is first turned so that this line is its top row.
    fn peel_line(&mut self) {
        let (size, home) = (self.rest.size, self.rest.blank_home());
        let symmetry = Symmetry::all()
            .filter(|symmetry| symmetry.size(size).width() <= symmetry.size(size).height())
            .max_by_key(|symmetry| symmetry.cell(size, home))
            .expect("one side is the shorter");
        self.turn(symmetry);
        self.play(&row::fix_top_row(self.rest.clone()));
        self.rest = self.rest.part(1..self.rest.size.height(), 0..self.rest.size.width());
    }

    fn turn(&mut self, symmetry: Symmetry) {
        self.rest = self.rest.turned(symmetry);
        self.on_whole = Move::ALL.map(|slide| self.on_whole[symmetry.undo(slide) as usize]);
    }

    /// Solves the rest of the board, and returns all the moves from the start.
    pub fn finish(mut self, cache: &TableCache) -> Vec<Move> {
        while !self.fits_a_table() {
            self.peel_line();
        }
        self.play(&complete::walk(&self.rest, cache));
        self.moves
    }
}
