//! The heuristic for single moves: the sum of a split's pattern databases. A square board is also
//! seen mirrored in its diagonal, and the larger sum counts.

mod node;
mod pruning;
mod splits;

use std::array;
use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Simd;
use node::{Node, Probe, pack};
pub use pruning::Prunings;
use pruning::{Pruning, Transition};
use splits::{FIRST_TIER, LAST_TIER, MAX_TABLES};

use super::heuristic::{BATCH, Heuristic};
use super::tiers::{Tier, TierPolicy};
use crate::puzzle::{Cell, Layout, Metric, Size, Symmetry};
use crate::table::MAX_CELLS;
use crate::table::pattern::{Pattern, State, Table};

const MAX_CHILDREN: usize = 4 * BATCH;

pub struct Additive {
    pruning: Arc<Pruning>,
    /// By view. A split of two tables repeats one, which no move ever asks.
    tables: Vec<[Arc<Table>; MAX_TABLES]>,
    mirrored: [u8; MAX_CELLS],
    root: Node,
    distances: [usize; 2],
}

pub struct Scratch<'a> {
    transitions: [Transition; MAX_CHILDREN],
    lookups: Lookups<'a>,
    halfway: [Node; MAX_CHILDREN],
}

struct Lookups<'a> {
    probes: [Probe<'a>; MAX_CHILDREN],
    bits: [u8; MAX_CHILDREN],
}

impl Default for Scratch<'_> {
    #[inline(always)]
    fn default() -> Self {
        Scratch {
            transitions: [Transition::default(); MAX_CHILDREN],
            lookups: Lookups { probes: [Probe::NONE; MAX_CHILDREN], bits: [0; MAX_CHILDREN] },
            halfway: [Node::default(); MAX_CHILDREN],
        }
    }
}

fn views(layout: &Layout) -> Vec<Layout> {
    let square = layout.size.width() == layout.size.height();
    let mirror = square.then(|| layout.turned(Symmetry::TRANSPOSE));
    [layout.clone()].into_iter().chain(mirror).collect()
}

/// A tier is the most tiles in one table.
impl Heuristic for Additive {
    const METRIC: Metric = Metric::Single;

    type Blueprint = Pattern;
    type Node = Node;
    type Scratch<'a> = Scratch<'a>;

    fn tiers(_: Size) -> RangeInclusive<Tier> {
        FIRST_TIER..=LAST_TIER
    }

    /// A build costs about as much as one move for every two placings of a table's tiles. The last
    /// tier gains least on the one before, so it waits longest.
    fn build_threshold(layout: &Layout, tier: Tier) -> u64 {
        let placings: u64 = (0..tier).map(|placed| (layout.size.cells() - placed) as u64).product();
        placings / if tier == LAST_TIER { 4 } else { 16 }
    }

    fn blueprints(layout: &Layout, tier: Tier) -> Vec<Pattern> {
        let split = |view: &Layout| splits::split(view.size, view.blank_home(), tier);
        views(layout).iter().flat_map(split).collect()
    }

    fn new(layout: &Layout, tier: Tier, tables: &[Arc<Table>], policy: &TierPolicy) -> Additive {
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
        let pruning = policy.prunings.get(size, pruning_depth(tier));
        Additive { pruning, tables, mirrored, root, distances }
    }

    fn lower_bound(&self) -> usize {
        self.distances[0].max(self.distances[1])
    }

    fn roots(&self, bound: usize) -> Vec<Node> {
        let slack = self.distances.map(|distance| ((bound - distance) / 2) as i8);
        vec![Node { slack, ..self.root }]
    }

    /// A node's slack stands for the moves left. With none left, every table's distance is zero.
    #[inline(always)]
    fn expand<'a, S: Simd>(
        &'a self,
        _: S,
        Scratch { transitions, lookups, halfway }: &mut Scratch<'a>,
        parents: &[Node],
        _: usize,
        children: &mut Vec<Node>,
    ) -> (usize, usize) {
        let mut tried = 0;
        for (place, parent) in parents.iter().enumerate() {
            let (after, allowed) = self.pruning.after(parent.transition, place as u8);
            transitions[tried..tried + 4].copy_from_slice(&after);
            tried += allowed;
        }
        if children.len() < tried {
            children.resize(tried, Node::default());
        }
        let with_parent =
            |&transition: &Transition| (&parents[usize::from(transition.tag())], transition);
        let moves = transitions[..tried].iter().map(with_parent);
        let kept = if self.tables.len() == 2 {
            let passed = self.keep_within_bound::<0>(moves, lookups, halfway);
            let moves = halfway[..passed].iter().map(|node| (node, node.transition));
            self.keep_within_bound::<1>(moves, lookups, children)
        } else {
            self.keep_within_bound::<0>(moves, lookups, children)
        };
        (kept, tried)
    }

    fn parent(node: &Node) -> usize {
        node.transition.tag().into()
    }

    fn blank(node: &Node) -> Cell {
        node.transition.tile()
    }
}

impl Additive {
    /// Makes the moves in one view, and keeps the nodes that stay within the bound.
    #[inline(always)]
    fn keep_within_bound<'a, 'n, const VIEW: usize>(
        &'a self,
        moves: impl ExactSizeIterator<Item = (&'n Node, Transition)> + Clone,
        Lookups { probes, bits }: &mut Lookups<'a>,
        kept: &mut [Node],
    ) -> usize {
        for ((node, transition), probe) in moves.clone().zip(probes.iter_mut()) {
            *probe = self.probe::<VIEW>(node, transition);
        }
        // A loop this short keeps dozens of cache misses in flight.
        for (bit, probe) in bits.iter_mut().zip(&probes[..moves.len()]) {
            *bit = probe.bit.read();
        }
        let mut count = 0;
        for (((node, transition), &probe), &bit) in moves.zip(probes.iter()).zip(bits.iter()) {
            let child = &mut kept[count];
            count += usize::from(child.follow::<VIEW>(node, probe, bit));
            child.transition = transition;
        }
        count
    }

    #[inline(always)]
    fn probe<const VIEW: usize>(&self, node: &Node, transition: Transition) -> Probe<'_> {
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

/// Deeper pruning takes longer to set up, so it comes with the larger tables.
fn pruning_depth(tier: Tier) -> usize {
    match tier {
        ..=6 => 8,
        7 => 11,
        _ => 13,
    }
}
