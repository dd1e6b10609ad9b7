//! The answer that cannot fail: fix outer rows and columns one by one, until a complete table can
//! finish.

mod mover;
mod router;
mod row;

pub use mover::{Corner, Mover};

use super::complete;
use crate::puzzle::{Layout, Move, Symmetry};
use crate::table::TableCache;

/// A table of this many cells builds in under a millisecond.
const FINISHING_CELLS: usize = 9;

/// A solution in the making, and the smaller board that is left to solve.
pub struct Peeling {
    /// What is left to solve. It turns and shrinks as lines are peeled off.
    rest: Layout,
    /// What each move on the rest is on the whole board.
    on_whole: [Move; 4],
    moves: Vec<Move>,
}

impl Peeling {
    pub fn new(layout: &Layout) -> Peeling {
        Peeling { rest: layout.clone(), on_whole: Move::ALL, moves: Vec::new() }
    }

    /// Starts on the part of the board that is unsolved, and a line all round it for tiles to pass.
    pub fn cropped(layout: &Layout) -> Peeling {
        let size = layout.size;
        let unsolved = (0..size.cells()).filter(|&cell| layout.home(cell) != cell);
        let places = unsolved.chain([layout.blank]).map(|cell| size.row_and_column(cell));
        let span = |lines: &mut dyn Iterator<Item = usize>, count: usize| {
            let (first, last) = lines.fold((count, 0), |(low, high), n| (low.min(n), high.max(n)));
            first.saturating_sub(1)..count.min(last + 2)
        };
        let rows = span(&mut places.clone().map(|place| place.0), size.height());
        let columns = span(&mut places.map(|place| place.1), size.width());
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

    /// Makes moves on the rest. One that undoes the last cancels it.
    pub fn play(&mut self, moves: &[Move]) {
        for &slide in moves {
            self.rest.slide(slide);
            let slide = self.on_whole[slide as usize];
            slide.add_to(&mut self.moves);
        }
    }

    /// Peels off lines up to the first that needs any moves.
    pub fn peel(&mut self) {
        let length = self.moves.len();
        while self.moves.len() == length && !self.fits_a_table() {
            self.peel_line();
        }
    }

    /// Takes a short line, and of those the farthest from the blank's home.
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

    pub fn finish(mut self, cache: &TableCache) -> Vec<Move> {
        while !self.fits_a_table() {
            self.peel_line();
        }
        self.play(&complete::walk(&self.rest, cache));
        self.moves
    }
}
