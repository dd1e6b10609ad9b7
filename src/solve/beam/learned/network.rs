//! The neural network that scores a board for the beam, and its file format.
//!
//! It has an input for each pair of a tile and a cell, and one hidden layer. A move switches one
//! input off and another on, so the hidden sums are updated by subtracting one row of weights and
//! adding another. Chess engines call this an efficiently updatable neural network (NNUE).
//!
//! A lower score predicts fewer moves to go. The score is not admissible: it is trained only to
//! rank the boards of one layer, and is not a count of moves.

use fearless_simd::{i16x32, i32x16, prelude::*};

/// The hidden units in one SIMD vector.
pub const LANES: usize = 32;

/// A hidden unit is clamped to this. It is the largest number whose square fits an `i16`.
pub const CEILING: i16 = 181;

/// The largest output weight. With this limit, the score of 128 units fits an `i32`.
pub const LARGEST_OUTPUT: i16 = 255;

/// The version of the file format, which is its first byte.
const VERSION: u8 = 1;

/// A block of weights or sums, aligned so that no vector load crosses a cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Block(pub [i16; LANES]);

/// A network in the form that searches use.
pub struct Network {
    side: usize,
    /// The blocks in one row of weights.
    blocks: usize,
    /// One row for each input. See `inputs_of`.
    inputs: Vec<Block>,
    /// One row of output weights for each cell that the blank may be on.
    outputs: Vec<Block>,
    /// The output bias for each cell that the blank may be on.
    biases: Vec<i32>,
}

/// The weights of a network as they are stored in a file.
///
/// Mirroring a square puzzle in its diagonal does not change its distance from the goal. So the
/// hidden units come in pairs, and only one of each pair is stored. Its partner has the same
/// weights for the mirrored inputs.
pub struct Halves {
    /// The board's width and height.
    pub side: usize,
    /// How many hidden units are stored.
    pub units: usize,
    /// By input, then by unit.
    pub inputs: Vec<i8>,
    /// By the blank's cell, then by unit.
    pub outputs: Vec<i16>,
    /// By the blank's cell.
    pub biases: Vec<i32>,
}

impl Halves {
    /// Parses a file: the version, the side and the units, and then the three lists, little-endian.
    pub fn from_bytes(bytes: &[u8]) -> Option<Halves> {
        let (&[VERSION, side, units], rest) = bytes.split_first_chunk()? else { return None };
        let (side, units) = (usize::from(side), usize::from(units));
        let cells = side * side;
        let (inputs, rest) = rest.split_at_checked((cells + 1) * cells * units)?;
        let (outputs, biases) = rest.split_at_checked(2 * cells * units)?;
        (biases.len() == 4 * cells).then(|| Halves {
            side,
            units,
            inputs: inputs.iter().map(|byte| byte.cast_signed()).collect(),
            outputs: outputs.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect(),
            biases: biases.as_chunks().0.iter().map(|&four| i32::from_le_bytes(four)).collect(),
        })
    }

    /// Writes the file that [`Halves::from_bytes`] parses.
    #[cfg(feature = "unstable")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION, self.side as u8, self.units as u8];
        bytes.extend(self.inputs.iter().map(|weight| weight.cast_unsigned()));
        bytes.extend(self.outputs.iter().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(self.biases.iter().flat_map(|bias| bias.to_le_bytes()));
        bytes
    }

    /// Returns the mirror image of a cell in the main diagonal.
    pub fn mirrored_cell(side: usize, cell: usize) -> usize {
        cell % side * side + cell / side
    }

    /// Returns the input that corresponds to `input` on the board mirrored in its main diagonal.
    pub fn mirrored_input(side: usize, input: usize) -> usize {
        let cells = side * side;
        let (home, cell) = (input / cells, input % cells);
        let home = if home == cells { cells } else { Halves::mirrored_cell(side, home) };
        home * cells + Halves::mirrored_cell(side, cell)
    }
}

