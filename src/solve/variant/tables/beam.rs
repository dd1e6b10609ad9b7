//! One beam search of a fixed width, which looks for a solution shorter than the best so far.

use std::mem;

use super::graph::{BLANK, CLASSES, Graph, Tiles, each};
use super::position::Position;
use crate::puzzle::{Metric, Move, Run};
use crate::table::{Reservation, TableCache, has_spare_memory};

/// The greatest depth of a beam. It bounds the memory of the trail.
const MOST_LAYERS: usize = 1500;

/// A beam gives up when its lowest cost has not improved for `PATIENCE + width / 8` layers. More
/// patience escapes more local minima, but wastes time in the others.
const PATIENCE: usize = 50;

/// The weights of the cost's terms: the tables, the stretch, and the tiles' squared distances from
/// home. More stretch keeps tiles in order, but makes deeper local minima on large boards. The
/// squares bring far tiles home first, which matters only on large, well-mixed boards.
const TABLES_WEIGHT: u32 = 8;
const STRETCH_WEIGHT: u32 = 12;
const SQUARES_WEIGHT: u32 = 3;

/// The slots in the table of seen boards, for each unit of the beam's width. More slots catch more
/// duplicates, and take more memory.
const HASHES_PER_PLACE: usize = 16;

/// A beam up to this width runs even if the memory limit is used up, since it needs very little.
const FREE_WIDTH: usize = 16;

/// How a board was reached from one in the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    direction: Move,
    tiles: u8,
}

/// A board in the current layer, with the sum of its tiles' `Beam::disorder_at`.
#[derive(Clone, Copy)]
struct Node {
    tiles: Tiles,
    disorder: u32,
}

/// A candidate for the next layer. Its tiles are worked out only if it is selected.
#[derive(Clone, Copy)]
struct Child {
    cost: u32,
    disorder: u32,
    hash: u64,
    link: Link,
}

/// The cheapest board that a beam has seen.
#[derive(Clone, Copy)]
struct Record {
    cost: u32,
    /// How many layers of the trail come before its link.
    layers: usize,
    link: Link,
}

/// The result of one step of a beam.
pub enum BeamEnd {
    Unfinished,
    Found(Vec<Move>),
    /// The beam ended without a solution. These moves lead to the cheapest board that it saw.
    Stalled(Vec<Move>),
    /// The beam ended with no board to continue from.
    Failed,
}

/// A breadth-first search that keeps only the `width` cheapest boards of each layer. The cost is
/// not admissible, so a beam finds solutions but proves nothing.
pub struct Beam {
    position: Position,
    width: usize,
    /// `gaps[a][b]` is the distance between the homes of two classes, less one. It is all zero if
    /// the goal has `?` cells, because the stretch misleads there.
    gaps: Vec<[u8; CLASSES]>,
    layer: Vec<Node>,
    /// How many of the layer's boards have been expanded.
    expanded: usize,
    children: Vec<Child>,
    /// The links of every layer after the first.
    trail: Vec<Vec<Link>>,
    /// Hashes of boards that were children before. A newer one replaces an older in its slot.
    seen: Vec<u64>,
    record: Option<Record>,
    _memory: Option<Reservation>,
}

impl Beam {
    /// Starts a beam that looks for a solution shorter than `below`. The width must be a power of
    /// two. Returns `None` if there is not enough memory.
    pub fn new(position: Position, width: usize, below: usize, cache: &TableCache) -> Option<Beam> {
        let graph = &position.graph;
        let branching = if position.metric == Metric::Single { 4 } else { 4 * graph.longest_run };
        let bytes_per_place = 2 * size_of::<Node>()
            + branching * size_of::<Child>()
            + below.min(MOST_LAYERS) * size_of::<Link>()
            + HASHES_PER_PLACE * size_of::<u64>();
        let memory = cache.reserve(width.saturating_mul(bytes_per_place), true);
        if width > FREE_WIDTH && (memory.is_none() || !has_spare_memory()) {
            return None;
        }
        let mut children = Vec::new();
        children.try_reserve_exact(width * branching).ok()?;
        Some(Beam {
            gaps: gaps(graph),
            // The disorder is counted from an arbitrary level, as only its differences matter.
            layer: vec![Node { tiles: position.tiles, disorder: 1 << 24 }],
            position,
            width,
            expanded: 0,
            children,
            trail: Vec::new(),
            seen: bytemuck::try_zeroed_vec((width * HASHES_PER_PLACE).max(4096)).ok()?,
            record: None,
            _memory: memory,
        })
    }

    /// Expands up to `budget` boards, in search of a solution whose length is below `below`.
    pub fn step(&mut self, below: usize, budget: usize) -> BeamEnd {
        for _ in 0..budget {
            if self.expanded == self.layer.len() && self.select().is_none() {
                let moves_to = |record: Record| self.moves_to(record.layers, record.link);
                return self.record.map(moves_to).map_or(BeamEnd::Failed, BeamEnd::Stalled);
            }
            if let Some(last) = self.expand(self.expanded, below) {
                return BeamEnd::Found(self.moves_to(self.trail.len(), last));
            }
            self.expanded += 1;
        }
        BeamEnd::Unfinished
    }

