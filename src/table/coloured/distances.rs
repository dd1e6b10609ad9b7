//! Reads distances and solutions from a finished [coloured table](super), and lets the cache build
//! such tables from a [`Colouring`].
//!
//! A table stores only bit 1 of each class's distance. Bit 0 is 0 for a row class and 1 for a
//! column class. Together they give the distance modulo 4, the *residue*. A neighbouring class is
//! exactly one nearer or one farther, and its stored bit tells which. So the full distance is found
//! by counting the steps downhill to the goal's row class.

use std::sync::Arc;

use super::build::Build;
use super::{Bytes, Colouring, Gather, Space};
use crate::puzzle::{Axis, Cell, Layout, Metric, Run};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::{Bit, Blueprint, Footprint};

impl Blueprint for Colouring {
    type Space = Space;
    type Build = Build;
    type Table = Table;

    fn shares_space_with(self, other: Colouring) -> bool {
        let shape = |it: Colouring| (it.size, it.counts, it.lane_colours);
        shape(self) == shape(other)
    }

    fn space(self) -> Space {
        Space::new(&self)
    }

    fn footprint(space: &Space) -> Footprint {
        // The space's rank tables are not counted.
        Footprint { space: 0, table: space.table_bytes(), build: Build::bytes(space) }
    }

    fn start(self, space: Arc<Space>) -> Result<Build, OutOfMemory> {
        Build::new(space, self)
    }

    fn step(build: &mut Build, budget: usize) -> bool {
        build.step(budget)
    }

    fn finish(build: Build) -> Table {
        build.finish()
    }
}

/// A finished coloured table: bit 1 of every class's distance from the goal's row class.
pub struct Table {
    space: Arc<Space>,
    pub colouring: Colouring,
    bits: Words,
    goal_index: usize,
}

impl Table {
    pub(super) fn new(space: Arc<Space>, colouring: Colouring, bits: Words) -> Table {
        Table { goal_index: space.goal_index(&colouring), space, colouring, bits }
    }

    /// Returns the recipe for indexing the class along `axis` of a board with the blank on this
    /// cell.
    pub fn gather(&self, axis: Axis, blank: Cell) -> Gather {
        self.space.gather(axis, blank)
    }

    /// Returns a function that locates a class's bit. Its arguments are a [`Gather`]'s plane, and
    /// the colours on that gather's cells.
    #[inline(always)]
    pub fn finder<'a>(&'a self) -> impl Fn(usize, Bytes) -> Bit<'a> {
        let (bytes, rank) = (self.bits.bytes(), self.space.ranks.ranker());
        #[inline(always)]
        move |plane, colours| Bit::at(bytes, plane + rank(colours))
    }

    /// Returns the index of the layout's class along `axis`.
    fn index(&self, layout: &Layout, axis: Axis) -> usize {
        self.space.index(&self.colouring.paint(layout), axis, layout.blank)
    }

    /// Walks downhill from the layout's class along `axis` to the goal's row class. Returns the run
    /// made at each step, and the layout at the end.
    ///
    /// A step makes a run within the current class, and then switches to the new board's other
    /// class. The first step may need no run, if the layout's own other class is nearer. Its entry
    /// is then `None`.
    fn descent(&self, layout: &Layout, mut axis: Axis) -> (Vec<Option<Run>>, Layout) {
        let bit = |index| Bit::at(self.bits.bytes(), index).read();
        let mut layout = layout.clone();
        let mut runs = Vec::new();
        let mut residue = 2 * bit(self.index(&layout, axis)) + u8::from(axis == Axis::Vertical);
        while self.index(&layout, axis) != self.goal_index {
            // Subtract one, modulo 4. The stored bit of a nearer class is `residue / 2`.
            residue = (residue + 3) % 4;
            let legal = Metric::Multi.legal(layout.size, layout.blank);
            let along = legal.filter(|run| run.direction.axis() == axis).map(Some);
            let try_downhill = |run: Option<Run>| {
                let mut next = layout.clone();
                if let Some(run) = run {
                    next.push(run);
                }
                (bit(self.index(&next, axis.turned(1))) == residue / 2).then_some((run, next))
            };
            let (run, next) = ([None].into_iter().chain(along).find_map(try_downhill))
                .expect("every reachable class but the goal's has a nearer neighbour");
            runs.push(run);
            layout = next;
            axis = axis.turned(1);
        }
        (runs, layout)
    }

    /// Returns the distance of the layout's class along `axis`.
    ///
    /// Any solution that starts with a run along `axis` and ends with a horizontal run has at least
    /// one run more than this, because it makes a run in each class of its path, including both
    /// ends.
    pub fn distance(&self, layout: &Layout, axis: Axis) -> usize {
        self.descent(layout, axis).0.len()
    }

    /// Returns a solution, by walking downhill. No solution that ends with a horizontal run is
    /// shorter. The colouring must be [complete](Colouring::complete), and the layout solvable.
    pub fn walk(&self, layout: &Layout) -> Vec<Run> {
        let (runs, end) = self.descent(layout, Axis::Horizontal);
        // The descent ends in the goal's row class, at most one horizontal run from the goal.
        let home = Run::between(end.size, end.blank, end.blank_home());
        runs.into_iter().chain([home]).flatten().collect()
    }
}
