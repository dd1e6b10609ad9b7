//! The admissible heuristic that guides the search: the sum of a split's tables. A square board is also
//! seen mirrored in its diagonal, and the larger sum counts.

use std::array;
use std::sync::Arc;

use super::pruning::{Pruning, Transition};
use super::splits::{self, MAX_TABLES, Tier};
use crate::puzzle::{Cell, Layout, Size, Symmetry};
use crate::table::{Bit, MAX_CELLS, Pattern, State, Table};

/// A board in the search. It is never stored as tiles, only as its state in each table.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Node {
    /// By view and table: the cells in the low half, the order in the high half.
    states: [[u32; MAX_TABLES]; 2],
    /// By view: each table's distance modulo 4, in two bits.
    residues: [u8; 2],
    /// By view: how many more moves may lead away before the bound is passed.
    slack: [i8; 2],
    /// The move that led here.
    pub transition: Transition,
}

/// A move's effect on one view, but for the table's bit, which is still to be read.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    bit: Bit<'a>,
    state: u32,
    table: u8,
}

impl Probe<'_> {
    #[inline(always)]
    pub fn read(&self) -> u8 {
        self.bit.read()
    }

    pub const NONE: Probe<'static> = Probe { bit: Bit::ZERO, state: 0, table: 0 };
}

fn pack(state: State) -> u32 {
    u32::from(state.cells) | state.order << 16
}

pub struct Heuristic {
    pub tier: Tier,
    pub size: Size,
    pub pruning: Arc<Pruning>,
    /// By view. A split of two tables repeats one, which no move ever asks.
    tables: Vec<[Arc<Table>; MAX_TABLES]>,
    mirrored: [u8; MAX_CELLS],
    root: Node,
    distances: [usize; 2],
}

fn views(layout: &Layout) -> Vec<Layout> {
    let square = layout.size.width() == layout.size.height();
    let mirror = square.then(|| layout.turned(Symmetry::TRANSPOSE));
    [layout.clone()].into_iter().chain(mirror).collect()
}

impl Heuristic {
    /// The tables that [`Heuristic::new`] needs, view by view.
    pub fn patterns(layout: &Layout, tier: Tier) -> Vec<Pattern> {
        let split = |view: &Layout| splits::split(view.size, view.blank_home(), tier);
        views(layout).iter().flat_map(split).collect()
    }

    pub fn new(
        layout: &Layout,
        tier: Tier,
        tables: &[Arc<Table>],
        pruning: Arc<Pruning>,
    ) -> Heuristic {
        let (size, views) = (layout.size, views(layout));
        let splits = tables.chunks(tables.len() / views.len());
        let mut root = Node { transition: Transition::start(layout.blank), ..Node::default() };
        let mut distances = [0; 2];
        for (view, (layout, split)) in views.iter().zip(splits.clone()).enumerate() {
            for (number, table) in split.iter().enumerate() {
                let cursor = table.cursor(layout);
                root.states[view][number] = pack(cursor.state);
                root.residues[view] |= cursor.residue << (2 * number);
                distances[view] += table.distance(cursor);
            }
        }
        let tables =
            splits.map(|split| array::from_fn(|n| split[n % split.len()].clone())).collect();
        let mirrored =
            array::from_fn(|cell| Symmetry::TRANSPOSE.cell(size, cell % size.cells()) as u8);
        Heuristic { tier, size, pruning, tables, mirrored, root, distances }
    }

    pub fn lower_bound(&self) -> usize {
        self.distances[0].max(self.distances[1])
    }

    /// The start of a search for a solution of `bound` moves, which is at least the lower bound.
    pub fn root(&self, bound: usize) -> Node {
        Node { slack: self.distances.map(|distance| ((bound - distance) / 2) as i8), ..self.root }
    }

    pub fn has_mirror(&self) -> bool {
        self.tables.len() == 2
    }

    #[inline(always)]
    pub fn probe<const VIEW: usize>(&self, node: &Node, transition: Transition) -> Probe<'_> {
        let seen = |cell: Cell| {
            if VIEW == 0 { cell } else { usize::from(self.mirrored[cell]) % MAX_CELLS }
        };
        let (tile, blank, states) =
            (seen(transition.tile()), seen(transition.blank()), &node.states[VIEW]);
        let table = ((states[1] >> tile & 1) + 2 * (states[2] >> tile & 1)).min(2) as usize;
        let state = State { cells: states[table] as u16, order: states[table] >> 16 };
        let (state, bit) = self.tables[VIEW][table].slide(state, tile, blank);
        Probe { bit, state: pack(state), table: table as u8 }
    }
}

impl Node {
    /// Becomes the node after the probe's move, in one view. Returns whether it is within the bound.
    #[inline(always)]
    pub fn follow<const VIEW: usize>(&mut self, before: &Node, probe: Probe<'_>, bit: u8) -> bool {
        let shift = 2 * probe.table;
        let residue = before.residues[VIEW] >> shift;
        // From an even distance, bit 1 changes on the way down. From an odd one, on the way up.
        let farther = (residue ^ residue >> 1 ^ bit ^ 1) & 1;
        let slack = before.slack[VIEW] - farther as i8;
        *self = *before;
        self.states[VIEW][usize::from(probe.table).min(2)] = probe.state;
        self.residues[VIEW] = before.residues[VIEW] ^ (3 - 2 * (farther ^ residue & 1)) << shift;
        self.slack[VIEW] = slack;
        slack >= 0
    }
}
