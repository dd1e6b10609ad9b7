//! One beam search of a fixed width, which ranks boards by a network's score. The score is not
//! admissible, so the solution need not be shortest.
//!
//! At first a child has only a score and a hash. If it is selected for the next layer, it gets its
//! own board and hidden sums. Its children are then scored at once, while those sums are still in
//! registers.

use std::collections::TryReserveError;
use std::mem;
use std::sync::Arc;

use fearless_simd::{Level, dispatch, i16x32, prelude::*};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::network::{Block, Network, Rows, Sums};
use crate::puzzle::{Layout, Metric, Move, Run, Size};
use crate::solve::beam::backpointers::{Backpointers, Codes};
use crate::solve::beam::selection::{Selection, most_children, room};

/// The room for cells in a [`Node`]: enough for 7x7, and small enough to fit a cache line.
const CELLS: usize = 52;

/// A board in the beam. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Node {
    /// The Zobrist hash: the XOR of a random key for each tile's home and cell.
    hash: u64,
    /// The home of whatever is on each cell.
    homes: [u8; CELLS],
    blank: u8,
}

/// The nodes of one depth, and the hidden sums of each.
struct LearnedLayer {
    nodes: Vec<Node>,
    sums: Vec<Block>,
}

/// The scored children of a layer, in the order of their codes.
struct Children {
    codes: Vec<u32>,
    scores: Vec<i32>,
    hashes: Vec<u64>,
}

/// What the rules allow on a board of one size, in a form that the inner loop can look up.
struct Rules {
    cells: usize,
    codes: Codes,
    /// By the blank's cell and a direction: how many tiles may slide that way in one move.
    reach: [[u8; 4]; CELLS],
    /// By direction: what a slide adds to the blank's cell.
    steps: [usize; 4],
    /// By the direction of the last move: the directions that may follow.
    onward: [Vec<usize>; 4],
    /// The Zobrist keys, by home and cell.
    keys: Vec<u64>,
    goal_hash: u64,
}

/// A beam search in progress. The `spare` buffers receive the next layer and its children, and are
/// then swapped with the current ones.
pub struct LearnedBeam {
    network: Arc<Network>,
    rules: Rules,
    layer: LearnedLayer,
    spare: LearnedLayer,
    children: Children,
    spare_children: Children,
    selection: Selection,
    backpointers: Backpointers,
    /// The SIMD instruction set to use.
    level: Level,
}

impl LearnedBeam {
    /// The memory that a search of up to `depth` layers takes.
    pub fn bytes(
        network: &Network,
        size: Size,
        metric: Metric,
        width: usize,
        depth: usize,
    ) -> usize {
        let layers = 2 * width * (size_of::<Node>() + network.blocks() * size_of::<Block>());
        let children = most_children(metric, size, width);
        let backpointers = Codes::new(metric, size).bytes(width).saturating_mul(depth);
        (layers + 2 * 16 * children + Selection::bytes(width, children))
            .saturating_add(backpointers)
    }

    /// Starts a search, and allocates the memory for up to `depth` layers at once. The layout must
    /// have the network's size, and the blank's home must be in the top left quarter, as in
    /// training.
    pub fn new(
        network: Arc<Network>,
        layout: &Layout,
        metric: Metric,
        width: usize,
        depth: usize,
    ) -> Result<LearnedBeam, TryReserveError> {
        let rules = Rules::new(layout, metric);
        let most = most_children(metric, layout.size, width);
        let layer = || {
            Ok::<_, TryReserveError>(LearnedLayer {
                nodes: room(width)?,
                sums: room(width * network.blocks())?,
            })
        };
        let children = || {
            Ok::<_, TryReserveError>(Children {
                codes: room(most)?,
                scores: room(most)?,
                hashes: room(most)?,
            })
        };
        let mut search = LearnedBeam {
            layer: layer()?,
            spare: layer()?,
            children: children()?,
            spare_children: children()?,
            selection: Selection::new(width, most)?,
            backpointers: Backpointers::new(rules.codes, room(rules.codes.bytes(width) * depth)?),
            level: Level::new(),
            rules,
            network,
        };
        match search.network.blocks() {
            2 => dispatch!(search.level, simd => search.start::<_, 2>(simd, layout)),
            _ => dispatch!(search.level, simd => search.start::<_, 4>(simd, layout)),
        }
        Ok(search)
    }

