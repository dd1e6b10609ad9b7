//! Reading a finished table.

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

/// Bit 1 of every class's distance from the goal's row class. Bit 0 is set for column classes.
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

    pub fn gather(&self, axis: Axis, blank: Cell) -> Gather {
        self.space.gather(axis, blank)
    }

    /// Gives a function that finds a class's bit from a [`Gather`]'s plane and colours.
    #[inline(always)]
    pub fn finder<'a>(&'a self) -> impl Fn(usize, Bytes) -> Bit<'a> {
        let (bytes, rank) = (self.bits.bytes(), self.space.ranks.ranker());
        #[inline(always)]
        move |plane, colours| Bit::at(bytes, plane + rank(colours))
    }

    fn index(&self, layout: &Layout, axis: Axis) -> usize {
        self.space.index(&self.colouring.paint(layout), axis, layout.blank)
    }

    /// The runs that lead downhill from the layout's class along `axis` to the goal's. The layout's
    /// other class may be the first step, and then the first of them is `None`.
    fn descent(&self, layout: &Layout, mut axis: Axis) -> (Vec<Option<Run>>, Layout) {
        let bit = |index| Bit::at(self.bits.bytes(), index).read();
        let (mut layout, mut runs) = (layout.clone(), Vec::new());
        let mut residue = 2 * bit(self.index(&layout, axis)) + u8::from(axis == Axis::Vertical);
        while self.index(&layout, axis) != self.goal_index {
            residue = (residue + 3) % 4;
            let legal = Metric::Multi.legal(layout.size, layout.blank);
            let along = legal.filter(|run| run.direction.axis() == axis).map(Some);
            let after = |run: Option<Run>| {
                let mut next = layout.clone();
                run.into_iter().for_each(|run| next.push(run));
                (bit(self.index(&next, axis.turned(1))) == residue / 2).then_some((run, next))
            };
            let (run, next) = ([None].into_iter().chain(along).find_map(after))
                .expect("every reachable class but the goal's has a nearer neighbour");
            runs.push(run);
            (layout, axis) = (next, axis.turned(1));
        }
        (runs, layout)
    }

    /// The distance of the layout's class along `axis`. A solution that starts on that axis, and
    /// ends with a horizontal run, has more runs than this.
    pub fn distance(&self, layout: &Layout, axis: Axis) -> usize {
        self.descent(layout, axis).0.len()
    }

    /// A way to the goal of a complete table, from a layout that can reach it. No solution that
    /// ends with a horizontal run is shorter.
    pub fn walk(&self, layout: &Layout) -> Vec<Run> {
        let (runs, end) = self.descent(layout, Axis::Horizontal);
        let home = Run::between(end.size, end.blank, end.blank_home());
        runs.into_iter().chain([home]).flatten().collect()
    }
}
