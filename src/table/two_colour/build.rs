//! The breadth-first search backwards from the goals' row classes, a plane at a time.

use std::mem;

use fearless_simd::{Level, dispatch};

use super::vertical::{self, Way};
use super::{CELLS, Goals, PLANE_BITS, PLANES, SIDE, Table};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::word::LANES;

const PLANE_BYTES: usize = PLANE_BITS / 8;
pub const TABLE_BYTES: usize = PLANES * PLANE_BYTES;

/// The memory that a build holds, the table's included.
pub const BUILD_BYTES: usize = 2 * (TABLE_BYTES + PLANE_BYTES);

/// A table in the making.
///
/// Each layer is of one kind of class, and is pulled from all that is seen of the other kind. The
/// blank walks along each column in turn: upwards to gather the row classes into the column's, or
/// downwards to spread the column class over the rows'.
pub struct Build {
    goals: Goals,
    /// Both are allocated by the plane, as wasm's heap may have no gap large enough for a table.
    seen: Vec<Words>,
    bits: Vec<Words>,
    /// The boards with the blank where the walk has got to, and room for those a step on.
    walking: [Words; 2],
    distance: usize,
    /// How many cells the layer's walks have visited.
    visited: usize,
    grew: bool,
    finished: bool,
}

fn plane() -> Result<Words, OutOfMemory> {
    Words::zeroed(PLANE_BITS / LANES)
}

fn words(plane: &mut Words) -> &mut [u64] {
    bytemuck::cast_slice_mut(plane.words())
}

impl Build {
    pub fn new(goals: Goals) -> Result<Build, OutOfMemory> {
        let planes = || (0..PLANES).map(|_| plane()).collect::<Result<Vec<_>, _>>();
        let (bits, mut seen, walking) = (planes()?, planes()?, [plane()?, plane()?]);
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

    /// Takes the blank to the next cell, which is about a millisecond's work.
    /// Returns whether the table is finished.
    pub fn step(&mut self) -> bool {
        if self.finished {
            return true;
        }
        let (column, steps) = (self.visited / SIDE, self.visited % SIDE);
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

    /// Walks up to a row, and adds its row classes to the walk. The top row ends the walk.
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

    /// Walks the column classes down to a row, and records them as that row's classes.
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

    /// Marks the walk's boards as seen in a plane, and stores bit 1 of the distance of the new ones.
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

    /// Does whatever work remains.
    pub fn finish(mut self) -> Table {
        while !self.step() {}
        Table::new(self.goals, self.bits)
    }
}