    pub fn depth(&self) -> usize {
        self.backpointers.layers()
    }

    /// Whether the beam is empty, because all the best children were duplicates of recent boards.
    pub fn is_exhausted(&self) -> bool {
        self.layer.nodes.is_empty()
    }

    /// Goes one move deeper. Returns the moves to the goal, if that is reached.
    pub fn advance(&mut self) -> Option<Vec<Run>> {
        let codes = self.rules.codes;
        if let Some(child) =
            self.children.hashes.iter().position(|&hash| hash == self.rules.goal_hash)
        {
            let code = self.children.codes[child];
            let mut runs = self.backpointers.runs_to(self.depth(), codes.parent(code));
            runs.push(codes.run(code));
            return Some(runs);
        }
        let hashes = &self.children.hashes;
        self.selection.choose(&self.children.scores, |child| hashes[child]);
        match self.network.blocks() {
            2 => dispatch!(self.level, simd => self.make_layer::<_, 2>(simd)),
            _ => dispatch!(self.level, simd => self.make_layer::<_, 4>(simd)),
        }
        None
    }

    /// The boards of the latest layer: the home of whatever is on each cell, and the blank's cell.
    #[cfg(any(test, feature = "unstable"))]
    pub fn boards(&self) -> impl ExactSizeIterator<Item = (&[u8], usize)> {
        self.layer.nodes.iter().map(|node| (&node.homes[..self.rules.cells], node.blank.into()))
    }

    /// Makes the first layer, which is the start alone, and scores its children.
    #[inline(always)]
    fn start<S: Simd, const N: usize>(&mut self, simd: S, layout: &Layout) {
        let rows = self.network.rows::<N>();
        let mut node = Node { hash: 0, homes: [0; CELLS], blank: layout.blank as u8 };
        for (cell, &home) in layout.homes.iter().enumerate() {
            node.homes[cell] = home as u8;
            if cell != layout.blank {
                node.hash ^= self.rules.key(home as u8, cell);
            }
        }
        let blocks = rows.sums_of(&node.homes[..self.rules.cells], layout.blank);
        let sums = blocks.map(|block| i16x32::simd_from(simd, block.0));
        self.rules.score_children(simd, rows, &node, &sums, (0, &[0, 1, 2, 3]), &mut self.children);
        self.layer.nodes.push(node);
        self.layer.sums.extend(blocks);
    }

    /// Turns the chosen children into the next layer, and scores their children.
    #[inline(always)]
    fn make_layer<S: Simd, const N: usize>(&mut self, simd: S) {
        let (rows, rules) = (self.network.rows::<N>(), &self.rules);
        let (old, new, grandchildren) = (&self.layer, &mut self.spare, &mut self.spare_children);
        let old_sums: &[[Block; N]] = old.sums.as_chunks().0;
        let kept = self.backpointers.add_layer(old.nodes.len());
        new.nodes.clear();
        new.sums.clear();
        grandchildren.clear();
        for (index, &child) in self.selection.chosen().iter().enumerate() {
            let code = self.children.codes[child as usize];
            kept[code as usize / 8] |= 1 << (code % 8);
            let (parent, run) = (rules.codes.parent(code), rules.codes.run(code));
            let mut node = old.nodes[parent];
            let mut sums = [i16x32::splat(simd, 0); N];
            for block in 0..N {
                sums[block] = i16x32::simd_from(simd, old_sums[parent][block].0);
            }
            let mut blank = usize::from(node.blank);
            for _ in 0..run.tiles {
                let source = blank.wrapping_add(rules.steps[run.direction as usize]);
                rows.slide(simd, &mut sums, node.homes[source], source, blank);
                node.homes.swap(source, blank);
                blank = source;
            }
            node.blank = blank as u8;
            node.hash = self.children.hashes[child as usize];
            let onward = &rules.onward[run.direction as usize];
            rules.score_children(simd, rows, &node, &sums, (index, onward), grandchildren);
            new.nodes.push(node);
            for block in sums {
                new.sums.push(Block(block.into()));
            }
        }
        mem::swap(&mut self.layer, &mut self.spare);
        mem::swap(&mut self.children, &mut self.spare_children);
    }
}

