use crate::puzzle::Cell;
use crate::solve::proof::pruning::Transition;
use crate::table::pattern::{Cells, State};

/// A set of cells as a node keeps it: in no more bits than its board needs.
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
pub struct Node<C, const TABLES: usize, const SPLITS: usize> {
    pub splits: [SplitState<C, TABLES>; SPLITS],
    /// The move that led here.
    pub transition: Transition,
}

impl<C: StoredCells, const TABLES: usize, const SPLITS: usize> Default for Node<C, TABLES, SPLITS> {
    fn default() -> Self {
        Node { splits: [SplitState::default(); SPLITS], transition: Transition::default() }
    }
}

/// A board's state in each table of one split.
#[derive(Clone, Copy)]
pub struct SplitState<C, const TABLES: usize> {
    cells: [C; TABLES],
    orders: [u16; TABLES],
    pub standing: Standing,
}

impl<C: StoredCells, const TABLES: usize> Default for SplitState<C, TABLES> {
    fn default() -> Self {
        let (cells, orders) = ([C::default(); TABLES], [0; TABLES]);
        SplitState { cells, orders, standing: Standing::default() }
    }
}

/// What a move does to a split: it changes the state in one table.
#[derive(Clone, Copy, Default)]
pub struct Change<C> {
    cells: C,
    order: u16,
    pub standing: Standing,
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

impl<C: StoredCells, const TABLES: usize> SplitState<C, TABLES> {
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

/// How a split stands against the bound. The low bits hold each table's distance modulo 4, and the
/// high ones the slack: how many more moves may lead away before the bound is passed.
#[derive(Clone, Copy, Default)]
pub struct Standing(u16);

/// Room for the distances of five tables.
const SLACK_SHIFT: usize = 10;

impl Standing {
    pub fn with_residue(self, table: usize, residue: u8) -> Standing {
        Standing(self.0 | u16::from(residue) << (2 * table))
    }

    /// No search could ever exhaust the 63 moves of slack that there is room for.
    pub fn with_slack(self, slack: usize) -> Standing {
        Standing(self.0 | (slack.min(63) as u16) << SLACK_SHIFT)
    }

    /// Follows a move to a state that has this bit in the table. Returns whether it is within the bound.
    #[inline(always)]
    pub fn follow(&mut self, table: u8, bit: u8) -> bool {
        let residue = self.0 >> (2 * table);
        // From an even distance, bit 1 changes on the way down. From an odd one, on the way up.
        let farther = (residue ^ residue >> 1 ^ u16::from(bit) ^ 1) & 1;
        let moved = self.0 ^ (3 - 2 * (farther ^ residue & 1)) << (2 * table);
        let overdrawn;
        (self.0, overdrawn) = moved.overflowing_sub(farther << SLACK_SHIFT);
        !overdrawn
    }
}
