//! Fills a [two-colour table](super) by a breadth-first search backwards from the goals' row
//! classes.
//!
//! The table has a *plane* of bits for each row and each column, with one bit for each order of the
//! tiles. The search has no queue. Layers alternate between column classes (odd distances) and row
//! classes (even distances), and each is computed from all the seen classes of the other kind.
//!
//! To compute a layer, the blank *walks* along each column in turn, and every step moves a whole
//! plane of boards at once. It walks up to gather the rows' classes into the column's plane, or
//! down to spread the column's classes over the rows' planes.

use std::mem;

use fearless_simd::{Level, dispatch};

use super::vertical::{self, Way};
use super::{CELLS, Goals, PLANE_BITS, PLANES, SIDE, Table};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::LANES;

const PLANE_BYTES: usize = PLANE_BITS / 8;
pub const TABLE_BYTES: usize = PLANES * PLANE_BYTES;

/// The memory that a build holds: the table, the `seen` array, and two planes for the walk.
pub const BUILD_BYTES: usize = 2 * (TABLE_BYTES + PLANE_BYTES);

/// An unfinished two-colour table, whose search can be run in steps.
pub struct Build {
    goals: Goals,
    /// A bit for each class, set once the search has reached the class. Each plane is allocated
    /// separately, because wasm's heap may have no gap large enough for a whole table.
    seen: Vec<Words>,
    /// The table itself, also by plane: bit 1 of each seen class's distance.
    bits: Vec<Words>,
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

/// Allocates an empty plane.
fn plane() -> Result<Words, OutOfMemory> {
    Words::zeroed(PLANE_BITS / LANES)
}

/// Views a plane as 64-bit words.
fn words(plane: &mut Words) -> &mut [u64] {
    bytemuck::cast_slice_mut(plane.words())
}

impl Build {
    /// Allocates the table, and marks the goal's row class as seen for each set.
    pub fn new(goals: Goals) -> Result<Build, OutOfMemory> {
        let planes = || (0..PLANES).map(|_| plane()).collect::<Result<Vec<_>, _>>();
        let bits = planes()?;
        let mut seen = planes()?;
        let walking = [plane()?, plane()?];
        for order in goals.orders() {
            seen[goals.row].words()[order as usize / LANES].set(order as usize % LANES);
        }
        Ok(Build {
            goals,
            seen,
            bits,
            walking,
            distance: 1,
            visited: 0,
            grew: false,
            finished: false,
        })
    }

    /// Advances the walk by one cell, which is about a millisecond's work. Returns whether the
    /// table is finished.
    pub fn step(&mut self) -> bool {
        if self.finished {
            return true;
        }
        let (column, steps) = (self.visited / SIDE, self.visited % SIDE);
        // `dispatch!` lets the compiler vectorise the inlined loops with this processor's SIMD.
        dispatch!(Level::new(), _simd => match self.distance % 2 {
            1 => self.gather(column, SIDE - 1 - steps),
            _ => self.spread(column, steps),
        });
        self.visited += 1;
        if self.visited == CELLS {
            self.finished = !mem::take(&mut self.grew);
            (self.distance, self.visited) = (self.distance + 1, 0);
        }
        self.finished
    }

    /// Steps the blank up to `row`, and adds that row's seen classes to the walk's boards. At the
    /// top row, records the boards as column classes.
    #[inline(always)]
    fn gather(&mut self, column: usize, row: usize) {
        self.walking.swap(0, 1);
        let [here, before] = self.walking.each_mut().map(words);
        let source = words(&mut self.seen[row]);
        if row == SIDE - 1 {
            here.copy_from_slice(source);
        } else {
            vertical::step(row * SIDE + column, Way::Up, before, here);
            for (word, seen) in here.iter_mut().zip(source) {
                *word |= *seen;
            }
        }
        if row == 0 {
            self.record(SIDE + column);
        }
    }

    /// Steps the blank down to `row`, and records the walk's boards as that row's classes. At the
    /// top row, the walk starts from the column's seen classes.
    #[inline(always)]
    fn spread(&mut self, column: usize, row: usize) {
        self.walking.swap(0, 1);
        let [here, before] = self.walking.each_mut().map(words);
        match row {
            0 => here.copy_from_slice(words(&mut self.seen[SIDE + column])),
            _ => vertical::step((row - 1) * SIDE + column, Way::Down, before, here),
        }
        self.record(row);
    }

    /// Marks the walk's boards as seen in a plane, and stores bit 1 of the distance for the new
    /// ones.
    #[inline(always)]
    fn record(&mut self, plane: usize) {
        let reached = words(&mut self.walking[0]).iter().zip(words(&mut self.seen[plane]));
        let mut any = 0;
        if self.distance & 2 == 0 {
            for (&reached, seen) in reached {
                any |= reached & !*seen;
                *seen |= reached;
            }
        } else {
            for ((&reached, seen), bits) in reached.zip(words(&mut self.bits[plane])) {
                any |= reached & !*seen;
                *bits |= reached & !*seen;
                *seen |= reached;
            }
        }
        self.grew |= any != 0;
    }

    /// Runs the rest of the search, and returns the table.
    pub fn finish(mut self) -> Table {
        while !self.step() {}
        Table::new(self.goals, self.bits)
    }
}
