//! A summed-area table, from which pieces and homes are sampled at any scale.

use std::array;

use crate::picture::raster::{Colour, Raster, mean};
use crate::picture::shapes::{Extent, PerAxis, Rectangle};

/// A picture with more pixels than this is summed in square blocks. That bounds the table at about
/// 12 MB, and keeps its sums within an `i32`.
const MOST_BLOCKS: usize = 1_000_000;

/// Colours are summed in eighths.
const UNITS: f32 = 8.0;

/// A picture's two-dimensional prefix sums, which give the mean colour of any upright rectangle in
/// constant time.
pub struct SummedArea {
    /// The side of a block, in pixels.
    block: usize,
    /// In blocks.
    extent: Extent,
    sums: Vec<[i32; 3]>,
}

impl SummedArea {
    pub fn new(raster: &Raster) -> SummedArea {
        let (mut block, mut extent) = (1, raster.extent);
        while extent.x * extent.y > MOST_BLOCKS {
            block += 1;
            extent = raster.extent.map(|length| length.div_ceil(block));
        }
        let colour = |x: usize, y: usize| {
            let pixel = |n: usize| {
                let (x, y) = (x * block + n % block, y * block + n / block);
                raster.pixel(x.min(raster.width() - 1), y.min(raster.height() - 1))
            };
            if block == 1 { raster.pixel(x, y) } else { mean((0..block * block).map(pixel)) }
        };
        let stride = extent.x + 1;
        let mut sums = vec![[0; 3]; stride * (extent.y + 1)];
        for y in 0..extent.y {
            let mut row = [0; 3];
            for x in 0..extent.x {
                let (colour, above) = (colour(x, y), y * stride + x + 1);
                row = array::from_fn(|n| row[n] + (colour[n] * UNITS).round() as i32);
                sums[above + stride] = array::from_fn(|n| sums[above][n] + row[n]);
            }
        }
        SummedArea { block, extent, sums }
    }

    /// Resamples the rectangle `frame` to `counts.x` by `counts.y` pixels, row by row. Each new
    /// pixel is the mean of the area that it covers.
    pub fn patch(&self, frame: Rectangle, counts: Extent) -> Vec<Colour> {
        let PerAxis { x: xs, y: ys } = PerAxis::from_fn(|axis| {
            let (extent, count) = (self.extent[axis] as f64, counts[axis] as f64);
            let span = frame[axis].map(|pixels| pixels / self.block as f32);
            let start = f64::from(span.start).clamp(0.0, extent - 0.5);
            let step = (f64::from(span.end).clamp(start + 0.5, extent) - start) / count;
            (0..=counts[axis]).map(|n| start + step * n as f64).collect::<Vec<_>>()
        });
        let area = (xs[1] - xs[0]) * (ys[1] - ys[0]);
        let corners: Vec<_> =
            ys.iter().flat_map(|&y| xs.iter().map(move |&x| self.up_to(x, y))).collect();
        let pixel = |index: usize| {
            let top = index / counts.x * xs.len() + index % counts.x;
            let [a, b, c, d] =
                [top, top + 1, top + xs.len(), top + xs.len() + 1].map(|n| corners[n]);
            array::from_fn(|n| ((a[n] - b[n] - c[n] + d[n]) / area) as f32 / UNITS)
        };
        (0..counts.x * counts.y).map(pixel).collect()
    }

    /// The sum of the colours above and left of a point, interpolated between whole blocks.
    fn up_to(&self, x: f64, y: f64) -> [f64; 3] {
        let (left, top) =
            ((x as usize).min(self.extent.x - 1), (y as usize).min(self.extent.y - 1));
        let mix =
            |a: [f64; 3], b: [f64; 3], share| array::from_fn(|n| a[n] + (b[n] - a[n]) * share);
        let row = |row: usize| {
            let index = row * (self.extent.x + 1) + left;
            mix(
                self.sums[index].map(f64::from),
                self.sums[index + 1].map(f64::from),
                x - left as f64,
            )
        };
        mix(row(top), row(top + 1), y - top as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::shapes::Span;

    #[test]
    fn a_patch_averages_parts_of_pixels_and_stays_within_the_picture() {
        let greys = [0, 40, 80, 120].map(|grey| [grey, grey, grey, 255]);
        let sums = SummedArea::new(&Raster::from_rgba(4, &greys.concat()).unwrap());
        let grey = |start, end| {
            let frame = Rectangle { x: Span::new(start, end), y: Span::new(0.0, 1.0) };
            sums.patch(frame, Extent { x: 1, y: 1 })[0][0].round()
        };
        assert_eq!([grey(0.5, 1.5), grey(-9.0, 9.0), grey(9.0, 5.0)], [20.0, 60.0, 120.0]);
    }

    #[test]
    fn a_large_white_picture_is_summed_in_blocks_without_overflow() {
        for (width, height) in [(1000, 1000), (1401, 1399)] {
            let raster = Raster::from_rgba(width, &vec![255; 4 * width * height]).unwrap();
            let sums = SummedArea::new(&raster);
            assert!(sums.extent.x * sums.extent.y <= MOST_BLOCKS);
            assert_eq!(sums.patch(raster.bounds(), Extent { x: 1, y: 1 })[0][0].round(), 255.0);
        }
    }
}
