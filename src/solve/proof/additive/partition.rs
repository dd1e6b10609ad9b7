//! Reads the tables of one partition for one puzzle.
//!
//! Patterns that are mirror images share a table, which is built for their *representative*. So
//! each table may see the board through a different symmetry.

use std::array;
use std::sync::Arc;

use super::node::{Change, PartitionState, StoredCells};
use crate::puzzle::{Cell, Layout};
use crate::solve::proof::pruning::CELL_CODES;
use crate::table::Bit;
use crate::table::pattern::{Pattern, Table};

/// One partition of the tiles among tables, with the start's state in each table.
#[derive(Clone)]
pub struct Partition<C, const TABLES: usize> {
    /// A partition with fewer than `TABLES` tables is padded with repeats, which are never read.
    tables: [Arc<Table>; TABLES],
    /// By cell and then by table: the cell that the table sees after its symmetry is applied. Rows
    /// are padded to eight bytes, which is quickest to index.
    seen: [[u8; 8]; CELL_CODES],
    start: PartitionState<C, TABLES>,
    /// The heuristic value of the start: the sum of its distances in the tables.
    pub distance: usize,
}

impl<C: StoredCells, const TABLES: usize> Partition<C, TABLES> {
    /// `tables` pairs each pattern of the partition with the table of its representative.
    pub fn new<'a>(
        layout: &Layout,
        tables: impl Iterator<Item = (Pattern, &'a Arc<Table>)>,
    ) -> Self {
        let tables: Vec<_> =
            tables.map(|(pattern, table)| (pattern.representative().1, table)).collect();
        let (size, mut start, mut distance) = (layout.size, PartitionState::default(), 0);
        for (number, &(symmetry, table)) in tables.iter().enumerate() {
            let cursor = table.cursor(&layout.turned(symmetry));
            let standing = start.standing.with_residue(number, cursor.residue);
            start.apply(Change::new(number, cursor.state, cursor.blank, standing));
            distance += table.distance(cursor);
        }
        let nth = |number: usize| tables[number % tables.len()];
        let seen = array::from_fn(|cell| {
            array::from_fn(|number| nth(number).0.cell(size, cell % size.cells()) as u8)
        });
        Partition { tables: array::from_fn(|number| nth(number).1.clone()), seen, start, distance }
    }

    /// Returns the start's state for an iteration with this bound, which must be at least
    /// `self.distance`.
    pub fn root(&self, bound: usize) -> PartitionState<C, TABLES> {
        let mut root = self.start;
        root.standing = root.standing.with_slack((bound - self.distance) / 2);
        root
    }

    /// Slides the tile on cell `tile` to cell `blank`, in the table that holds that tile. The
    /// caller must then read the bit at [`Self::locate`] and update the change's standing with it.
    #[inline(always)]
    pub fn slide(&self, before: &PartitionState<C, TABLES>, tile: Cell, blank: Cell) -> Change<C> {
        let (tiles, blanks) = (&self.seen[tile], &self.seen[blank]);
        let holds = |table: usize| (before.state(table).cells >> tiles[table]) as usize & 1;
        // Find the table without branching: exactly one table holds the tile.
        let number = (1..TABLES).map(|table| table * holds(table)).sum::<usize>().min(TABLES - 1);
        let (tile, blank) = (tiles[number].into(), blanks[number].into());
        let state = self.tables[number].space().slide(before.state(number), tile, blank);
        Change::new(number, state, tile, before.standing)
    }

    /// Returns the address of the new state's bit, without reading it.
    #[inline(always)]
    pub fn locate(&self, change: &Change<C>) -> Bit<'_> {
        let table = &self.tables[usize::from(change.table).min(TABLES - 1)];
        table.locate(change.state(), change.blank.into())
    }
}