impl Network {
    /// Expands stored weights into a network. Returns `None` unless there are 64 or 128 hidden
    /// units in all, and the board is from 2x2 to 7x7.
    pub fn new(halves: &Halves) -> Option<Network> {
        let &Halves { side, units, .. } = halves;
        if !matches!(2 * units, 64 | 128) || !(2..=7).contains(&side) {
            return None;
        }
        let cells = side * side;
        let blocks_of = |weights: &[i16], row: usize| -> Vec<Block> {
            weights[row * units..][..units].as_chunks().0.iter().copied().map(Block).collect()
        };
        let wide: Vec<i16> = halves.inputs.iter().map(|&weight| weight.into()).collect();
        let mut network = Network {
            side,
            blocks: 2 * units / LANES,
            inputs: Vec::new(),
            outputs: Vec::new(),
            biases: halves.biases.clone(),
        };
        for input in 0..(cells + 1) * cells {
            network.inputs.extend(blocks_of(&wide, input));
            network.inputs.extend(blocks_of(&wide, Halves::mirrored_input(side, input)));
        }
        for cell in 0..cells {
            network.outputs.extend(blocks_of(&halves.outputs, cell));
            network.outputs.extend(blocks_of(&halves.outputs, Halves::mirrored_cell(side, cell)));
        }
        Some(network)
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn blocks(&self) -> usize {
        self.blocks
    }

    /// Lists the inputs that a board switches on: one for each tile, given by its home and its
    /// cell, and one for the blank's home. `homes` has the home of whatever is on each cell.
    pub(super) fn inputs_of(homes: &[u8], blank: usize) -> impl Iterator<Item = usize> {
        let cells = homes.len();
        let input = move |(cell, &home): (usize, &u8)| {
            let home = usize::from(home);
            if cell == blank { cells * cells + home } else { home * cells + cell }
        };
        homes.iter().enumerate().map(input)
    }

    /// Views the weights as rows of `N` blocks. Panics unless `N` equals [`Self::blocks`].
    pub(super) fn rows<const N: usize>(&self) -> Rows<'_, N> {
        assert_eq!(N, self.blocks);
        Rows {
            cells: self.side * self.side,
            inputs: self.inputs.as_chunks().0,
            outputs: self.outputs.as_chunks().0,
            biases: &self.biases,
        }
    }
}

/// The hidden sums of one board, in vector registers.
pub type Sums<S, const N: usize> = [i16x32<S>; N];

/// A network whose number of hidden units is known at compile time, so that its loops unroll.
#[derive(Clone, Copy)]
pub struct Rows<'a, const N: usize> {
    cells: usize,
    inputs: &'a [[Block; N]],
    outputs: &'a [[Block; N]],
    biases: &'a [i32],
}

impl<const N: usize> Rows<'_, N> {
    /// Computes a board's hidden sums from scratch.
    pub fn sums_of(self, homes: &[u8], blank: usize) -> [Block; N] {
        let mut sums = [Block([0; LANES]); N];
        for input in Network::inputs_of(homes, blank) {
            for (sums, weights) in sums.iter_mut().zip(&self.inputs[input]) {
                for (sum, &weight) in sums.0.iter_mut().zip(&weights.0) {
                    *sum += weight;
                }
            }
        }
        sums
    }

    /// Updates the sums for the move of the tile with this home from one cell to another.
    #[inline(always)]
    pub fn slide<S: Simd>(self, simd: S, sums: &mut Sums<S, N>, home: u8, from: usize, to: usize) {
        let first = usize::from(home) * self.cells;
        let (old, new) = (&self.inputs[first + from], &self.inputs[first + to]);
        for block in 0..N {
            sums[block] +=
                i16x32::simd_from(simd, new[block].0) - i16x32::simd_from(simd, old[block].0);
        }
    }

    /// Computes a board's score from its hidden sums: clamps and squares each sum, and takes the
    /// dot product with the output weights for the blank's cell.
    #[inline(always)]
    pub fn score<S: Simd>(self, simd: S, sums: &Sums<S, N>, blank: usize) -> i32 {
        let weights = &self.outputs[blank];
        let mut total = i32x16::splat(simd, 0);
        for block in 0..N {
            let unit = sums[block].max(0).min(CEILING);
            total += (unit * unit).pairwise_dot_product(i16x32::simd_from(simd, weights[block].0));
        }
        total.reduce_sum().wrapping_add(self.biases[blank])
    }

    /// The same score without vectors or updates, as an oracle for tests.
    #[cfg(test)]
    pub fn plain_score(self, homes: &[u8], blank: usize) -> i32 {
        let mut total = self.biases[blank];
        for (sums, weights) in self.sums_of(homes, blank).iter().zip(&self.outputs[blank]) {
            for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
                total += i32::from(sum.clamp(0, CEILING)).pow(2) * i32::from(weight);
            }
        }
        total
    }
}
