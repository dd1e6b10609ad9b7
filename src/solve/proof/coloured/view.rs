use std::sync::Arc;

use crate::puzzle::{Axis, Layout, Run, Symmetry};
use crate::table::coloured::{Bytes, Gather, Table};

/// A run, from one cell of the blank.
pub struct Edge {
    pub axis: Axis,
    /// Where each cell's content comes from.
    pub sources: Bytes,
    /// Where the blank ends.
    pub blank: u8,
}

/// A board as one table sees it, after it is turned so that its last run is horizontal.
///
/// A table leads to the goal's whole row class, wherever in the row the blank belongs. So it also
/// serves the board with its columns in reverse, which colours the tiles differently.
pub struct View {
    pub table: Arc<Table>,
    /// By home on the board as it is.
    pub colours: Bytes,
    /// By edge: how to index the class that it leads to, from the board before it.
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
        let mut goal = layout.goal().turned(symmetry);
        Run::between(goal.size, goal.blank, colouring.blank_home).inspect(|&run| goal.push(run));
        let seen = layout.turned(symmetry).towards(&goal);

        let (mut original, mut colours) = (Bytes::default(), Bytes::default());
        (0..size.cells()).for_each(|cell| original[turned(cell)] = cell as u8);
        for cell in 0..size.cells() {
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
