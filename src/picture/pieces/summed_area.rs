use std::array;

use crate::picture::raster::{Colour, Raster};

/// Where something starts and ends along one axis, in pixels.
pub type Span = [f32; 2];

/// A span of x and a span of y.
pub type Frame = [Span; 2];

/// The span without a share of its length at its start, and another at its end.
pub fn inset([start, end]: Span, shares: [f32; 2]) -> Span {
    [start + (end - start) * shares[0], end - (end - start) * shares[1]]
}

/// A picture's running sums, which give the mean of any upright rectangle at once.
pub struct SummedArea {
    extent: [usize; 2],
    sums: Vec<[f64; 3]>,
}

impl SummedArea {
    pub fn new(raster: &Raster) -> SummedArea {
        let [width, height] = raster.extent;
        let mut sums = vec![[0.0; 3]; (width + 1) * (height + 1)];
        for y in 0..height {
            let mut row = [0.0; 3];
            for x in 0..width {
                let (pixel, above) = (raster.pixel(x, y), y * (width + 1) + x + 1);
                row = array::from_fn(|n| row[n] + f64::from(pixel[n]));
                sums[above + width + 1] = array::from_fn(|n| sums[above][n] + row[n]);
            }
        }
        SummedArea { extent: raster.extent, sums }
    }

    /// The frame as a small picture of its own, row by row.
    pub fn patch(&self, frame: Frame, counts: [usize; 2]) -> Vec<Colour> {
        let [xs, ys] = [0, 1].map(|axis| {
            let (extent, count) = (self.extent[axis] as f64, counts[axis] as f64);
            let start = f64::from(frame[axis][0]).clamp(0.0, extent - 0.5);
            let step = (f64::from(frame[axis][1]).clamp(start + 0.5, extent) - start) / count;
            (0..=counts[axis]).map(|n| start + step * n as f64).collect::<Vec<_>>()
        });
        let area = (xs[1] - xs[0]) * (ys[1] - ys[0]);
        let corners: Vec<_> =
            ys.iter().flat_map(|&y| xs.iter().map(move |&x| self.up_to(x, y))).collect();
        let pixel = |index: usize| {
            let top = index / counts[0] * xs.len() + index % counts[0];
            let [a, b, c, d] =
                [top, top + 1, top + xs.len(), top + xs.len() + 1].map(|n| corners[n]);
            array::from_fn(|n| ((a[n] - b[n] - c[n] + d[n]) / area) as f32)
        };
        (0..counts[0] * counts[1]).map(pixel).collect()
    }

    fn up_to(&self, x: f64, y: f64) -> [f64; 3] {
        let (left, top) =
            ((x as usize).min(self.extent[0] - 1), (y as usize).min(self.extent[1] - 1));
        let mix =
            |a: [f64; 3], b: [f64; 3], share| array::from_fn(|n| a[n] + (b[n] - a[n]) * share);
        let row = |row: usize| {
            let index = row * (self.extent[0] + 1) + left;
            mix(self.sums[index], self.sums[index + 1], x - left as f64)
        };
        mix(row(top), row(top + 1), y - top as f64)
    }
}
