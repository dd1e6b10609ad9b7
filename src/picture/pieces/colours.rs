//! Colour correction: removes the differences in brightness, contrast, tint and lighting between a
//! board's pieces and the finished picture, so that they can be compared.

use std::array;

use crate::picture::least_squares::LeastSquares;
use crate::picture::raster::{Colour, Point, mean, variance};

const TERMS: usize = 7;

/// The ridge penalty, which keeps a coefficient near zero if the pictures do not determine it.
const STIFFNESS: f64 = 1e-4;

/// Applies to `patches` the shift and gain that give the colours `from` the mean and variance of
/// the colours `to`. This works before it is known which piece belongs where.
pub fn matched_overall(
    patches: &[Vec<Colour>],
    from: &[Colour],
    to: &[Colour],
) -> Vec<Vec<Colour>> {
    let gain = ((variance(to) + 1.0) / (variance(from) + 1.0)).sqrt();
    let [from, to] = [from, to].map(|colours| mean(colours.iter().copied()));
    let adjust = |colour: &Colour| array::from_fn(|n| (colour[n] - from[n]) * gain + to[n]);
    patches.iter().map(|patch| patch.iter().map(adjust).collect()).collect()
}

/// A model that converts a colour at a place on the board to its colour in the finished picture.
pub struct Lighting([[f64; TERMS]; 3]);

/// The inputs of the linear model for one channel. `x` and `y` run from -1 to 1 across the board.
fn terms(channel: usize, colour: Colour, [x, y]: Point) -> [f64; TERMS] {
    let (own, brightness) = (colour[channel] / 128.0, colour[0] / 128.0);
    let other = if channel == 0 { own * own } else { brightness };
    [1.0, own, other, own * x, own * y, own * x * y, own * (x * x + y * y)].map(f64::from)
}

impl Lighting {
    /// Fits the model by least squares. Each sample is a colour, its place, and the wanted colour.
    pub fn fit(pairs: &[(Colour, Point, Colour)]) -> Lighting {
        Lighting(array::from_fn(|channel| {
            let mut fit = LeastSquares::new([STIFFNESS * pairs.len() as f64; TERMS]);
            for &(colour, place, wanted) in pairs {
                let change = wanted[channel] - colour[channel];
                fit.add(terms(channel, colour, place), change.into());
            }
            fit.solve()
        }))
    }

    pub fn apply(&self, colour: Colour, place: Point) -> Colour {
        array::from_fn(|channel| {
            let terms = terms(channel, colour, place).into_iter().zip(self.0[channel]);
            colour[channel] + terms.map(|(term, weight)| term * weight).sum::<f64>() as f32
        })
    }
}
