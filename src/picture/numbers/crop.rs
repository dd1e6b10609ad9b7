//! The view of one number that the nets take. `docs/training.md` defines it.

use super::net::Tensor;
use crate::picture::pyramid::Pyramid;
use crate::picture::raster::{Colour, Point};

/// A crop's height, in digit heights. It is 5/3 as wide.
const HEIGHT: f32 = 1.5;

/// Added to a channel's variance, so that noise on a plain colour is not magnified.
const NOISE: f32 = 16.0;

/// Where a number is, and how it stands.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub centre: Point,
    /// The reader's right and down, each as long as a digit is high.
    pub axes: [Point; 2],
}

impl Pose {
    pub fn height(&self) -> f32 {
        length(self.axes[1])
    }

    /// The point that lies this many digit heights to the right and down.
    pub fn point(&self, [x, y]: Point) -> Point {
        [0, 1].map(|n| self.centre[n] + x * self.axes[0][n] + y * self.axes[1][n])
    }

    /// The inverse of [`Pose::point`].
    pub fn offset(&self, point: Point) -> Point {
        let ([right, down], [x, y]) = (self.axes, [0, 1].map(|n| point[n] - self.centre[n]));
        let area = right[0] * down[1] - right[1] * down[0];
        [(x * down[1] - y * down[0]) / area, (y * right[0] - x * right[1]) / area]
    }

    /// How digits of this share of a cell's height stand in it. Cells may be oblong, so their width tells nothing.
    pub fn of_digits(&self, share: f32) -> Pose {
        let height = share * self.height();
        Pose { axes: self.axes.map(|axis| axis.map(|part| part * height / length(axis))), ..*self }
    }

    pub fn moved(&self, offset: Point, scale: f32) -> Pose {
        Pose { centre: self.point(offset), axes: self.axes.map(|axis| axis.map(|x| x * scale)) }
    }
}

pub fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

impl Pyramid<'_> {
    /// A crop of this many rows, as the two channels that the nets take.
    pub fn crop(&self, pose: &Pose, rows: usize) -> Tensor {
        let (columns, step) = (rows * 5 / 3, HEIGHT / rows as f32);
        let (raster, scale) = self.level_for(step * pose.height());
        let mut colours = Vec::with_capacity(rows * columns);
        let place = |n: usize, count: usize| (n as f32 + 0.5 - count as f32 / 2.0) * step;
        for row in 0..rows {
            let point = |column| pose.point([place(column, columns), place(row, rows)]);
            colours.extend((0..columns).map(|column| raster.at(point(column).map(|x| x * scale))));
        }
        Tensor { shape: [rows, columns, 2], values: channels(&colours, columns) }
    }
}

/// Luma and the strongest axis of chroma, each standardised on the crop's middle.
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
