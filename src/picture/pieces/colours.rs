//! Takes out the differences in brightness, contrast, tint and lighting between two pictures.

use std::array;

use crate::picture::least_squares::LeastSquares;
use crate::picture::raster::{Colour, Point, mean, variance};

const TERMS: usize = 7;

/// Keeps the terms that the pictures do not settle near zero.
const STIFFNESS: f64 = 1e-4;

/// Shifts and scales the colours of patches, so that together they have the mean and the variance
/// of others. That needs no knowledge of which is which.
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

/// What a colour at some place on the board is in the other picture.
pub struct Lighting([[f64; TERMS]; 3]);

/// Places go from -1 to 1.
fn terms(channel: usize, colour: Colour, [x, y]: Point) -> [f64; TERMS] {
    let (own, brightness) = (colour[channel] / 128.0, colour[0] / 128.0);
    let other = if channel == 0 { own * own } else { brightness };
    [1.0, own, other, own * x, own * y, own * x * y, own * (x * x + y * y)].map(f64::from)
}

impl Lighting {
    /// By least squares, from colours with their places, and what they should be.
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
