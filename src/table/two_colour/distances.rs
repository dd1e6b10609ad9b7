//! Names a two-colour table, and reads a finished one.

use std::sync::Arc;

use super::build::{BUILD_BYTES, Build, TABLE_BYTES};
use super::{Crossing, Order, PLANE_BITS, SIDE};
use crate::puzzle::{Axis, Cell};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::{Bit, Blueprint, Footprint};

/// The goals that one table leads to: one for each set of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    /// The row of the blank's home.
    pub row: usize,
    /// Each set as its order with the blank in the first corner. No two have as many tiles.
    pub sets: &'static [Order],
}

impl Goals {
    /// The order of each set in the goal, once the blank has slid down from the corner to its row.
    pub fn orders(self) -> impl Iterator<Item = Order> {
        let down = Crossing::into_class(Axis::Horizontal, self.row * SIDE);
        self.sets.iter().map(move |&set| down.apply(set))
    }
}

impl Blueprint for Goals {
    /// An order is its own index, so there is no numbering to share.
    type Space = ();
    type Build = Build;
    type Table = Table;

    fn shares_space_with(self, _: Goals) -> bool {
        true
    }

    fn space(self) {}

    fn footprint(_: &()) -> Footprint {
        Footprint { space: 0, table: TABLE_BYTES, build: BUILD_BYTES }
    }

    fn start(self, _: Arc<()>) -> Result<Build, OutOfMemory> {
        Build::new(self)
    }

    /// A step cannot be less than a plane, which is about the usual budget.
    fn step(build: &mut Build, _: usize) -> bool {
        build.step()
    }

    fn finish(build: Build) -> Table {
        build.finish()
    }
}

/// Bit 1 of every class's distance from the goal's row class. Bit 0 is set for column classes.
pub struct Table {
    pub goals: Goals,
    planes: Vec<Words>,
}

impl Table {
    pub(super) fn new(goals: Goals, planes: Vec<Words>) -> Table {
        Table { goals, planes }
    }

    /// Finds the bit at an [index](Crossing::index).
    #[inline(always)]
    pub fn locate(&self, index: usize) -> Bit<'_> {
        Bit::at(self.planes[index / PLANE_BITS].bytes(), index % PLANE_BITS)
    }

    /// Returns the distance of a board's class along `axis`, given its order in that class. A
    /// solution that starts on that axis, and ends with a horizontal run, has more runs than this.
    pub fn distance(&self, mut order: Order, mut blank: Cell, mut axis: Axis) -> usize {
        let goal = (self.goals.orders().find(|goal| goal.count_ones() == order.count_ones()))
            .expect("the set is one of the table's");
        let bit = self.locate(Crossing::into_class(axis, blank).index(order)).read();
        let (mut residue, mut distance) = (2 * bit + u8::from(axis == Axis::Vertical), 0);
        while (axis, blank / SIDE, order) != (Axis::Horizontal, self.goals.row, goal) {
            residue = (residue + 3) % 4;
            let nearer = |place: usize| {
                let cell = match axis {
                    Axis::Horizontal => blank - blank % SIDE + place,
                    Axis::Vertical => blank % SIDE + place * SIDE,
                };
                let crossing = Crossing::into_class(axis.turned(1), cell);
                let next = crossing.apply(order);
                (self.locate(crossing.index(next)).read() == residue / 2).then_some((next, cell))
            };
            (order, blank) =
                (0..SIDE).find_map(nearer).expect("every class but the goal's has a nearer one");
            (axis, distance) = (axis.turned(1), distance + 1);
        }
        distance
    }
}
