use crate::puzzle::{Metric, Move, Run, Size};

/// Numbers the children of a layer: by parent, then by direction, then by how many tiles slid.
#[derive(Clone, Copy)]
pub struct Codes {
    tile_bits: u32,
}

impl Codes {
    pub const SINGLE: Codes = Codes { tile_bits: 0 };

    pub fn new(metric: Metric, size: Size) -> Codes {
        Codes { tile_bits: metric.longest_run(size).next_power_of_two().ilog2() }
    }

    /// The code for one tile. Longer runs have the codes after it.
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

    /// What a bit for each code of so many parents takes.
    pub fn bytes(self, parents: usize) -> usize {
        ((parents * 4) << self.tile_bits).div_ceil(8)
    }
}

/// How every node of a beam was reached. In single moves, that takes half a byte each.
///
/// A layer keeps the order of its codes. So it is enough to note which codes were kept: the layer's
/// nth node is the nth such bit.
pub struct Backpointers {
    codes: Codes,
    bits: Vec<u8>,
    layer_starts: Vec<usize>,
}

impl Backpointers {
    /// `bits` is empty, and has the room that is to be used.
    pub fn new(codes: Codes, bits: Vec<u8>) -> Backpointers {
        Backpointers { codes, bits, layer_starts: Vec::new() }
    }

    pub fn layers(&self) -> usize {
        self.layer_starts.len()
    }

    /// Gives the new layer's bits, to be set at its nodes' codes.
    pub fn add_layer(&mut self, parents: usize) -> &mut [u8] {
        let start = self.bits.len();
        self.layer_starts.push(start);
        self.bits.resize(start + self.codes.bytes(parents), 0);
        &mut self.bits[start..]
    }

    /// The moves to a node of the layer that is `depth` moves from the start.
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

fn nth_set_bit(bytes: &[u8], mut n: usize) -> usize {
    let mut index = 0;
    // Whole blocks first: a wide beam's backpointers take tens of megabytes.
    for block in bytes.as_chunks::<8>().0 {
        let Some(rest) = n.checked_sub(u64::from_le_bytes(*block).count_ones() as usize) else {
            break;
        };
        (n, index) = (rest, index + 64);
    }
    (index..).filter(|bit| bytes[bit / 8] >> (bit % 8) & 1 == 1).nth(n).expect("the node was kept")
}
