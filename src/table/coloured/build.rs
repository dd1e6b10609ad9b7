//! Fills a [coloured table](super) by a breadth-first search backwards from the goal's row class.
//!
//! The table has a *plane* of bits for each row and each column, with one bit for each order of the
//! colours. The search has no queue. Layers alternate between column classes (odd distances) and
//! row classes (even distances), and each is computed from all the seen classes of the other kind.
//!
//! To compute a layer, the blank *walks* along each column in turn, and every step moves a whole
//! plane of boards at once:
//!
//! - For column classes, the blank walks up. At each row, it adds the boards of that row's seen
//!   classes to those it carries. At the top row, the boards are recorded in the column's plane.
//! - For row classes, the blank starts at the top with the column's seen classes, and walks down.
//!   At each row, the boards are recorded in that row's plane.

use std::mem;
use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u64x2};

use super::vertical::VerticalMoves;
use super::{Colouring, Space, Table};
use crate::puzzle::{Axis, Cell};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::{LANES, Word, enter};

/// How many words have their vertical moves precomputed in one step: about a millisecond's work.
/// Larger steps would make a build slower to stop.
const WORDS_LISTED_PER_STEP: usize = 4_000;

/// An unfinished coloured table, whose search can be run in steps.
pub struct Build {
    space: Arc<Space>,
    colouring: Colouring,
    moves: VerticalMoves,
    /// A bit for each class, set once the search has reached the class.
    seen: Words,
    /// The table itself: bit 1 of each seen class's distance.
    bits: Words,
    /// Two planes that swap roles at each step of a walk. The first holds the boards with the blank
    /// on the walk's current cell, and the second those of the step before.
    walking: [Words; 2],
    /// The distance of the layer being computed.
    distance: usize,
    /// How many cells the walks of this layer have visited. The layer ends when all are visited.
    visited: usize,
    /// Whether this layer has found a new class. The search ends after a layer that finds none.
    grew: bool,
    finished: bool,
}

impl Build {
    /// The memory that a build holds, in bytes, including the table itself.
    pub fn bytes(space: &Space) -> usize {
        2 * (space.table_bytes() + space.ranks.words * size_of::<Word>())
            + VerticalMoves::bytes(space)
    }

    /// Allocates the table, and marks the goal's row class as seen.
    pub fn new(space: Arc<Space>, colouring: Colouring) -> Result<Build, OutOfMemory> {
        let (bits, mut seen) = (Words::zeroed(space.words())?, Words::zeroed(space.words())?);
        let goal = space.goal_index(&colouring);
        seen.words()[goal / LANES].set(goal % LANES);
        Ok(Build {
            moves: VerticalMoves::new(&space)?,
            walking: [Words::zeroed(space.ranks.words)?, Words::zeroed(space.ranks.words)?],
            space,
            colouring,
            seen,
            bits,
            distance: 1,
            visited: 0,
            grew: false,
            finished: false,
        })
    }

    /// Works through about `budget` words, but never past the end of a layer. Returns whether the
    /// table is finished. The first calls only precompute the vertical moves.
    pub fn step(&mut self, budget: usize) -> bool {
        if self.finished || self.moves.list(&self.space, WORDS_LISTED_PER_STEP) {
            return self.finished;
        }
        let cells = self.space.size.cells();
        let visits = budget.div_ceil(self.space.ranks.words).min(cells - self.visited);
        for _ in 0..visits {
            dispatch!(Level::new(), simd => self.visit(simd));
        }
        if self.visited == cells {
            self.finished = !mem::take(&mut self.grew);
            (self.distance, self.visited) = (self.distance + 1, 0);
        }
        self.finished
    }

    /// Advances the walk by one cell, or starts the walk of the next column.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S) {
        let (width, height) = (self.space.size.width(), self.space.size.height());
        let (column, steps) = (self.visited / height, self.visited % height);
        // A vertical layer finds column classes and walks up. A horizontal layer walks down.
        let axis = Axis::Horizontal.turned(self.distance);
        let blank =
            column + width * if axis == Axis::Vertical { height - 1 - steps } else { steps };
        let source = &self.seen.words()[self.space.plane(axis.turned(1), blank)..];
        self.walking.swap(0, 1);
        let [here, before] = self.walking.each_mut().map(Words::words);
        // A walk up takes in seen classes at every row, and a walk down only at its start.
        if axis == Axis::Vertical || steps == 0 {
            here.copy_from_slice(&source[..here.len()]);
        }
        match axis {
            _ if steps == 0 => {}
            Axis::Vertical => self.moves.up(simd, blank, here, before),
            Axis::Horizontal => self.moves.down(simd, blank - width, before, here),
        }
        // A walk down records at every row, and a walk up only at the top.
        if axis == Axis::Horizontal || blank < width {
            self.grew |= self.record(simd, axis, blank);
        }
        self.visited += 1;
    }

    /// Records the classes of the walk's boards at the current distance, except those seen before.
    /// Returns whether any class was new.
    #[inline(always)]
    fn record<S: Simd>(&mut self, simd: S, axis: Axis, blank: Cell) -> bool {
        let (plane, stored) = (self.space.plane(axis, blank), self.distance & 2 != 0);
        let words = self.seen.words()[plane..].iter_mut().zip(&mut self.bits.words()[plane..]);
        let mut any = u64x2::splat(simd, 0);
        for (reached, (seen, bits)) in self.walking[0].words().iter().zip(words) {
            any |= enter(simd, reached.load(simd), seen, stored.then_some(bits));
        }
        any[0] | any[1] != 0
    }

    /// Runs the rest of the search, and returns the table.
    pub fn finish(mut self) -> Table {
        while !self.step(usize::MAX) {}
        Table::new(self.space, self.colouring, self.bits)
    }
}
