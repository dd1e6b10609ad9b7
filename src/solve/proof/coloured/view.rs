//! Maps the real board onto one coloured table, which may see it flipped or transposed.

use std::sync::Arc;

use crate::puzzle::{Axis, Layout, Run, Symmetry};
use crate::table::coloured::{Bytes, Gather, Table};

/// One possible run, as a permutation of the board's cells.
pub struct Edge {
    pub axis: Axis,
    /// For each cell, the cell where its content was before the run.
    pub sources: Bytes,
    /// Where the blank ends.
    pub blank: u8,
}

/// A board as one table sees it, after it is turned so that its last run is horizontal.
///
/// A table holds distances to the goal's row class, which is the same wherever in its row the blank
/// belongs. So the table also serves the board with its columns reversed. That colours the tiles
/// differently, and gives a second lower bound without a second table.
pub struct View {
    pub table: Arc<Table>,
    /// The colour of each tile, indexed by its home on the real board.
    pub colours: Bytes,
    /// For each [`Edge`], how to compute the table index of the class that the run leads to,
    /// straight from the board before the run.
    pub gathers: Vec<Gather>,
    /// The distance of the start's class along each axis.
    pub distances: [usize; 2],
}

impl View {
    pub(super) fn new(
        layout: &Layout,
        symmetry: Symmetry,
        table: &Arc<Table>,
        edges: &[Edge],
    ) -> View {
        let (size, colouring) = (layout.size, &table.colouring);
        let turned = |cell: usize| symmetry.cell(size, cell % size.cells());
        // Slide the goal's blank along its row to where the table has it. The row class is the
        // same.
        let mut goal = layout.goal().turned(symmetry);
        if let Some(run) = Run::between(goal.size, goal.blank, colouring.blank_home) {
            goal.push(run);
        }
        let seen = layout.turned(symmetry).towards(&goal);

        let (mut original, mut colours) = (Bytes::default(), Bytes::default());
        for cell in 0..size.cells() {
            original[turned(cell)] = cell as u8;
            colours[layout.home(cell)] = colouring.colours[seen.home(turned(cell))];
        }
        let gather = |edge: &Edge| {
            let axis = symmetry.axis(edge.axis.turned(1));
            let Gather { cells, plane } = table.gather(axis, turned(edge.blank.into()));
            let source = |cell: u8| edge.sources[usize::from(original[usize::from(cell)])];
            Gather { cells: cells.map(source), plane }
        };
        View {
            table: table.clone(),
            colours,
            gathers: edges.iter().map(gather).collect(),
            distances: Axis::BOTH.map(|axis| table.distance(&seen, symmetry.axis(axis))),
        }
    }
}
