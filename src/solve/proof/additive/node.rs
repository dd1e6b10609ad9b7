//! The nodes of the search with additive pattern databases, packed small to save memory traffic.
//!
//! A table stores only bit 1 of each distance. A move of one of the table's tiles changes the
//! distance by exactly one, so that bit and the previous distance modulo 4 tell whether the move
//! led nearer or farther. [`Standing`] does this bookkeeping.

use crate::puzzle::Cell;
use crate::solve::proof::pruning::Transition;
use crate::table::pattern::{Cells, State};

/// A bit set of cells as a node stores it. Boards of up to 16 cells use a `u16`, to keep nodes
/// small.
pub trait StoredCells: Copy + Default + Send + Sync + Into<Cells> {
    fn new(cells: Cells) -> Self;
}

impl StoredCells for u16 {
    #[inline(always)]
    fn new(cells: Cells) -> u16 {
        cells as u16
    }
}

impl StoredCells for Cells {
    #[inline(always)]
    fn new(cells: Cells) -> Cells {
        cells
    }
}

/// A board in the search. It is never stored as tiles, only as its state in each table.
#[derive(Clone, Copy)]
pub struct Node<C, const TABLES: usize, const PARTITIONS: usize> {
    pub partitions: [PartitionState<C, TABLES>; PARTITIONS],
    /// The move that led here.
    pub transition: Transition,
}

impl<C: StoredCells, const TABLES: usize, const PARTITIONS: usize> Default
    for Node<C, TABLES, PARTITIONS>
{
    fn default() -> Self {
        Node {
            partitions: [PartitionState::default(); PARTITIONS],
            transition: Transition::default(),
        }
    }
}

/// A board's state in each table of one partition.
#[derive(Clone, Copy)]
pub struct PartitionState<C, const TABLES: usize> {
    /// For each table, the cells that its tiles occupy.
    cells: [C; TABLES],
    /// For each table, the number that encodes the order of its tiles on those cells.
    orders: [u16; TABLES],
    pub standing: Standing,
}

impl<C: StoredCells, const TABLES: usize> Default for PartitionState<C, TABLES> {
    fn default() -> Self {
        let (cells, orders) = ([C::default(); TABLES], [0; TABLES]);
        PartitionState { cells, orders, standing: Standing::default() }
    }
}

/// The effect of a move on one partition: the new state in the table that holds the moved tile.
#[derive(Clone, Copy, Default)]
pub struct Change<C> {
    cells: C,
    order: u16,
    pub standing: Standing,
    /// The index of that table within the partition.
    pub table: u8,
    /// The blank's cell, as that table sees it.
    pub blank: u8,
}

impl<C: StoredCells> Change<C> {
    #[inline(always)]
    pub fn new(table: usize, state: State, blank: Cell, standing: Standing) -> Self {
        let (cells, order) = (C::new(state.cells), state.order as u16);
        Change { cells, order, standing, table: table as u8, blank: blank as u8 }
    }

    #[inline(always)]
    pub fn state(&self) -> State {
        State { cells: self.cells.into(), order: self.order.into() }
    }
}

impl<C: StoredCells, const TABLES: usize> PartitionState<C, TABLES> {
    #[inline(always)]
    pub fn state(&self, table: usize) -> State {
        State { cells: self.cells[table].into(), order: self.orders[table].into() }
    }

    #[inline(always)]
    pub fn apply(&mut self, change: Change<C>) {
        let table = usize::from(change.table).min(TABLES - 1);
        (self.cells[table], self.orders[table]) = (change.cells, change.order);
        self.standing = change.standing;
    }
}

/// How close one partition is to the iteration's bound.
///
/// The low ten bits hold each table's distance modulo 4. The high six hold the *slack*: how many
/// more moves may lead away from the goal. Such a move adds 2 to the moves made plus the heuristic,
/// so the slack is half of the difference between that sum and the bound.
#[derive(Clone, Copy, Default)]
pub struct Standing(u16);

/// The slack lies above the two-bit distances of up to five tables.
const SLACK_SHIFT: usize = 10;

impl Standing {
    /// Sets a table's distance modulo 4. Its field must still be zero.
    pub fn with_residue(self, table: usize, residue: u8) -> Standing {
        Standing(self.0 | u16::from(residue) << (2 * table))
    }

    /// Sets the slack, which must still be zero. It is capped at 63 to fit its field; an iteration
    /// with that much slack could never finish anyway.
    pub fn with_slack(self, slack: usize) -> Standing {
        Standing(self.0 | (slack.min(63) as u16) << SLACK_SHIFT)
    }

    /// Updates the standing after a move in `table`, where `bit` is bit 1 of the new distance.
    /// Returns whether the node is still within the bound.
    #[inline(always)]
    pub fn follow(&mut self, table: u8, bit: u8) -> bool {
        let residue = self.0 >> (2 * table);
        // From an even distance, bit 1 changes if the distance falls. From an odd distance, it
        // changes if the distance rises.
        let farther = (residue ^ residue >> 1 ^ u16::from(bit) ^ 1) & 1;
        // Add or subtract 1 modulo 4: bit 0 always flips, and bit 1 flips on a carry or a borrow.
        let moved = self.0 ^ (3 - 2 * (farther ^ residue & 1)) << (2 * table);
        let overdrawn;
        (self.0, overdrawn) = moved.overflowing_sub(farther << SLACK_SHIFT);
        !overdrawn
    }
}
