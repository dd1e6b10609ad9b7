//! A board that updates its heuristic and its hash incrementally as its tiles move. IDA* and the
//! beam both search by sliding tiles on a `Position`.

use std::sync::Arc;

use super::build::Tables;
use super::graph::{ANY, BLANK, CLASSES, Cells, Graph, MOST_CELLS, Tiles};
use super::plan::{Counted, unit};
use super::subsets;
use crate::puzzle::Metric;

/// Connects a class to one table that follows it.
#[derive(Clone, Copy)]
struct Link {
    table: usize,
    /// The bytes from one rank of the class to the next.
    stride: isize,
    counted: Counted,
}

/// The current board's place in one table.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The index of its row's first byte.
    row: usize,
    /// The cached distance, for additive tables only. Moves of other tiles do not change it.
    distance: u32,
}

/// A board, with its index in each pattern database.
pub struct Position {
    pub graph: Arc<Graph>,
    pub metric: Metric,
    tables: Option<Arc<Tables>>,
    /// For each class, the tables that follow it.
    links: Vec<Vec<Link>>,
    /// The tables that count all moves.
    counting_all: Vec<usize>,
    /// For each class, the tables that count all moves and do not follow it.
    unlinked: Vec<Vec<usize>>,
    /// The cost of one move of the metric in `sums`. See `plan::unit`.
    unit: u32,
    /// The least that sliding one tile costs in `sums`.
    tile_cost: u32,

    pub tiles: Tiles,
    pub blank: usize,
    pub hash: u64,
    /// The cells that each class occupies.
    cells: [Cells; CLASSES],
    entries: Vec<Entry>,
    /// The sum of each split's tables.
    sums: [u32; 2],
    /// `Graph::least_moves` for each class that no table follows. `loose_sum` is their total.
    loose: [u32; CLASSES],
    loose_sum: u32,
}

impl Position {
    pub fn new(
        graph: Arc<Graph>,
        metric: Metric,
        tables: Option<Arc<Tables>>,
        tiles: &Tiles,
    ) -> Position {
        let patterns = tables.as_ref().map_or(&[][..], |tables| &tables.plan().patterns);
        let (mut links, mut counting_all) = (vec![Vec::new(); CLASSES], Vec::new());
        for (table, pattern) in patterns.iter().enumerate() {
            for member in &pattern.members {
                let stride = (member.stride * graph.cells) as isize;
                links[member.class].push(Link { table, stride, counted: pattern.counted });
            }
            if pattern.counted == Counted::All {
                counting_all.push(table);
            }
        }
        let unlinked_from = |links: &Vec<Link>| -> Vec<usize> {
            let is_unlinked = |table: &usize| links.iter().all(|link| link.table != *table);
            counting_all.iter().copied().filter(is_unlinked).collect()
        };
        let unlinked = links.iter().map(unlinked_from).collect();
        let unit = unit(&graph, metric) as u32;
        let mut position = Position {
            entries: vec![Entry::default(); patterns.len()],
            tile_cost: if metric == Metric::Single { 1 } else { unit / graph.longest_run as u32 },
            graph,
            metric,
            tables,
            links,
            counting_all,
            unlinked,
            unit,
            tiles: *tiles,
            blank: 0,
            hash: 0,
            cells: [0; CLASSES],
            sums: [0; 2],
            loose: [0; CLASSES],
            loose_sum: 0,
        };
        position.load(tiles);
        position
    }

    /// Replaces the board, and recomputes the hash and every table index.
    pub fn load(&mut self, tiles: &Tiles) {
        (self.tiles, self.cells, self.hash) = (*tiles, [0; CLASSES], 0);
        for (cell, &class) in tiles[..self.graph.cells].iter().enumerate() {
            self.cells[usize::from(class)] |= 1 << cell;
            self.hash ^= key(class, cell);
        }
        self.blank = self.cells[usize::from(BLANK)].trailing_zeros() as usize;
        self.hash ^= key(BLANK, self.blank);
        (self.sums, self.loose_sum) = ([0; 2], 0);
        for class in self.graph.classes().filter(|&class| self.links[class].is_empty()) {
            self.loose[class] = self.graph.least_moves(class, self.cells[class]);
            self.loose_sum += self.loose[class];
        }
        let Some(tables) = &self.tables else { return };
        for (entry, pattern) in self.entries.iter_mut().zip(&tables.plan().patterns) {
            let members = pattern.members.iter();
            let row: usize = members.map(|m| subsets::rank(self.cells[m.class]) * m.stride).sum();
            entry.row = pattern.offset + row * self.graph.cells;
            if let Counted::Own { split } = pattern.counted {
                entry.distance = tables.distance(entry.row + self.blank);
                self.sums[split] += entry.distance;
            }
        }
    }

