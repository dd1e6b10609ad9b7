//! Records how each node of a beam was reached, so that the moves can be recovered at the goal.
//! Both kinds of beam use it, since they keep the boards of only their last two layers.

use crate::puzzle::{Metric, Move, Run, Size};

/// Encodes a child as one number, its *code*. From the highest bits down, a code holds the parent's
/// index in its layer, the direction of the move, and the number of tiles slid minus one.
#[derive(Clone, Copy)]
pub struct Codes {
    tile_bits: u32,
}

impl Codes {
    /// The encoding for single moves, which needs no bits for the number of tiles.
    pub const SINGLE: Codes = Codes { tile_bits: 0 };

    pub fn new(metric: Metric, size: Size) -> Codes {
        Codes { tile_bits: metric.longest_run(size).next_power_of_two().ilog2() }
    }

    /// The code for sliding one tile. Each further tile in the run adds 1 to the code.
    #[inline(always)]
    pub fn first(self, parent: usize, direction: usize) -> u32 {
        ((parent * 4 + direction) << self.tile_bits) as u32
    }

    #[inline(always)]
    pub fn parent(self, code: u32) -> usize {
        (code >> self.tile_bits) as usize / 4
    }

    #[inline(always)]
    pub fn run(self, code: u32) -> Run {
        let tiles = (code & ((1 << self.tile_bits) - 1)) as usize + 1;
        Run { direction: Move::ALL[(code >> self.tile_bits) as usize % 4], tiles }
    }

    /// The size in bytes of a bitmap with one bit for each possible child of this many parents.
    pub fn bytes(self, parents: usize) -> usize {
        ((parents * 4) << self.tile_bits).div_ceil(8)
    }
}

/// A bitmap for each layer, which marks the codes of the children that were kept.
///
/// A layer's nodes are in the order of their codes. So the position of the nth set bit is the nth
/// node's code, which gives its parent and its move. In single moves, this takes half a byte a
/// node.
pub struct Backpointers {
    codes: Codes,
    bits: Vec<u8>,
    /// For each layer, the index in `bits` at which its bitmap starts.
    layer_starts: Vec<usize>,
}

impl Backpointers {
    /// `bits` must be empty. The caller allocates its capacity, and so can handle a lack of memory.
    pub fn new(codes: Codes, bits: Vec<u8>) -> Backpointers {
        Backpointers { codes, bits, layer_starts: Vec::new() }
    }

    pub fn layers(&self) -> usize {
        self.layer_starts.len()
    }

    /// Adds a layer and returns its zeroed bitmap. The caller sets the bit of each child that it
    /// keeps.
    pub fn add_layer(&mut self, parents: usize) -> &mut [u8] {
        let start = self.bits.len();
        self.layer_starts.push(start);
        self.bits.resize(start + self.codes.bytes(parents), 0);
        &mut self.bits[start..]
    }

    /// Returns the moves from the start to the node with index `node` in the layer at `depth`.
    pub fn runs_to(&self, depth: usize, mut node: usize) -> Vec<Run> {
        let mut runs = Vec::with_capacity(depth);
        for &start in self.layer_starts[..depth].iter().rev() {
            let code = nth_set_bit(&self.bits[start..], node) as u32;
            runs.push(self.codes.run(code));
            node = self.codes.parent(code);
        }
        runs.reverse();
        runs
    }
}

/// Returns the position of the `n`th set bit, counting from 0.
fn nth_set_bit(bytes: &[u8], mut n: usize) -> usize {
    let mut index = 0;
    // Skip 64 bits at a time, since a wide beam's backpointers take tens of megabytes.
    for block in bytes.as_chunks::<8>().0 {
        let Some(rest) = n.checked_sub(u64::from_le_bytes(*block).count_ones() as usize) else {
            break;
        };
        (n, index) = (rest, index + 64);
    }
    (index..).filter(|bit| bytes[bit / 8] >> (bit % 8) & 1 == 1).nth(n).expect("the node was kept")
}