    /// Adds a board's children, or returns the link to one that is a goal.
    fn expand(&mut self, parent: usize, below: usize) -> Option<Link> {
        let node = self.layer[parent];
        self.position.load(&node.tiles);
        let (metric, length) = (self.position.metric, self.trail.len() + 1);
        let last = self.trail.last().map(|links| links[parent].direction);
        let longest = if metric == Metric::Single { 1 } else { u8::MAX };
        for direction in Move::ALL {
            if last.is_some_and(|last| !metric.may_follow(last, direction)) {
                continue;
            }
            let mut link = Link { parent: parent as u32, direction, tiles: 0 };
            let mut disorder = node.disorder;
            while link.tiles < longest
                && let Some(from) = self.position.graph.source(self.position.blank, direction)
            {
                let to = self.position.blank;
                disorder -= self.disorder_at(from);
                self.position.slide(from);
                disorder += self.disorder_at(to);
                link.tiles += 1;
                let remaining = self.position.lower_bound();
                if remaining == 0 && self.position.is_goal() {
                    return Some(link);
                }
                if length + remaining < below {
                    self.add_child(link, disorder);
                }
            }
            for _ in 0..link.tiles {
                let back = self.position.graph.source(self.position.blank, direction.opposite());
                self.position.slide(back.expect("a move can be undone"));
            }
        }
        None
    }

    /// Returns a tile's contribution to the *disorder*, the part of the cost that needs no table.
    /// It is a weighted sum of the tile's squared distance from home and its *stretch*: for each
    /// adjacent tile, the distance between their homes, less one.
    #[inline]
    fn disorder_at(&self, cell: usize) -> u32 {
        let Position { graph, tiles, .. } = &self.position;
        if graph.free_cells() != 0 {
            return 0;
        }
        let class = usize::from(tiles[cell]);
        let gap_to = |other: usize| u32::from(self.gaps[class][usize::from(tiles[other])]);
        let stretch: u32 = each(graph.neighbours[cell]).map(gap_to).sum();
        let distance = graph.distance_to(cell, graph.homes[class]);
        STRETCH_WEIGHT * stretch + SQUARES_WEIGHT * distance * distance
    }

    /// Scores the current position and adds it to the children, unless it was seen before.
    fn add_child(&mut self, link: Link, disorder: u32) {
        let position = &self.position;
        let (hash, slot) = (position.hash, (position.hash >> 32) as usize & (self.seen.len() - 1));
        if mem::replace(&mut self.seen[slot], hash) == hash {
            return;
        }
        let cost = if position.graph.free_cells() == 0 {
            TABLES_WEIGHT * position.total() + position.tile_cost() * disorder
        } else {
            position.total() + position.whole_distances().map(|moves| moves * moves).sum::<u32>()
        };
        if self.record.is_none_or(|record| cost < record.cost) {
            self.record = Some(Record { cost, layers: self.trail.len(), link });
        }
        self.children.push(Child { cost, disorder, hash, link });
    }

    /// Makes the cheapest children the next layer. Returns `None` if the beam ends here.
    fn select(&mut self) -> Option<()> {
        let is_stuck = self.trail.len() > self.record?.layers + PATIENCE + self.width / 8;
        if is_stuck || self.children.is_empty() || self.trail.len() == MOST_LAYERS {
            return None;
        }
        if self.children.len() > self.width {
            self.children.select_nth_unstable_by_key(self.width, |child| (child.cost, child.hash));
            self.children.truncate(self.width);
        }
        let (mut layer, mut links) = (Vec::new(), Vec::new());
        layer.try_reserve_exact(self.children.len()).ok()?;
        links.try_reserve_exact(self.children.len()).ok()?;
        for Child { link, disorder, .. } in self.children.drain(..) {
            let mut tiles = self.layer[link.parent as usize].tiles;
            let mut blank = tiles.iter().position(|&tile| tile == BLANK)?;
            for from in self.position.graph.line(blank, link.direction).take(link.tiles.into()) {
                tiles.swap(blank, from);
                blank = from;
            }
            layer.push(Node { tiles, disorder });
            links.push(link);
        }
        (self.layer, self.expanded) = (layer, 0);
        self.trail.push(links);
        Some(())
    }

    /// Returns the moves through the first `layers` layers of the trail, followed by the move
    /// `last`.
    fn moves_to(&self, layers: usize, last: Link) -> Vec<Move> {
        let mut links = vec![last];
        for layer in self.trail[..layers].iter().rev() {
            links.push(layer[links[links.len() - 1].parent as usize]);
        }
        let run = |link: &Link| Run { direction: link.direction, tiles: link.tiles.into() };
        Run::spelled_out(links.iter().rev().map(run))
    }
}

/// Computes `Beam::gaps`.
fn gaps(graph: &Graph) -> Vec<[u8; CLASSES]> {
    let mut gaps = vec![[0; CLASSES]; CLASSES];
    if graph.free_cells() == 0 {
        for a in graph.classes() {
            for b in graph.classes() {
                gaps[a][b] = graph.distance_between_homes(a, b).saturating_sub(1) as u8;
            }
        }
    }
    gaps
}