    /// Slides the tile on this cell into the blank, which must be next to it.
    #[inline]
    pub fn slide(&mut self, from: usize) {
        let (to, tile) = (self.blank, self.tiles[from]);
        (self.tiles[to], self.tiles[from], self.blank) = (tile, BLANK, from);
        self.hash ^= key(tile, from) ^ key(tile, to);
        if tile == ANY {
            return;
        }
        let class = usize::from(tile);
        let before = self.cells[class];
        self.cells[class] ^= 1 << from | 1 << to;
        match &self.tables {
            Some(tables) if !self.links[class].is_empty() => {
                let change = subsets::change(before, from, to);
                for link in &self.links[class] {
                    let entry = &mut self.entries[link.table];
                    entry.row = entry.row.wrapping_add_signed(change * link.stride);
                    if let Counted::Own { split } = link.counted {
                        let distance = tables.distance(entry.row + from);
                        self.sums[split] = self.sums[split] + distance - entry.distance;
                        entry.distance = distance;
                    }
                }
            }
            _ => {
                let moves = self.graph.least_moves(class, self.cells[class]);
                self.loose_sum = self.loose_sum + moves - self.loose[class];
                self.loose[class] = moves;
            }
        }
    }

    /// Returns an admissible heuristic. A move slides one tile, which belongs to one table of a
    /// split or to one class without a table, so their sum counts no move twice. A table that
    /// counts all moves solves a part of the puzzle, which is never harder than the whole.
    #[inline]
    pub fn lower_bound(&self) -> usize {
        let sum = self.sums[0].max(self.sums[1]) + self.loose_sum * self.tile_cost;
        let moves = if self.unit == 1 { sum } else { sum.div_ceil(self.unit) };
        self.whole_distances().fold(moves, u32::max) as usize
    }

    /// Returns a value no greater than `lower_bound` would be after `slide(from)`. It changes
    /// nothing, so the processor can overlap the cache misses for all of a board's moves.
    #[inline]
    pub fn lower_bound_after(&self, from: usize) -> usize {
        let Some(tables) = &self.tables else { return 0 };
        let class = usize::from(self.tiles[from]);
        let links = &self.links[class];
        let change =
            if links.is_empty() { 0 } else { subsets::change(self.cells[class], from, self.blank) };
        let (mut sums, mut most) = (self.sums, 0);
        for link in links {
            let entry = self.entries[link.table];
            let distance =
                tables.distance(entry.row.wrapping_add_signed(change * link.stride) + from);
            match link.counted {
                Counted::Own { split } => sums[split] = sums[split] + distance - entry.distance,
                Counted::All => most = most.max(distance),
            }
        }
        for &table in &self.unlinked[class] {
            most = most.max(tables.distance(self.entries[table].row + from));
        }
        // The move lowers the least moves of the classes without a table by one at most.
        let sum = sums[0].max(sums[1]) + self.loose_sum.saturating_sub(1) * self.tile_cost;
        most.max(if self.unit == 1 { sum } else { sum.div_ceil(self.unit) }) as usize
    }

    /// The distances in the tables that count all moves.
    #[inline]
    pub fn whole_distances(&self) -> impl Iterator<Item = u32> {
        self.counting_all.iter().filter_map(|&table| {
            Some(self.tables.as_ref()?.distance(self.entries[table].row + self.blank))
        })
    }

    /// Returns the sums of both splits added together, for the beam's cost. It is not a lower
    /// bound: a tile one cell from home adds about `2 * tile_cost`.
    #[inline]
    pub fn total(&self) -> u32 {
        let second = if self.sums[1] == 0 { self.sums[0] } else { self.sums[1] };
        self.sums[0] + second + 2 * self.loose_sum * self.tile_cost
    }

    /// The least that one tile's move adds to a sum.
    pub fn tile_cost(&self) -> u32 {
        self.tile_cost
    }

    pub fn is_goal(&self) -> bool {
        self.graph.is_goal(&self.tiles)
    }
}

/// Returns the Zobrist key of a class on a cell, mixed as in SplitMix64. A board's hash is the XOR
/// of its tiles' keys.
#[inline]
fn key(class: u8, cell: usize) -> u64 {
    let seed = (usize::from(class) * MOST_CELLS + cell) as u64;
    let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
