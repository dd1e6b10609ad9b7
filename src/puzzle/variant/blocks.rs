//! Splits the cells that the blank can reach into the 2-connected blocks of their graph.
//!
//! When the blank leaves a cell and returns to it, the tiles of each block have moved only among
//! themselves. So each block is a puzzle of its own.

use super::Variant;
use crate::puzzle::Cell;

/// What moves can do to the tiles of a block, by Wilson's theorem on graph puzzles. The theorem has
/// one exceptional graph, but that graph has cycles of odd length, so it cannot occur in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// One step of a passage. Its tile always comes back.
    Bridge,
    /// A single ring. Its tiles can only rotate.
    Ring,
    /// Two or more rings. Its tiles can take any even permutation.
    Room,
}

/// A maximal part of the board that stays connected when any one cell is removed.
#[derive(Clone, Debug)]
pub struct Block {
    pub kind: BlockKind,
    /// The cell by which the blank enters. Its tile belongs to a block nearer to the root.
    pub entrance: Cell,
    /// The other cells. Those of a ring are in order around it.
    pub cells: Vec<Cell>,
}

/// A breadth-first tree: the shortest paths from one cell, the root, to every cell that the blank
/// can reach from there.
pub struct PathTree {
    /// The reached cells, nearest first.
    pub cells: Vec<Cell>,
    /// For each cell, the next cell on its path to the root.
    parents: Vec<Cell>,
    /// Each cell's distance from the root, or `None` if the blank cannot reach the cell.
    depths: Vec<Option<usize>>,
}

impl PathTree {
    pub fn new(variant: &Variant, root: Cell) -> PathTree {
        let mut parents = vec![root; variant.size.cells()];
        let mut depths = vec![None; variant.size.cells()];
        depths[root] = Some(0);
        let mut cells = vec![root];
        let mut expanded = 0;
        while let Some(&cell) = cells.get(expanded) {
            expanded += 1;
            for (_, next) in variant.moves(cell) {
                if depths[next].is_none() {
                    depths[next] = depths[cell].map(|depth| depth + 1);
                    parents[next] = cell;
                    cells.push(next);
                }
            }
        }
        PathTree { cells, parents, depths }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.depths[cell].is_some()
    }

    /// The path from a reached cell to the root, with both ends.
    pub fn path_to_root(&self, mut cell: Cell) -> Vec<Cell> {
        let mut path = vec![cell];
        while cell != self.cells[0] {
            cell = self.parents[cell];
            path.push(cell);
        }
        path
    }

    /// Returns the blocks, nearest to the root first. Every reached cell except the root is in the
    /// `cells` of exactly one block.
    pub fn blocks(&self, variant: &Variant) -> Vec<Block> {
        // A cell stands for the edge to its parent. Each edge outside the tree closes a ring,
        // and all the edges of a ring are in one block.
        let mut groups = Groups::new(variant.size.cells());
        let mut closing_cells = Vec::new();
        for &cell in &self.cells {
            for (_, next) in variant.moves(cell) {
                // The two ends of an edge in a grid are never equally deep.
                if self.depths[next] < self.depths[cell] && next != self.parents[cell] {
                    self.join_ring(&mut groups, cell, next);
                    closing_cells.push(cell);
                }
            }
        }
        let mut ring_counts = vec![0; variant.size.cells()];
        for cell in closing_cells {
            ring_counts[groups.leader(cell)] += 1;
        }

        let mut blocks: Vec<Block> = Vec::new();
        let mut block_indices = vec![None; variant.size.cells()];
        for &cell in &self.cells[1..] {
            let leader = groups.leader(cell);
            let index = *block_indices[leader].get_or_insert(blocks.len());
            if index == blocks.len() {
                let kind = match ring_counts[leader] {
                    0 => BlockKind::Bridge,
                    1 => BlockKind::Ring,
                    _ => BlockKind::Room,
                };
                blocks.push(Block { kind, entrance: self.parents[cell], cells: Vec::new() });
            }
            blocks[index].cells.push(cell);
        }
        for ring in blocks.iter_mut().filter(|block| block.kind == BlockKind::Ring) {
            ring.cells = self.around_ring(&ring.cells);
        }
        blocks
    }

    /// Merges the groups of the cells on the ring that an edge outside the tree closes. The ring's
    /// cell nearest to the root is left out, because the edge to its parent is not on the ring.
    fn join_ring(&self, groups: &mut Groups, deeper_end: Cell, other_end: Cell) {
        let (mut lower, mut upper) = (deeper_end, other_end);
        while lower != upper {
            groups.join(deeper_end, lower);
            lower = self.parents[lower];
            if self.depths[lower] < self.depths[upper] {
                std::mem::swap(&mut lower, &mut upper);
            }
        }
    }

    /// Orders a ring's cells, which are given nearest first: down one branch and up the other.
    fn around_ring(&self, cells: &[Cell]) -> Vec<Cell> {
        let (mut down, mut up) = (vec![cells[0]], Vec::new());
        for &cell in &cells[1..] {
            if down.last() == Some(&self.parents[cell]) {
                down.push(cell);
            } else {
                up.push(cell);
            }
        }
        down.extend(up.iter().rev());
        down
    }
}

/// Disjoint sets of cells (union-find).
struct Groups {
    links: Vec<Cell>,
}

impl Groups {
    fn new(cells: usize) -> Groups {
        Groups { links: (0..cells).collect() }
    }

    /// The cell that stands for this cell's set.
    fn leader(&mut self, mut cell: Cell) -> Cell {
        while self.links[cell] != cell {
            self.links[cell] = self.links[self.links[cell]];
            cell = self.links[cell];
        }
        cell
    }

    fn join(&mut self, a: Cell, b: Cell) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.links[a] = b;
    }
}
