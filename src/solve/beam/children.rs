//! The children of a beam's layer, and their costs.
//!
//! Lists here are written whether an item is wanted or not, and only their lengths depend on it:
//! a branch would be mispredicted half the time.

use super::backpointers::Codes;
use super::cost::{Coord, Cost, Node};

/// Parents are evaluated this many at a time, so that their grids stay in the cache for all four moves.
const BLOCK: usize = 128;

#[derive(Default)]
pub struct BeamLayer {
    pub nodes: Vec<Node>,
    /// For each node, one bit for each direction to try.
    pub onward: Vec<u8>,
    /// One grid after another, so that each one's upper wall is the lower wall of the one before.
    pub grids: Vec<Coord>,
}

/// They are in the order of their codes. Both lists only grow.
pub struct Children {
    pub codes: Vec<u32>,
    pub nodes: Vec<Node>,
}

impl Children {
    pub fn make_room(&mut self, room: usize) {
        self.codes.resize(room.max(self.codes.len()), 0);
        self.nodes.resize(self.codes.len(), Node::default());
    }

    /// Slides one tile each way. Returns how many children there are.
    pub fn by_single_moves(&mut self, cost: &Cost, layer: &BeamLayer) -> usize {
        let (mut count, mut by_move) = (0, [[0; BLOCK + 1]; 4]);
        for (block, onward) in layer.onward.chunks(BLOCK).enumerate() {
            let mut lengths = [0; 4];
            for (parent, onward) in (block * BLOCK..).zip(onward) {
                for slide in 0..4 {
                    let wanted = usize::from(onward >> slide & 1);
                    self.codes[count] = Codes::SINGLE.first(parent, slide);
                    by_move[slide][lengths[slide]] = count as u32;
                    (count, lengths[slide]) = (count + wanted, lengths[slide] + wanted);
                }
            }
            self.evaluate::<0>(cost, layer, &mut by_move[0][..lengths[0]]);
            self.evaluate::<1>(cost, layer, &mut by_move[1][..lengths[1]]);
            self.evaluate::<2>(cost, layer, &mut by_move[2][..lengths[2]]);
            self.evaluate::<3>(cost, layer, &mut by_move[3][..lengths[3]]);
        }
        count
    }

    /// Computes the listed children, which are all reached by the same direction of move.
    fn evaluate<const MOVE: usize>(&mut self, cost: &Cost, layer: &BeamLayer, listed: &mut [u32]) {
        let (nodes, grids, length) = (&layer.nodes[..], &layer.grids[..], cost.grid_length());
        let (codes, children) = (&self.codes[..], &mut self.nodes[..]);
        let mut unsettled = 0;
        for index in 0..listed.len() {
            let child = listed[index];
            let parent = Codes::SINGLE.parent(codes[child as usize]);
            let (node, in_line) = cost.after::<MOVE>(&nodes[parent], &grids[parent * length..]);
            (children[child as usize], listed[unsettled]) = (node, child);
            unsettled += usize::from(in_line);
        }
        for &child in &listed[..unsettled] {
            let parent = Codes::SINGLE.parent(codes[child as usize]);
            cost.settle::<MOVE>(&mut children[child as usize], &grids[parent * length..]);
        }
    }

    /// Slides each run. Returns how many children there are.
    pub fn by_runs(&mut self, cost: &Cost, layer: &BeamLayer, codes: Codes) -> usize {
        let (mut count, mut grid) = (0, vec![0; cost.walled_length()]);
        for (parent, (node, &onward)) in layer.nodes.iter().zip(&layer.onward).enumerate() {
            let original = &layer.grids[parent * cost.grid_length()..][..grid.len()];
            for slide in (0..4).filter(|slide| onward >> slide & 1 == 1) {
                grid.copy_from_slice(original);
                let line = [Self::push::<0>, Self::push::<1>, Self::push::<2>, Self::push::<3>];
                count =
                    line[slide](self, cost, *node, &mut grid, codes.first(parent, slide), count);
            }
        }
        count
    }

    /// Adds the ever longer runs in one direction, each of which is the last and one more tile.
    fn push<const MOVE: usize>(
        &mut self,
        cost: &Cost,
        mut node: Node,
        grid: &mut [Coord],
        mut code: u32,
        mut count: usize,
    ) -> usize {
        while cost.legal_moves(&node) >> MOVE & 1 == 1 {
            let (mut child, in_line) = cost.after::<MOVE>(&node, grid);
            if in_line {
                cost.settle::<MOVE>(&mut child, grid);
            }
            grid.swap(node.blank.into(), child.blank.into());
            (self.nodes[count], self.codes[count]) = (child, code);
            (node, code, count) = (child, code + 1, count + 1);
        }
        count
    }
}
