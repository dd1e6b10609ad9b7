//! The beam's network in floating point, with backpropagation, for training.
//!
//! An input's weights are the sum of several parameter rows. One row is the input's own. The others
//! are shared with similar inputs, such as all tiles that are two rows above their homes. Shared
//! rows learn from far more examples, which makes the first minutes of training much quicker.

use rand::RngExt;
use rand_pcg::Pcg32;
use slidepath::tuning::{CEILING, Example, Halves, LARGEST_OUTPUT};

use crate::adam::Adam;

/// A stored output weight is this many times its value here.
const OUTPUT_SCALE: f32 = 128.0;

/// A score is multiplied by this before the softmax. With much less, the network can separate
/// boards only by saturating its units. With much more, one step of the optimiser can leave units
/// stuck at zero.
const SHARPNESS: f32 = 8.0;

/// A clamped unit has no gradient, and would stay clamped for good. This gradient pulls it back.
const PULL_INTO_RANGE: f32 = 0.01;

const LARGEST_INPUT: f32 = i8::MAX as f32 / CEILING as f32;
const LARGEST_WEIGHT: f32 = LARGEST_OUTPUT as f32 / OUTPUT_SCALE;

/// The trainable network. `UNITS` is the number of stored hidden units. Each has a partner that
/// applies the same weights to the mirrored board, so the network has twice as many units.
pub struct Model<const UNITS: usize> {
    side: usize,
    /// For each input, the rows of `factors` that add up to its weights.
    parts: Vec<Vec<usize>>,
    mirrored_inputs: Vec<usize>,
    factors: Adam,
    /// A row for each cell of the blank, and then one that all cells share.
    outputs: Adam,
    biases: Adam,
    /// The sums of `factors` and of `outputs`, as of the last update.
    input_rows: Vec<[f32; UNITS]>,
    output_rows: Vec<[f32; UNITS]>,
    input_gradients: Vec<[f32; UNITS]>,
}

impl<const UNITS: usize> Model<UNITS> {
    pub fn new(side: usize, random: &mut Pcg32) -> Model<UNITS> {
        let cells = side * side;
        let inputs = (cells + 1) * cells;
        let parts: Vec<Vec<usize>> = (0..inputs).map(|input| parts_of(side, input)).collect();
        let rows = parts.iter().flatten().max().expect("there are inputs") + 1;
        let mut factors: Vec<f32> =
            (0..rows * UNITS).map(|_| random.random_range(-0.005..0.005)).collect();
        // The last row is the hidden units' bias. It starts them all within their active range.
        factors[(rows - 1) * UNITS..].fill(0.3);
        let mut outputs: Vec<f32> =
            (0..(cells + 1) * UNITS).map(|_| random.random_range(-0.03..0.03)).collect();
        // Initialise each unit to measure a few tiles' distances from home, so that the first beams
        // head for the goal. With random weights alone they wander, and teach the network to
        // wander.
        for home in 0..cells {
            for cell in 0..cells {
                let steps =
                    (home / side).abs_diff(cell / side) + (home % side).abs_diff(cell % side);
                factors[(home * cells + cell) * UNITS + home % UNITS] +=
                    0.4 * steps as f32 / side as f32;
            }
        }
        outputs[cells * UNITS..].fill(0.7);
        let mut model = Model {
            side,
            parts,
            mirrored_inputs: (0..inputs).map(|input| Halves::mirrored_input(side, input)).collect(),
            factors: Adam::new(factors),
            outputs: Adam::new(outputs),
            biases: Adam::new(vec![0.0; cells]),
            input_rows: vec![[0.0; UNITS]; inputs],
            output_rows: vec![[0.0; UNITS]; cells],
            input_gradients: vec![[0.0; UNITS]; inputs],
        };
        model.sum_rows();
        model
    }

    /// Accumulates the gradient of the softmax cross-entropy loss for one ranking, and returns the
    /// loss. The ranking's first board should get the lowest score.
    pub fn learn(&mut self, ranking: &[Example]) -> f32 {
        let hidden: Vec<[[f32; UNITS]; 2]> =
            ranking.iter().map(|board| self.hidden(board)).collect();
        let scores: Vec<f32> =
            ranking.iter().zip(&hidden).map(|(board, hidden)| self.score(board, hidden)).collect();
        let least = scores.iter().copied().fold(f32::MAX, f32::min);
        let odds: Vec<f32> =
            scores.iter().map(|score| (SHARPNESS * (least - score)).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, (board, hidden)) in ranking.iter().zip(&hidden).enumerate() {
            let wanted = if index == 0 { 1.0 } else { 0.0 };
            self.add_gradient(board, hidden, SHARPNESS * (wanted - odds[index] / total));
        }
        -(odds[0] / total).max(1e-9).ln()
    }

    /// Takes one step of the optimiser with the gradients that were added.
    pub fn update(&mut self, rate: f32) {
        let gradients: &mut [[f32; UNITS]] = self.factors.gradients.as_chunks_mut().0;
        for (parts, gradient) in self.parts.iter().zip(&mut self.input_gradients) {
            for &part in parts {
                add(&mut gradients[part], gradient);
            }
            gradient.fill(0.0);
        }
        self.factors.step(rate, LARGEST_INPUT);
        self.outputs.step(3.0 * rate, LARGEST_WEIGHT);
        self.biases.step(3.0 * rate, f32::MAX);
        self.sum_rows();
    }

