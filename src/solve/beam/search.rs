//! One beam search of one width: each layer keeps the cheapest boards not seen lately.
//!
//! Lists here are written whether an item is wanted or not, and only their lengths depend on it:
//! a branch would be mispredicted half the time.

use std::collections::TryReserveError;
use std::mem;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::backpointers::Backpointers;
use super::cost::{Coord, Cost, EMPTY, Node};
use crate::puzzle::{Layout, Move, Size};

/// A node has at most three children, the move back left out. The start may have four.
const CHILDREN: usize = 4;

/// Parents are evaluated this many at a time, so that their grids stay in the cache for all four moves.
const BLOCK: usize = 128;

/// How many layers' boards are remembered, roughly: a new one may overwrite an old one.
const REMEMBERED_LAYERS: usize = 8;
const FEWEST_REMEMBERED: usize = 1 << 14;

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// For each node, one bit for each move to try.
    onward: Vec<u8>,
    /// One grid after another, so that each one's upper wall is the lower wall of the one before.
    grids: Vec<Coord>,
}

pub struct BeamSearch {
    cost: Cost,
    width: usize,
    layer: Layer,
    spare: Layer,
    /// The move to each child, coded as `parent * 4 + move`.
    moves: Vec<u32>,
    children: Vec<Node>,
    totals: Vec<i32>,
    ranked: Vec<i32>,
    chosen: Vec<u32>,
    seen: Vec<u32>,
    backpointers: Backpointers,
    cheapest: Cheapest,
}

/// The best node so far.
struct Cheapest {
    total: i32,
    depth: usize,
    node: usize,
}

fn remembered(width: usize) -> usize {
    (width * REMEMBERED_LAYERS).next_power_of_two().max(FEWEST_REMEMBERED)
}

impl BeamSearch {
    /// What a search of up to `depth` layers takes.
    pub fn bytes(size: Size, width: usize, depth: usize) -> usize {
        let grid = (size.width() + 1) * (size.height() + 1) * size_of::<Coord>();
        let node =
            2 * (grid + size_of::<Node>() + 1) + 3 * (size_of::<Node>() + 4 * size_of::<u32>());
        width * node + remembered(width) * size_of::<u32>() + Backpointers::bytes_for(width, depth)
    }

    /// Takes all the memory that it will need.
    pub fn new(
        layout: &Layout,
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
        let children = 3 * width + CHILDREN;
        let mut search = BeamSearch {
            width,
            layer: layer()?,
            spare: layer()?,
            moves: room(children)?,
            children: room(children)?,
            totals: room(children)?,
            ranked: room(children)?,
            chosen: room(children)?,
            seen: room(remembered(width))?,
            backpointers: Backpointers::default(),
            cheapest: Cheapest { total: cost.total(&node), depth: 0, node: 0 },
            cost,
        };
        search.backpointers.bits = room(Backpointers::bytes_for(width, depth))?;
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
    pub fn has_stalled(&self, size: Size) -> bool {
        let patience = 20 + 2 * (size.width() + size.height());
        self.layer.nodes.is_empty() || self.depth() - self.cheapest.depth > patience
    }

    pub fn moves_to_any(&self, random: &mut Pcg32) -> Vec<Move> {
        self.backpointers.moves_to(self.depth(), random.random_range(0..self.layer.nodes.len()))
    }

    pub fn moves_to_cheapest(&self) -> Vec<Move> {
        self.backpointers.moves_to(self.cheapest.depth, self.cheapest.node)
    }

    /// Goes one move deeper. Gives the moves to the goal, if that is reached.
    pub fn advance(&mut self) -> Option<Vec<Move>> {
        if let Some(code) = self.evaluate_children() {
            let mut moves = self.backpointers.moves_to(self.depth(), code / 4);
            moves.push(Move::ALL[code % 4]);
            return Some(moves);
        }
        self.choose();
        self.make_layer();
        None
    }

    /// Gives the move that reaches the goal, if one does.
    fn evaluate_children(&mut self) -> Option<usize> {
        let room = 3 * self.layer.nodes.len() + CHILDREN;
        self.moves.resize(room, 0);
        self.children.resize(room.max(self.children.len()), Node::default());
        let (mut count, mut by_move) = (0, [[0; BLOCK + 1]; 4]);
        for (block, onward) in self.layer.onward.chunks(BLOCK).enumerate() {
            let mut lengths = [0; 4];
            for (parent, onward) in (block * BLOCK..).zip(onward) {
                for slide in 0..4 {
                    let wanted = usize::from(onward >> slide & 1);
                    self.moves[count] = (parent * 4 + slide) as u32;
                    by_move[slide][lengths[slide]] = count as u32;
                    (count, lengths[slide]) = (count + wanted, lengths[slide] + wanted);
                }
            }
            let family = (&self.cost, &self.layer, &self.moves[..]);
            evaluate::<0>(family, &mut by_move[0][..lengths[0]], &mut self.children);
            evaluate::<1>(family, &mut by_move[1][..lengths[1]], &mut self.children);
            evaluate::<2>(family, &mut by_move[2][..lengths[2]], &mut self.children);
            evaluate::<3>(family, &mut by_move[3][..lengths[3]], &mut self.children);
        }
        let (cost, children) = (&self.cost, &self.children[..count]);
        self.totals.clear();
        self.totals.extend(children.iter().map(|child| cost.total(child)));
        let solved = children.iter().position(|child| cost.is_solved(child));
        solved.map(|child| self.moves[child] as usize)
    }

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
            let hash = self.children[child as usize].hash;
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
        new.nodes.clear();
        new.onward.clear();
        // The grids only grow, and each is written with its wall, so the last finds a wall below.
        let coords = self.chosen.len() * length + self.cost.walled_length();
        new.grids.resize(coords.max(new.grids.len()), EMPTY);
        for (&child, grid) in self.chosen.iter().zip(new.grids.chunks_exact_mut(length)) {
            let (code, node) = (self.moves[child as usize] as usize, self.children[child as usize]);
            grid.copy_from_slice(&old.grids[code / 4 * length..][..length]);
            grid.swap(old.nodes[code / 4].blank.into(), node.blank.into());
            kept[code / 8] |= 1 << (code % 8);
            let total = self.totals[child as usize];
            if total < self.cheapest.total {
                self.cheapest = Cheapest { total, depth, node: new.nodes.len() };
            }
            new.nodes.push(node);
            new.onward.push(self.cost.legal_moves(&node) & !(1 << ((code % 4) ^ 1)));
        }
        mem::swap(&mut self.layer, &mut self.spare);
    }
}

/// Computes the listed children, which are all reached by the same direction of move.
fn evaluate<const MOVE: usize>(
    (cost, layer, moves): (&Cost, &Layer, &[u32]),
    listed: &mut [u32],
    children: &mut [Node],
) {
    let (nodes, grids, length) = (&layer.nodes[..], &layer.grids[..], cost.grid_length());
    let mut unsettled = 0;
    for index in 0..listed.len() {
        let child = listed[index];
        let parent = moves[child as usize] as usize / 4;
        let (node, in_line) = cost.after::<MOVE>(&nodes[parent], &grids[parent * length..]);
        (children[child as usize], listed[unsettled]) = (node, child);
        unsettled += usize::from(in_line);
    }
    for &child in &listed[..unsettled] {
        let parent = moves[child as usize] as usize / 4;
        cost.settle::<MOVE>(&mut children[child as usize], &grids[parent * length..]);
    }
}