impl Children {
    fn clear(&mut self) {
        self.codes.clear();
        self.scores.clear();
        self.hashes.clear();
    }
}

impl Rules {
    fn new(layout: &Layout, metric: Metric) -> Rules {
        let size = layout.size;
        let (cells, width) = (size.cells(), size.width());
        let mut reach = [[0; 4]; CELLS];
        for (blank, reach) in reach.iter_mut().enumerate().take(cells) {
            for run in metric.legal(size, blank) {
                reach[run.direction as usize] = run.tiles as u8;
            }
        }
        let may_follow =
            |last| (0..4).filter(|&next| metric.may_follow(last, Move::ALL[next])).collect();
        let mut random = Pcg32::seed_from_u64(0);
        let keys: Vec<u64> = (0..cells * cells).map(|_| random.next_u64()).collect();
        let homes = (0..cells).filter(|&home| home != layout.blank_home());
        Rules {
            cells,
            codes: Codes::new(metric, size),
            reach,
            // A tile that slides up comes from the cell below the blank, and so on.
            steps: [width, width.wrapping_neg(), 1, usize::MAX],
            onward: Move::ALL.map(may_follow),
            goal_hash: homes.fold(0, |hash, home| hash ^ keys[home * cells + home]),
            keys,
        }
    }

    #[inline(always)]
    fn key(&self, home: u8, cell: usize) -> u64 {
        self.keys[usize::from(home) * self.cells + cell]
    }

    /// Scores every move from a node in these directions. `index` is the node's place in its layer.
    #[inline(always)]
    fn score_children<S: Simd, const N: usize>(
        &self,
        simd: S,
        rows: Rows<'_, N>,
        node: &Node,
        sums: &Sums<S, N>,
        (index, directions): (usize, &[usize]),
        children: &mut Children,
    ) {
        for &direction in directions {
            let (mut sums, mut hash, mut blank) = (*sums, node.hash, usize::from(node.blank));
            let first_code = self.codes.first(index, direction);
            // Each longer run is the one before and one more tile.
            for more in 0..self.reach[blank][direction] {
                let source = blank.wrapping_add(self.steps[direction]);
                let home = node.homes[source];
                rows.slide(simd, &mut sums, home, source, blank);
                hash ^= self.key(home, source) ^ self.key(home, blank);
                blank = source;
                children.codes.push(first_code + u32::from(more));
                children.scores.push(rows.score(simd, &sums, blank));
                children.hashes.push(hash);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Canonical, Goal, Shuffler};
    use crate::solve::beam::learned::network_for;

    fn score_from_scratch(network: &Network, layout: &Layout) -> i32 {
        let homes: Vec<u8> = layout.homes.iter().map(|&home| home as u8).collect();
        match network.blocks() {
            2 => network.rows::<2>().plain_score(&homes, layout.blank),
            _ => network.rows::<4>().plain_score(&homes, layout.blank),
        }
    }

    #[test]
    fn updated_vector_scores_equal_plain_ones_from_scratch() {
        for (side, metric) in
            [(5, Metric::Single), (6, Metric::Single), (7, Metric::Single), (5, Metric::Multi)]
        {
            let size = Size::new(side, side).unwrap();
            let goal = Goal::with_blank_at(size, side + 1);
            let start =
                Canonical::new(&Layout::new(&Shuffler::new(1).shuffle(&goal), &goal)).layout;
            let network = network_for(size, metric).unwrap();
            for level in [Level::new(), Level::baseline()] {
                let mut search = LearnedBeam::new(network.clone(), &start, metric, 20, 0).unwrap();
                search.level = level;
                for _ in 0..30 {
                    assert!(search.advance().is_none());
                }
                let Children { codes, scores, .. } = &search.children;
                assert!(codes.len() > 20);
                for (&code, &score) in codes.iter().zip(scores) {
                    let mut runs = search.backpointers.runs_to(30, search.rules.codes.parent(code));
                    runs.push(search.rules.codes.run(code));
                    let child = start.after(&Run::spelled_out(runs));
                    assert_eq!(score, score_from_scratch(&network, &child));
                    // The weights are tied, so the board's mirror image must score the same.
                    let mirrored = child.turned(crate::puzzle::Symmetry::TRANSPOSE);
                    assert_eq!(score, score_from_scratch(&network, &mirrored));
                }
            }
        }
    }
}
