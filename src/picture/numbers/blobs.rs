//! Finds blobs: connected groups of pixels that contrast with their surroundings and could be
//! digits. This is the first step of reading numbers, and decides where the networks look.

use std::collections::BTreeMap;
use std::f32::consts::SQRT_2;

use crate::picture::geometry::Vector;
use crate::picture::pyramid::Pyramid;

/// A pixel is compared with the mean of the square that reaches this far from it.
const RADIUS: usize = 10;

/// The contrasts at which blobs are extracted. Faint digits need the low threshold, and digits on a
/// texture need the high one.
const LUMA_THRESHOLDS: &[f32] = &[10.0, 35.0];
const CHROMA_THRESHOLDS: &[f32] = &[12.0];

/// The limits on a blob's longer side, in pixels of its pyramid level. A digit that is too small
/// for one level is found on a finer one. The full-size level has no finer one, so it accepts
/// smaller blobs.
const SHORTEST_SIDE: usize = 8;
const SHORTEST_SIDE_AT_FULL_SIZE: usize = 6;
const LONGEST_SIDE: usize = 40;

/// A blob's bounding box, upright or diagonal, in pixels of the full picture.
#[derive(Clone, Copy)]
pub struct Outline {
    pub centre: Vector,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy)]
pub struct Blob {
    pub upright: Outline,
    /// The outline after a turn of 45 degrees clockwise: its width runs towards the bottom right.
    pub diagonal: Outline,
    /// The blob's priority. It grows with contrast and size, and with each threshold or pyramid
    /// level that finds the same blob.
    strength: f32,
}

/// Finds the blobs on every level of the pyramid, merges duplicates, and sorts the strongest first.
pub fn blobs(pyramid: &Pyramid) -> Vec<Blob> {
    let mut merged = BTreeMap::<_, Blob>::new();
    for (level, raster) in pyramid.levels().enumerate() {
        let least = if level == 0 { SHORTEST_SIDE_AT_FULL_SIZE } else { SHORTEST_SIDE };
        // Skip the chroma channels at full size, because JPEG stores them at half size.
        for channel in 0..if level == 0 { 1 } else { 3 } {
            let contrast = contrast(raster.channel(channel), raster.width(), raster.height());
            for &threshold in if channel == 0 { LUMA_THRESHOLDS } else { CHROMA_THRESHOLDS } {
                for blob in components(&contrast, raster.width(), threshold, least) {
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
        let scaled = |Outline { centre, width, height }| Outline {
            centre: centre * scale,
            width: width * scale,
            height: height * scale,
        };
        Blob { upright: scaled(self.upright), diagonal: scaled(self.diagonal), ..self }
    }

    /// A key that is equal only for blobs that would give much the same crop.
    fn likeness(&self) -> [i32; 4] {
        let Outline { centre, width, height } = self.upright;
        let [width, height] = [width, height].map(|side| (side.log2() * 2.5).round());
        let step = (width.max(height) / 2.5).exp2() / 3.0;
        [centre.x / step, centre.y / step, width, height].map(|part| part as i32)
    }
}

/// The ranges of x, y, x + y and y - x over a blob's pixels, which give both of its outlines.
struct Hull {
    least: [i32; 4],
    greatest: [i32; 4],
}

impl Hull {
    const EMPTY: Hull = Hull { least: [i32::MAX; 4], greatest: [i32::MIN; 4] };

    fn add(&mut self, x: usize, y: usize) {
        let (x, y) = (x as i32, y as i32);
        for (measure, value) in [x, y, x + y, y - x].into_iter().enumerate() {
            self.least[measure] = self.least[measure].min(value);
            self.greatest[measure] = self.greatest[measure].max(value);
        }
    }

    /// The upright outline and the diagonal one.
    fn outlines(&self) -> (Outline, Outline) {
        let middle = |measure: usize| (self.least[measure] + self.greatest[measure]) as f32 / 2.0;
        let span = |measure: usize| (self.greatest[measure] - self.least[measure]) as f32;
        let half_pixel = Vector::new(0.5, 0.5);
        let upright = Outline {
            centre: Vector::new(middle(0), middle(1)) + half_pixel,
            width: span(0) + 1.0,
            height: span(1) + 1.0,
        };
        let diagonal = Outline {
            centre: Vector::new(middle(2) - middle(3), middle(2) + middle(3)) / 2.0 + half_pixel,
            width: span(2) / SQRT_2 + 1.0,
            height: span(3) / SQRT_2 + 1.0,
        };
        (upright, diagonal)
    }
}

/// Subtracts from each value the mean of the square around it, using a sliding box filter.
fn contrast(values: Vec<f32>, width: usize, height: usize) -> Vec<f32> {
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
        let mut hull = Hull::EMPTY;
        let mut peak = 0f32;
        open.push([seed % width, seed / width]);
        while let Some([x, y]) = open.pop() {
            let line = &mut signs[y * width..][..width];
            if line[x] != sign {
                continue;
            }
            let left = x - line[..x].iter().rev().take_while(|&&other| other == sign).count();
            let right = x + line[x..].iter().take_while(|&&other| other == sign).count();
            line[left..right].fill(0);
            hull.add(left, y);
            hull.add(right - 1, y);
            peak = peak.max(contrast[y * width + (left + right) / 2].abs());
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height) {
                let (line, first) = (&signs[y * width..][..width], left.saturating_sub(1));
                let begins_run =
                    |&x: &usize| line[x] == sign && (x == first || line[x - 1] != sign);
                open.extend((first..width.min(right + 1)).filter(begins_run).map(|x| [x, y]));
            }
        }
        let (upright, diagonal) = hull.outlines();
        let longer = upright.width.max(upright.height) as usize;
        if (least..=LONGEST_SIDE).contains(&longer) {
            blobs.push(Blob {
                upright,
                diagonal,
                strength: peak.min(80.0) * longer.min(16) as f32,
            });
        }
    }
    blobs
}
