//! One beam search of a fixed width, which ranks boards by the weighted sum in [`Cost`].
//!
//! Each call of [`BeamSearch::advance`] computes the costs of a layer's children, selects the
//! cheapest, and copies boards only for those selected. The cost is not admissible, so the solution
//! need not be shortest.

use std::collections::TryReserveError;
use std::mem;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::backpointers::{Backpointers, Codes};
use super::children::{BeamLayer, Children};
use super::cost::{Coord, Cost, EMPTY, Node};
use super::selection::{Selection, most_children, room};
use crate::puzzle::{Layout, Metric, Move, Run, Size};

/// A beam search in progress.
pub struct BeamSearch {
    cost: Cost,
    size: Size,
    metric: Metric,
    codes: Codes,
    /// By the direction of the last move: a bit mask of the directions that may follow.
    onward: [u8; 4],
    layer: BeamLayer,
    /// The buffers in which the next layer is built.
    spare: BeamLayer,
    children: Children,
    /// The cost of each child.
    totals: Vec<i32>,
    selection: Selection,
    backpointers: Backpointers,
    /// The index of the cheapest node in the latest layer.
    leader: usize,
    cheapest: Cheapest,
}

/// The cheapest of all layers' leaders so far, by [`Cost::steady_total`]. A stalled search
/// continues from this node.
struct Cheapest {
    total: i32,
    depth: usize,
    node: usize,
}

impl BeamSearch {
    /// The memory that a search of up to `depth` layers takes.
    pub fn bytes(size: Size, metric: Metric, width: usize, depth: usize) -> usize {
        let grid = (size.width() + 1) * (size.height() + 1) * size_of::<Coord>();
        let layers = 2 * width * (grid + size_of::<Node>() + 1);
        let most = most_children(metric, size, width);
        let children = most * (size_of::<Node>() + 2 * size_of::<u32>());
        let backpointers = Codes::new(metric, size).bytes(width).saturating_mul(depth);
        (layers + children + Selection::bytes(width, most)).saturating_add(backpointers)
    }

    /// Starts a search, and allocates the memory for up to `depth` layers at once.
    pub fn new(
        layout: &Layout,
        metric: Metric,
        cost: Cost,
        width: usize,
        depth: usize,
    ) -> Result<BeamSearch, TryReserveError> {
        let coords = width * cost.grid_length() + cost.walled_length();
        let layer = || {
            Ok::<_, TryReserveError>(BeamLayer {
                nodes: room(width)?,
                onward: room(width)?,
                grids: room(coords)?,
            })
        };
        let (node, grid) = cost.start(layout);
        let (size, codes) = (layout.size, Codes::new(metric, layout.size));
        let children = most_children(metric, size, width);
        let onward = |last| {
            let allowed = Move::ALL.into_iter().filter(|&next| metric.may_follow(last, next));
            allowed.map(|next| 1 << next as u8).sum()
        };
        let mut search = BeamSearch {
            size,
            metric,
            codes,
            onward: Move::ALL.map(onward),
            layer: layer()?,
            spare: layer()?,
            children: Children { codes: room(children)?, nodes: room(children)? },
            totals: room(children)?,
            selection: Selection::new(width, children)?,
            backpointers: Backpointers::new(codes, room(codes.bytes(width) * depth)?),
            leader: 0,
            cheapest: Cheapest { total: cost.total(&node), depth: 0, node: 0 },
            cost,
        };
        search.layer.nodes.push(node);
        search.layer.onward.push(search.cost.legal_moves(&node));
        search.layer.grids.extend(grid);
        Ok(search)
    }

    pub fn depth(&self) -> usize {
        self.backpointers.layers()
    }

    /// Whether the beam is empty, or has found no cheaper board for many layers. The wait is long
    /// enough for the blank to cross the board several times and work a tile loose.
    pub fn has_stalled(&self) -> bool {
        let crossings = if self.metric == Metric::Single { 8 } else { 3 };
        let patience = crossings * (self.size.width() + self.size.height());
        self.layer.nodes.is_empty() || self.depth() - self.cheapest.depth > patience
    }

