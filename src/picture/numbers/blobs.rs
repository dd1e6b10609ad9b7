//! Marks that could be digits: connected pixels that stand out from their surroundings.

use std::collections::BTreeMap;

use crate::picture::pyramid::Pyramid;
use crate::picture::raster::Point;

/// A pixel is compared with the mean of the square that reaches this far from it.
const RADIUS: usize = 10;

/// By how much a mark's pixels must stand out. Faint digits need the first, and digits on texture the second.
const LUMA_THRESHOLDS: &[f32] = &[10.0, 35.0];
const CHROMA_THRESHOLDS: &[f32] = &[12.0];

/// The pixels of a blob's longer side on its own level. Only the full picture has smaller digits than the first.
const SIDES: [usize; 2] = [8, 40];
const SMALLEST_SIDE: usize = 6;

#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    /// Width and height, in pixels of the full picture.
    pub extent: [f32; 2],
    /// Grows with contrast, with size, and with each threshold or level that finds it again.
    strength: f32,
}

/// The strongest first.
pub fn blobs(pyramid: &Pyramid) -> Vec<Blob> {
    let mut merged = BTreeMap::<_, Blob>::new();
    for (level, raster) in pyramid.levels().enumerate() {
        let least = if level == 0 { SMALLEST_SIDE } else { SIDES[0] };
        // JPEG keeps chroma at half size.
        for channel in 0..if level == 0 { 1 } else { 3 } {
            let contrast = contrast(raster.channel(channel), raster.extent);
            for &threshold in if channel == 0 { LUMA_THRESHOLDS } else { CHROMA_THRESHOLDS } {
                for blob in components(&contrast, raster.extent[0], threshold, least) {
                    let blob = blob.scaled((1 << level) as f32);
                    let same =
                        merged.entry(blob.likeness()).or_insert(Blob { strength: 0.0, ..blob });
                    same.strength += blob.strength;
                }
            }
        }
    }
    let mut blobs: Vec<_> = merged.into_values().collect();
    blobs.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    blobs
}

impl Blob {
    fn scaled(self, scale: f32) -> Blob {
        let [centre, extent] = [self.centre, self.extent].map(|pair| pair.map(|x| x * scale));
        Blob { centre, extent, ..self }
    }

    /// Equal only for blobs that would give much the same crop.
    fn likeness(&self) -> [i32; 4] {
        let [width, height] = self.extent.map(|side| (side.log2() * 2.5).round());
        let step = (width.max(height) / 2.5).exp2() / 3.0;
        [self.centre[0] / step, self.centre[1] / step, width, height].map(|part| part as i32)
    }
}

/// Each value, less the mean of those around it.
fn contrast(values: Vec<f32>, [width, height]: [usize; 2]) -> Vec<f32> {
    let row = |y: usize| &values[y.min(height - 1) * width..][..width];
    let mut columns = vec![0.0; width];
    for y in (0..=2 * RADIUS).map(|y| y.saturating_sub(RADIUS)) {
        columns.iter_mut().zip(row(y)).for_each(|(sum, value)| *sum += value);
    }
    let mut contrast = Vec::with_capacity(values.len());
    for y in 0..height {
        let column = |x: usize| columns[x.min(width - 1)];
        let mut sum: f32 = (0..=2 * RADIUS).map(|x| column(x.saturating_sub(RADIUS))).sum();
        contrast.extend(row(y).iter().enumerate().map(|(x, value)| {
            let mean = sum / (2 * RADIUS + 1).pow(2) as f32;
            sum += column(x + RADIUS + 1) - column(x.saturating_sub(RADIUS));
            value - mean
        }));
        let changes = row(y + RADIUS + 1).iter().zip(row(y.saturating_sub(RADIUS)));
        columns.iter_mut().zip(changes).for_each(|(sum, (new, old))| *sum += new - old);
    }
    contrast
}

/// The bright and the dark components that have the size of a digit, by flood fill.
fn components(contrast: &[f32], width: usize, threshold: f32, least: usize) -> Vec<Blob> {
    let sign = |&value: &f32| i8::from(value > threshold) - i8::from(value < -threshold);
    let mut signs: Vec<i8> = contrast.iter().map(sign).collect();
    let (height, mut blobs, mut open) = (signs.len() / width, Vec::new(), Vec::new());
    for seed in 0..signs.len() {
        let sign = signs[seed];
        if sign == 0 {
            continue;
        }
        let (mut low, mut high, mut peak) = ([usize::MAX; 2], [0; 2], 0f32);
        open.push([seed % width, seed / width]);
        while let Some([x, y]) = open.pop() {
            let line = &mut signs[y * width..][..width];
            if line[x] != sign {
                continue;
            }
            let left = x - line[..x].iter().rev().take_while(|&&other| other == sign).count();
            let right = x + line[x..].iter().take_while(|&&other| other == sign).count();
            line[left..right].fill(0);
            (low, high) =
                ([low[0].min(left), low[1].min(y)], [high[0].max(right), high[1].max(y + 1)]);
            peak = peak.max(contrast[y * width + (left + right) / 2].abs());
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height) {
                let (line, first) = (&signs[y * width..][..width], left.saturating_sub(1));
                let begins_run =
                    |&x: &usize| line[x] == sign && (x == first || line[x - 1] != sign);
                open.extend((first..width.min(right + 1)).filter(begins_run).map(|x| [x, y]));
            }
        }
        let longer = (high[0] - low[0]).max(high[1] - low[1]);
        if (least..=SIDES[1]).contains(&longer) {
            blobs.push(Blob {
                centre: [0, 1].map(|n| (low[n] + high[n]) as f32 / 2.0),
                extent: [0, 1].map(|n| (high[n] - low[n]) as f32),
                strength: peak.min(80.0) * longer.min(16) as f32,
            });
        }
    }
    blobs
}
