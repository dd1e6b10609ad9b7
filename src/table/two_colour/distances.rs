//! Names a [two-colour table](super) ([`Goals`]), and reads distances from a finished one
//! ([`Table`]).
//!
//! A table stores only bit 1 of each class's distance. Bit 0 is 0 for a row class and 1 for a
//! column class. Together they give the distance modulo 4, the *residue*. A neighbouring class is
//! exactly one nearer or one farther, and its stored bit tells which. So the full distance is found
//! by counting the steps downhill to the goal's row class.

use std::sync::Arc;

use super::build::{BUILD_BYTES, Build, TABLE_BYTES};
use super::{Crossing, Order, PLANE_BITS, SIDE};
use crate::puzzle::{Axis, Cell};
use crate::table::memory::{OutOfMemory, Words};
use crate::table::{Bit, Blueprint, Footprint};

/// The goals of one table: one for each set of tiles that the table covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    /// The row of the blank's home.
    pub row: usize,
    /// Each set, as its order with the blank in the top left corner. No two sets may have the same
    /// number of tiles, because they would share indices.
    pub sets: &'static [Order],
}

impl Goals {
    /// Returns the order of each set's goal row class, by sliding the blank down from the corner to
    /// its home row.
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

    /// Ignores the budget. The smallest unit of work is one plane, which is about the usual budget.
    fn step(build: &mut Build, _: usize) -> bool {
        build.step()
    }

    fn finish(build: Build) -> Table {
        build.finish()
    }
}

/// A finished two-colour table: bit 1 of every class's distance from the goal's row class.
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

    /// Returns the distance of a board's class along `axis`, given the order of that class.
    ///
    /// Any solution that starts with a run along `axis` and ends with a horizontal run has at least
    /// one run more than this, because it makes a run in each class of its path, including both
    /// ends.
    pub fn distance(&self, mut order: Order, mut blank: Cell, mut axis: Axis) -> usize {
        // The number of 1 bits tells which of the table's sets this order belongs to.
        let goal = (self.goals.orders().find(|goal| goal.count_ones() == order.count_ones()))
            .expect("the set is one of the table's");
        let bit = self.locate(Crossing::into_class(axis, blank).index(order)).read();
        let mut residue = 2 * bit + u8::from(axis == Axis::Vertical);
        let mut distance = 0;
        while (axis, blank / SIDE, order) != (Axis::Horizontal, self.goals.row, goal) {
            // Subtract one, modulo 4. The stored bit of a nearer class is `residue / 2`.
            residue = (residue + 3) % 4;
            // A class has five boards, one for each place of the blank in its row or column. Each
            // leads to a class of the other kind.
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
            axis = axis.turned(1);
            distance += 1;
        }
        distance
    }
}
