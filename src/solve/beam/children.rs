//! Generates the children of a layer for the beam with a weighted cost. This is its hot loop.
//!
//! Items are written to a list whether they are wanted or not, and the list's length advances only
//! for a wanted item. A branch would be mispredicted half of the time.

use super::backpointers::Codes;
use super::cost::{Coord, Cost, Node};

/// Parents are evaluated this many at a time, so that their grids stay in the CPU cache for all
/// four directions.
const BLOCK: usize = 128;

/// The boards that a beam holds at one depth.
#[derive(Default)]
pub struct BeamLayer {
    pub nodes: Vec<Node>,
    /// For each node, one bit for each direction to try.
    pub onward: Vec<u8>,
    /// The nodes' grids, one after another. Each grid's upper wall is also the lower wall of the
    /// grid before it.
    pub grids: Vec<Coord>,
}

/// The children of a layer, in the order of their [`Codes`]. A child has no grid until it is
/// selected. The lists never shrink, so they may end with stale entries.
pub struct Children {
    pub codes: Vec<u32>,
    pub nodes: Vec<Node>,
}

impl Children {
    pub fn make_room(&mut self, room: usize) {
        self.codes.resize(room.max(self.codes.len()), 0);
        self.nodes.resize(self.codes.len(), Node::default());
    }

    /// Generates the children in single moves, and returns how many there are. They are grouped by
    /// direction, so that each group runs code that is compiled for its direction.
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

    /// Computes the children whose indices are `listed`, all reached by a move in direction `MOVE`.
    /// The list is then reused for the children that also need the slower [`Cost::settle`].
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

    /// Generates the children in taps, and returns how many there are.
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

    /// Adds a child for each run in direction `MOVE`, by sliding one more tile on `grid` each time.
    /// `count` is the number of children so far, and the new number is returned.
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
