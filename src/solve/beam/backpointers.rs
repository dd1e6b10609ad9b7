use crate::puzzle::Move;

/// How every node of a beam was reached, in half a byte each.
///
/// A layer keeps its parents' order. So it is enough to note which of each parent's four moves were
/// kept: the layer's nth node is the nth such bit.
#[derive(Default)]
pub struct Backpointers {
    pub(super) bits: Vec<u8>,
    layer_starts: Vec<usize>,
}

impl Backpointers {
    pub fn bytes_for(width: usize, layers: usize) -> usize {
        width.div_ceil(2) * layers
    }

    pub fn layers(&self) -> usize {
        self.layer_starts.len()
    }

    /// Gives the new layer's bits, to be set at `parent * 4 + move`.
    pub fn add_layer(&mut self, parents: usize) -> &mut [u8] {
        let start = self.bits.len();
        self.layer_starts.push(start);
        self.bits.resize(start + Self::bytes_for(parents, 1), 0);
        &mut self.bits[start..]
    }

    /// The moves to a node of the layer that is `depth` moves from the start.
    pub fn moves_to(&self, depth: usize, mut node: usize) -> Vec<Move> {
        let mut moves = Vec::with_capacity(depth);
        for &start in self.layer_starts[..depth].iter().rev() {
            let bit = nth_set_bit(&self.bits[start..], node);
            moves.push(Move::ALL[bit % 4]);
            node = bit / 4;
        }
        moves.reverse();
        moves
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