    pub fn cost(&self) -> &Cost {
        &self.cost
    }

    /// Returns a slice that starts with the grid of a random node in the latest layer, for
    /// training.
    pub fn any_grid(&self, random: &mut Pcg32) -> &[Coord] {
        &self.layer.grids
            [random.random_range(0..self.layer.nodes.len()) * self.cost.grid_length()..]
    }

    /// Returns the moves to the [`Cheapest`] node so far.
    pub fn runs_to_cheapest(&self) -> Vec<Run> {
        self.backpointers.runs_to(self.cheapest.depth, self.cheapest.node)
    }

    /// Goes one move deeper. Returns the moves to the goal, if a child is the goal.
    pub fn advance(&mut self) -> Option<Vec<Run>> {
        // Recompute the drift only every few layers: it changes little until the blank has gone
        // far.
        if self.depth().is_multiple_of(2 + (self.size.width() + self.size.height()) / 6) {
            self.cost.cancel_drift(&self.layer.grids[self.leader * self.cost.grid_length()..]);
        }
        if let Some(code) = self.evaluate_children() {
            let mut runs = self.backpointers.runs_to(self.depth(), self.codes.parent(code));
            runs.push(self.codes.run(code));
            return Some(runs);
        }
        self.selection.choose(&self.totals, |child| self.children.nodes[child].hash);
        self.make_layer();
        None
    }

    /// Computes the children of the latest layer and their costs. If a child is the goal, returns
    /// its code.
    fn evaluate_children(&mut self) -> Option<u32> {
        let (cost, layer) = (&self.cost, &self.layer);
        self.children.make_room(most_children(self.metric, self.size, layer.nodes.len()));
        let count = match self.metric {
            Metric::Single => self.children.by_single_moves(cost, layer),
            Metric::Multi => self.children.by_runs(cost, layer, self.codes),
        };
        let children = &self.children.nodes[..count];
        self.totals.clear();
        self.totals.extend(children.iter().map(|child| cost.total(child)));
        let solved = children.iter().position(|child| cost.is_solved(child));
        solved.map(|child| self.children.codes[child])
    }

    /// Turns the selected children into the next layer, and records their backpointers.
    fn make_layer(&mut self) {
        let (old, new, length) = (&self.layer, &mut self.spare, self.cost.grid_length());
        let depth = self.backpointers.layers() + 1;
        let kept = self.backpointers.add_layer(old.nodes.len());
        let mut least = i32::MAX;
        new.nodes.clear();
        new.onward.clear();
        // A grid's lower wall is the upper wall of the next, so leave room after the last grid. The
        // buffer never shrinks, and its walls are never overwritten by tiles.
        let coords = self.selection.chosen().len() * length + self.cost.walled_length();
        new.grids.resize(coords.max(new.grids.len()), EMPTY);
        for (&child, grid) in self.selection.chosen().iter().zip(new.grids.chunks_exact_mut(length))
        {
            let (code, node) =
                (self.children.codes[child as usize], self.children.nodes[child as usize]);
            let (parent, run) = (self.codes.parent(code), self.codes.run(code));
            grid.copy_from_slice(&old.grids[parent * length..][..length]);
            self.cost.push(grid, &old.nodes[parent], run);
            kept[code as usize / 8] |= 1 << (code % 8);
            let total = self.totals[child as usize];
            if total < least {
                (least, self.leader) = (total, new.nodes.len());
            }
            new.nodes.push(node);
            new.onward.push(self.cost.legal_moves(&node) & self.onward[run.direction as usize]);
        }
        let total =
            new.nodes.get(self.leader).map_or(i32::MAX, |node| self.cost.steady_total(node));
        if total < self.cheapest.total {
            self.cheapest = Cheapest { total, depth, node: self.leader };
        }
        mem::swap(&mut self.layer, &mut self.spare);
    }
}
