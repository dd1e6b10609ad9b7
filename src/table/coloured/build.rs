//! The breadth-first search backwards from the goal's row class, a word of orders at a time.

use std::mem;
use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u64x2};

use super::vertical::VerticalMoves;
use super::{Colouring, Space, Table};
use crate::puzzle::{Axis, Cell};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::{LANES, Word, enter};

/// About a millisecond's work.
const WORDS_LISTED_PER_STEP: usize = 4_000;

/// A table in the making.
///
/// Each layer is of one kind of class, and is pulled from all that is seen of the other kind. The
/// blank walks along each column in turn: upwards to gather the row classes into the column's, or
/// downwards to spread that over the rows'.
pub struct Build {
    space: Arc<Space>,
    colouring: Colouring,
    moves: VerticalMoves,
    seen: Words,
    bits: Words,
    /// The boards with the blank where the walk has got to, and room for those a step on.
    walking: [Words; 2],
    distance: usize,
    /// How many cells the layer's walks have visited.
    visited: usize,
    grew: bool,
    finished: bool,
}

impl Build {
    /// The memory that it holds, the table's included.
    pub fn bytes(space: &Space) -> usize {
        2 * (space.table_bytes() + space.ranks.words * size_of::<Word>())
            + VerticalMoves::bytes(space)
    }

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

    /// Works through about `budget` words, but never past the end of a layer.
    /// Returns whether the table is finished.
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

    /// Takes the blank to the next cell.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S) {
        let (width, height) = (self.space.size.width(), self.space.size.height());
        let (column, steps) = (self.visited / height, self.visited % height);
        let axis = Axis::Horizontal.turned(self.distance);
        let blank =
            column + width * if axis == Axis::Vertical { height - 1 - steps } else { steps };
        let source = &self.seen.words()[self.space.plane(axis.turned(1), blank)..];
        self.walking.swap(0, 1);
        let [here, before] = self.walking.each_mut().map(Words::words);
        if axis == Axis::Vertical || steps == 0 {
            here.copy_from_slice(&source[..here.len()]);
        }
        match axis {
            _ if steps == 0 => {}
            Axis::Vertical => self.moves.up(simd, blank, here, before),
            Axis::Horizontal => self.moves.down(simd, blank - width, before, here),
        }
        if axis == Axis::Horizontal || blank < width {
            self.grew |= self.record(simd, axis, blank);
        }
        self.visited += 1;
    }

    /// Enters the classes of the walk's boards in the table. Returns whether any was new.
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

    /// Does whatever work remains.
    pub fn finish(mut self) -> Table {
        while !self.step(usize::MAX) {}
        Table::new(self.space, self.colouring, self.bits)
    }
}
