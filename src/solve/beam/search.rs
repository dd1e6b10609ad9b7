//! One beam search of one width: each layer keeps the cheapest boards not seen lately.

use std::collections::TryReserveError;
use std::mem;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::backpointers::{Backpointers, Codes};
use super::children::{Children, Layer};
use super::cost::{Coord, Cost, EMPTY, Node};
use crate::puzzle::{Layout, Metric, Move, Run, Size};

/// How many layers' boards are remembered, roughly: a new one may overwrite an old one.
const REMEMBERED_LAYERS: usize = 8;
const FEWEST_REMEMBERED: usize = 1 << 14;

pub struct BeamSearch {
    cost: Cost,
    size: Size,
    metric: Metric,
    codes: Codes,
    /// By the direction of the last move, one bit for each that may follow.
    onward: [u8; 4],
    width: usize,
    layer: Layer,
    spare: Layer,
    children: Children,
    totals: Vec<i32>,
    ranked: Vec<i32>,
    chosen: Vec<u32>,
    seen: Vec<u32>,
    backpointers: Backpointers,
    /// The cheapest node of the latest layer.
    leader: usize,
    cheapest: Cheapest,
}

/// The best leader so far.
struct Cheapest {
    total: i32,
    depth: usize,
    node: usize,
}

fn remembered(width: usize) -> usize {
    (width * REMEMBERED_LAYERS).next_power_of_two().max(FEWEST_REMEMBERED)
}

/// The most children of so many nodes. Only the start, which no move led to, may go every way.
fn most_children(metric: Metric, size: Size, nodes: usize) -> usize {
    let each = if metric == Metric::Single { 3 } else { metric.longest_run(size) };
    each * (nodes + 1) + 1
}

impl BeamSearch {
    /// What a search of up to `depth` layers takes.
    pub fn bytes(size: Size, metric: Metric, width: usize, depth: usize) -> usize {
        let grid = (size.width() + 1) * (size.height() + 1) * size_of::<Coord>();
        let layers = 2 * width * (grid + size_of::<Node>() + 1);
        let children =
            most_children(metric, size, width) * (size_of::<Node>() + 4 * size_of::<u32>());
        let backpointers = Codes::new(metric, size).bytes(width).saturating_mul(depth);
        (layers + children + remembered(width) * size_of::<u32>()).saturating_add(backpointers)
    }

    /// Takes all the memory that it will need.
    pub fn new(
        layout: &Layout,
        metric: Metric,
        cost: Cost,
        width: usize,
        depth: usize,
    ) -> Result<BeamSearch, TryReserveError> {
        fn room<T>(capacity: usize) -> Result<Vec<T>, TryReserveError> {
            let mut items = Vec::new();
            items.try_reserve_exact(capacity).map(|()| items)
        }
        let coords = width * cost.grid_length() + cost.walled_length();
        let layer = || {
            Ok::<_, TryReserveError>(Layer {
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
            width,
            layer: layer()?,
            spare: layer()?,
            children: Children { codes: room(children)?, nodes: room(children)? },
            totals: room(children)?,
            ranked: room(children)?,
            chosen: room(children)?,
            seen: room(remembered(width))?,
            backpointers: Backpointers::new(codes, room(codes.bytes(width) * depth)?),
            leader: 0,
            cheapest: Cheapest { total: cost.total(&node), depth: 0, node: 0 },
            cost,
        };
        search.seen.resize(remembered(width), 0);
        search.layer.nodes.push(node);
        search.layer.onward.push(search.cost.legal_moves(&node));
        search.layer.grids.extend(grid);
        Ok(search)
    }

    pub fn depth(&self) -> usize {
        self.backpointers.layers()
    }

    /// Whether the latest layers have brought nothing better, though they gave the blank time to
    /// cross the board and work a tile loose.
    pub fn has_stalled(&self) -> bool {
        let crossings = if self.metric == Metric::Single { 8 } else { 3 };
        let patience = crossings * (self.size.width() + self.size.height());
        self.layer.nodes.is_empty() || self.depth() - self.cheapest.depth > patience
    }

    pub fn cost(&self) -> &Cost {
        &self.cost
    }

    pub fn any_grid(&self, random: &mut Pcg32) -> &[Coord] {
        &self.layer.grids
            [random.random_range(0..self.layer.nodes.len()) * self.cost.grid_length()..]
    }

    pub fn runs_to_cheapest(&self) -> Vec<Run> {
        self.backpointers.runs_to(self.cheapest.depth, self.cheapest.node)
    }

    /// Goes one move deeper. Gives the moves to the goal, if that is reached.
    pub fn advance(&mut self) -> Option<Vec<Run>> {
        // The drift changes little until the blank has gone a fair way.
        if self.depth().is_multiple_of(2 + (self.size.width() + self.size.height()) / 6) {
            self.cost.cancel_drift(&self.layer.grids[self.leader * self.cost.grid_length()..]);
        }
        if let Some(code) = self.evaluate_children() {
            let mut runs = self.backpointers.runs_to(self.depth(), self.codes.parent(code));
            runs.push(self.codes.run(code));
            return Some(runs);
        }
        self.choose();
        self.make_layer();
        None
    }

    /// Gives the code of a child that is the goal, if one is.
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

    /// The lists are written whether a child is wanted or not, to spare a branch.
    fn choose(&mut self) {
        self.ranked.clone_from(&self.totals);
        let cutoff = match self.ranked.len() > self.width {
            true => *self.ranked.select_nth_unstable(self.width - 1).1,
            false => i32::MAX,
        };
        self.chosen.resize(self.totals.len(), 0);
        let mut count = 0;
        for (child, &total) in (0..).zip(&self.totals) {
            self.chosen[count] = child;
            count += usize::from(total <= cutoff);
        }
        let (mut fresh, slots) = (0, self.seen.len());
        for index in 0..count {
            let child = self.chosen[index];
            let hash = self.children.nodes[child as usize].hash;
            let (slot, tag) = ((hash >> 40) as usize & (slots - 1), (hash >> 8) as u32);
            self.chosen[fresh] = child;
            fresh += usize::from(mem::replace(&mut self.seen[slot], tag) != tag);
        }
        self.chosen.truncate(fresh.min(self.width));
    }

    fn make_layer(&mut self) {
        let (old, new, length) = (&self.layer, &mut self.spare, self.cost.grid_length());
        let depth = self.backpointers.layers() + 1;
        let kept = self.backpointers.add_layer(old.nodes.len());
        let mut least = i32::MAX;
        new.nodes.clear();
        new.onward.clear();
        // The grids only grow, and each is written with its wall, so the last finds a wall below.
        let coords = self.chosen.len() * length + self.cost.walled_length();
        new.grids.resize(coords.max(new.grids.len()), EMPTY);
        for (&child, grid) in self.chosen.iter().zip(new.grids.chunks_exact_mut(length)) {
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