    /// Rounds the weights to the integers that the solver uses.
    pub fn rounded(&self) -> Halves {
        let ceiling = f32::from(CEILING);
        let bias = |cell| self.bias(cell) * ceiling * ceiling * OUTPUT_SCALE;
        Halves {
            side: self.side,
            units: UNITS,
            inputs: self
                .input_rows
                .as_flattened()
                .iter()
                .map(|weight| (weight * ceiling).round() as i8)
                .collect(),
            outputs: self
                .output_rows
                .as_flattened()
                .iter()
                .map(|weight| (weight * OUTPUT_SCALE).round() as i16)
                .collect(),
            biases: (0..self.side * self.side).map(|cell| bias(cell) as i32).collect(),
        }
    }

    fn sum_rows(&mut self) {
        let factors: &[[f32; UNITS]] = self.factors.values.as_chunks().0;
        for (row, parts) in self.input_rows.iter_mut().zip(&self.parts) {
            row.fill(0.0);
            for &part in parts {
                add(row, &factors[part]);
            }
            *row = row.map(|weight| weight.clamp(-LARGEST_INPUT, LARGEST_INPUT));
        }
        let outputs: &[[f32; UNITS]] = self.outputs.values.as_chunks().0;
        let (shared, by_cell) = outputs.split_last().expect("there is a shared row");
        for (row, own) in self.output_rows.iter_mut().zip(by_cell) {
            *row = std::array::from_fn(|unit| {
                (own[unit] + shared[unit]).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)
            });
        }
    }

    /// The blank's cell as the stored units see it, and as their mirrored partners do.
    fn blanks(&self, blank: usize) -> [usize; 2] {
        [blank, Halves::mirrored_cell(self.side, blank)]
    }

    fn bias(&self, blank: usize) -> f32 {
        self.blanks(blank).map(|cell| self.biases.values[cell]).iter().sum()
    }

    /// The clamped sums of the stored units, and of their partners.
    fn hidden(&self, board: &Example) -> [[f32; UNITS]; 2] {
        let (mut plain, mut mirrored) = ([0.0; UNITS], [0.0; UNITS]);
        for &input in &board.inputs {
            add(&mut plain, &self.input_rows[usize::from(input)]);
            add(&mut mirrored, &self.input_rows[self.mirrored_inputs[usize::from(input)]]);
        }
        [plain, mirrored].map(|sums| sums.map(|sum| sum.clamp(0.0, 1.0)))
    }

    fn score(&self, board: &Example, hidden: &[[f32; UNITS]; 2]) -> f32 {
        let mut terms = [0.0; UNITS];
        for (units, blank) in hidden.iter().zip(self.blanks(board.blank)) {
            add(
                &mut terms,
                &std::array::from_fn(|unit| {
                    units[unit] * units[unit] * self.output_rows[blank][unit]
                }),
            );
        }
        terms.iter().sum::<f32>() + self.bias(board.blank)
    }

    /// Adds the gradients of a board's score, times `slope`.
    fn add_gradient(&mut self, board: &Example, hidden: &[[f32; UNITS]; 2], slope: f32) {
        let mut by_sum = [[0.0; UNITS]; 2];
        for (half, blank) in self.blanks(board.blank).into_iter().enumerate() {
            let (units, weights) = (&hidden[half], &self.output_rows[blank]);
            let by_weight = units.map(|unit| slope * unit * unit);
            let gradients: &mut [[f32; UNITS]] = self.outputs.gradients.as_chunks_mut().0;
            add(&mut gradients[blank], &by_weight);
            add(&mut gradients[self.side * self.side], &by_weight);
            self.biases.gradients[blank] += slope;
            by_sum[half] = std::array::from_fn(|unit| {
                if units[unit] <= 0.0 {
                    -PULL_INTO_RANGE
                } else if units[unit] >= 1.0 {
                    PULL_INTO_RANGE
                } else {
                    2.0 * slope * units[unit] * weights[unit]
                }
            });
        }
        for &input in &board.inputs {
            add(&mut self.input_gradients[usize::from(input)], &by_sum[0]);
            add(&mut self.input_gradients[self.mirrored_inputs[usize::from(input)]], &by_sum[1]);
        }
    }
}

fn add<const UNITS: usize>(sums: &mut [f32; UNITS], row: &[f32; UNITS]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight;
    }
}

/// Lists the parameter rows of an input: its own, and one from each group of shared rows.
fn parts_of(side: usize, input: usize) -> Vec<usize> {
    let cells = side * side;
    let (home, cell) = (input / cells, input % cells);
    let (home_row, home_column, row, column) = (home / side, home % side, cell / side, cell % side);
    let offsets = 2 * side - 1;
    // Each group is its number of rows, and this input's row among them.
    let groups = [
        (cells * side, cell * side + home_row),
        (cells * side, cell * side + home_column),
        (cells * side, home * side + row),
        (cells * side, home * side + column),
        (
            offsets * offsets,
            (side - 1 + home_row - row) * offsets + side - 1 + home_column - column,
        ),
    ];
    let mut parts = vec![input];
    let mut first = (cells + 1) * cells;
    for (rows, index) in groups {
        parts.push(first + index);
        first += rows;
    }
    // The input for the blank's home is on in every board, so it shares only the bias.
    if home == cells { vec![input, first] } else { parts }
}
