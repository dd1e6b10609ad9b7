//! Runs the small convolutional neural networks that read numbers. `docs/design/training.md` gives
//! the format of their weights files.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

/// The SIMD width: this many output channels are computed together.
const LANES: usize = 8;

/// This many output pixels are computed together, so that each weight is loaded once for all of
/// them.
const PIXELS_AT_ONCE: usize = 4;

pub struct Net(Vec<Convolution>);

struct Convolution {
    /// Rows and columns.
    kernel: [usize; 2],
    stride: usize,
    padding: usize,
    is_pooled: bool,
    /// By block of output channels, then by kernel row, kernel column and input channel.
    weights: Vec<[f32; LANES]>,
    biases: Vec<[f32; LANES]>,
}

/// Values by row, column and channel.
pub struct Tensor {
    pub shape: [usize; 3],
    pub values: Vec<f32>,
}

impl Net {
    /// Parses a weights file. Panics if it is truncated, since the files are compiled in.
    pub fn new(mut bytes: &[u8]) -> Net {
        let mut layers = Vec::new();
        while !bytes.is_empty() {
            layers.push(Convolution::read(&mut bytes));
        }
        Net(layers)
    }

    /// Runs the forward pass. Every layer but the last is followed by a ReLU.
    pub fn run(&self, mut tensor: Tensor) -> Vec<f32> {
        let level = Level::new();
        for (number, layer) in self.0.iter().enumerate() {
            let floor = if number + 1 < self.0.len() { 0.0 } else { f32::MIN };
            let input = tensor.padded(layer.padding);
            tensor = dispatch!(level, simd => layer.convolve(simd, &input, floor));
            if layer.is_pooled {
                tensor = tensor.pooled();
            }
        }
        tensor.values
    }
}

impl Convolution {
    /// Parses one layer from the front of `bytes`, and converts its 8-bit weights to floats.
    fn read(bytes: &mut &[u8]) -> Convolution {
        let mut take = |count| bytes.split_off(..count).expect("the layer is whole");
        let header: [u8; 7] = take(7).try_into().expect("seven were taken");
        let [rows, columns, stride, padding, inputs, outputs, pool] = header.map(usize::from);
        let [scales, biases] = [(); 2].map(|()| {
            let floats = take(4 * outputs).as_chunks().0.iter();
            floats.map(|&float| f32::from_le_bytes(float)).collect::<Vec<_>>()
        });
        let taps = take(rows * columns * inputs * outputs).chunks(outputs);
        let block = |first: usize| {
            let weight = |tap: &[u8], n: usize| f32::from(tap[n].cast_signed()) * scales[n];
            taps.clone().map(move |tap| std::array::from_fn(|lane| weight(tap, first + lane)))
        };
        Convolution {
            kernel: [rows, columns],
            stride,
            padding,
            is_pooled: pool == 1,
            weights: (0..outputs).step_by(LANES).flat_map(block).collect(),
            biases: biases.as_chunks().0.to_vec(),
        }
    }

    /// Applies the convolution, and raises every output to at least `floor`. A floor of 0 is a
    /// ReLU.
    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, input: &Tensor, floor: f32) -> Tensor {
        let [_, width, channels] = input.shape;
        let [rows, columns] = [0, 1].map(|n| (input.shape[n] - self.kernel[n]) / self.stride + 1);
        let (pixels, blocks, span) = (rows * columns, self.biases.len(), self.kernel[1] * channels);
        let mut output = vec![[0.0; LANES]; pixels * blocks];
        for first in (0..pixels).step_by(PIXELS_AT_ONCE) {
            // If the last group is short, repeat the last pixel to fill it.
            let group: [_; PIXELS_AT_ONCE] = std::array::from_fn(|n| (first + n).min(pixels - 1));
            let starts =
                group.map(|n| (n / columns * width + n % columns) * self.stride * channels);
            for (block, weights) in self.weights.chunks(self.kernel[0] * span).enumerate() {
                let mut sums = [f32x8::simd_from(simd, self.biases[block]); PIXELS_AT_ONCE];
                for (row, weights) in weights.chunks_exact(span).enumerate() {
                    let line =
                        |n: usize| &input.values[starts[n] + row * width * channels..][..span];
                    let lines = [line(0), line(1), line(2), line(3)];
                    for tap in 0..span {
                        let weight = f32x8::simd_from(simd, weights[tap]);
                        for n in 0..PIXELS_AT_ONCE {
                            sums[n] = weight.mul_add(lines[n][tap], sums[n]);
                        }
                    }
                }
                for n in 0..PIXELS_AT_ONCE {
                    output[group[n] * blocks + block] = sums[n].max(floor).into();
                }
            }
        }
        Tensor { shape: [rows, columns, blocks * LANES], values: output.into_flattened() }
    }
}

impl Tensor {
    fn padded(&self, padding: usize) -> Tensor {
        let [rows, columns, channels] = self.shape;
        let shape = [rows + 2 * padding, columns + 2 * padding, channels];
        let mut values = vec![0.0; shape.iter().product()];
        let inner = values.chunks_mut(shape[1] * channels).skip(padding);
        for (target, row) in inner.zip(self.values.chunks(columns * channels)) {
            target[padding * channels..][..row.len()].copy_from_slice(row);
        }
        Tensor { shape, values }
    }

    /// Applies 2x2 max pooling.
    fn pooled(&self) -> Tensor {
        let [rows, columns, channels] = self.shape;
        let mut values = Vec::with_capacity(self.values.len() / 4);
        for pair in self.values.chunks_exact(2 * columns * channels) {
            let (upper, lower) = pair.split_at(columns * channels);
            let squares = upper.chunks_exact(2 * channels).zip(lower.chunks_exact(2 * channels));
            for (upper, lower) in squares {
                let larger = |a: f32, b: f32| if a < b { b } else { a };
                let column = |n: usize| larger(upper[n], lower[n]);
                values.extend((0..channels).map(|n| larger(column(n), column(n + channels))));
            }
        }
        Tensor { shape: [rows / 2, columns / 2, channels], values }
    }
}
