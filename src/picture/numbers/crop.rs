//! Crops and normalises the image of one number, as input for the neural networks. The crop must
//! match the training crop, which `docs/design/training.md` defines.

use super::net::Tensor;
use super::pose::Pose;
use crate::picture::geometry::Vector;
use crate::picture::pyramid::Pyramid;
use crate::picture::raster::Colour;

/// A crop's height, in digit heights. It is 5/3 as wide.
const HEIGHT: f32 = 1.5;

/// Added to a channel's variance, so that noise on a plain colour is not magnified.
const NOISE: f32 = 16.0;

/// The share of a cell's width and height that is kept when the rest of a crop is blanked out.
const KEPT_OF_CELL: f32 = 0.96;

impl Pyramid<'_> {
    /// Samples a crop of this many rows, as the two channels that the nets take. If a `cell` is
    /// given, all that lies outside it is replaced by the background, which hides the neighbours.
    pub fn crop(&self, pose: &Pose, rows: usize, cell: Option<&Pose>) -> Tensor {
        let (columns, step) = (rows * 5 / 3, HEIGHT / rows as f32);
        let (raster, scale) = self.level_for(step * pose.height());
        let place = |index: usize, count: usize| (index as f32 + 0.5 - count as f32 / 2.0) * step;
        let point = |index: usize| {
            pose.point(Vector::new(place(index % columns, columns), place(index / columns, rows)))
        };
        let mut colours: Vec<Colour> =
            (0..rows * columns).map(|index| raster.at(point(index) * scale)).collect();
        if let Some(cell) = cell {
            blank_out(&mut colours, |index| {
                let offset = cell.offset(point(index));
                offset.x.abs().max(offset.y.abs()) > KEPT_OF_CELL / 2.0
            });
        }
        Tensor { shape: [rows, columns, 2], values: channels(&colours, columns) }
    }
}

/// Replaces each pixel for which `is_outside` holds with the median colour of the other pixels.
fn blank_out(colours: &mut [Colour], is_outside: impl Fn(usize) -> bool) {
    let (outside, inside): (Vec<usize>, Vec<usize>) =
        (0..colours.len()).partition(|&index| is_outside(index));
    let ground = median(&inside.into_iter().map(|index| colours[index]).collect::<Vec<_>>());
    for index in outside {
        colours[index] = ground;
    }
}

/// The colour of median brightness. Ink covers less than half of a cell, so this is its background.
pub fn median(colours: &[Colour]) -> Colour {
    let mut colours = colours.to_vec();
    if colours.is_empty() {
        return Colour::default();
    }
    let middle = colours.len() / 2;
    *colours.select_nth_unstable_by(middle, |a, b| a[0].total_cmp(&b[0])).1
}

/// Converts colours to the networks' two channels: luma, and the principal component of chroma.
/// Each is standardised by its mean and variance in the middle of the crop.
fn channels(colours: &[Colour], columns: usize) -> Vec<f32> {
    let rows = colours.len() / columns;
    let lines = colours.chunks(columns).take(rows * 5 / 6).skip(rows / 6);
    let middle: Vec<_> = lines.flat_map(|line| &line[columns / 4..columns * 3 / 4]).collect();
    let average = |term: &dyn Fn(&Colour) -> f32| {
        middle.iter().map(|colour| term(colour)).sum::<f32>() / middle.len() as f32
    };
    let mean = [0, 1, 2].map(|n| average(&|colour| colour[n]));
    let [luma, blue, red, both] = [(0, 0), (1, 1), (2, 2), (1, 2)]
        .map(|(a, b)| average(&|colour| (colour[a] - mean[a]) * (colour[b] - mean[b])));
    let (sin, cos) = (f32::atan2(2.0 * both, blue - red) / 2.0).sin_cos();
    let chroma = cos * cos * blue + 2.0 * cos * sin * both + sin * sin * red;
    let gains = [luma, chroma].map(|variance| 1.0 / (variance + NOISE).sqrt());
    let pixel = |colour: &Colour| {
        let values =
            [colour[0] - mean[0], (colour[1] - mean[1]) * cos + (colour[2] - mean[2]) * sin];
        [0, 1].map(|n| (values[n] * gains[n]).clamp(-4.0, 4.0))
    };
    colours.iter().map(pixel).collect::<Vec<_>>().into_flattened()
}
