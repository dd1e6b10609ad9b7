//! Scales a picture down with a triangle filter, one output row at a time.
//!
//! The result is the same as from `image::imageops::resize`, but takes less memory. That function
//! keeps a half-scaled copy in floats: 67 MB for a 12-megapixel photo, twice the photo's own size.

/// Pixels in rows, with one byte for each channel.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub bytes: Vec<u8>,
}

/// Fills `target` with `source`, scaled to the target's size. Both must have the same channels.
pub fn scale(source: &Pixels, target: &mut Pixels) {
    let channels = source.channels;
    let columns: Vec<_> =
        (0..target.width).map(|x| Window::new(x, source.width, target.width)).collect();
    let mut blended_row = vec![0.0; source.width * channels];
    for (y, target_row) in target.bytes.chunks_exact_mut(target.width * channels).enumerate() {
        let rows = Window::new(y, source.height, target.height);
        let source_rows = source.bytes.chunks_exact(source.width * channels).skip(rows.first);
        blended_row.fill(0.0);
        for (source_row, weight) in source_rows.zip(&rows.weights) {
            for (sum, &byte) in blended_row.iter_mut().zip(source_row) {
                *sum += f32::from(byte) * weight;
            }
        }
        for (pixel, window) in target_row.chunks_exact_mut(channels).zip(&columns) {
            for (channel, byte) in pixel.iter_mut().enumerate() {
                let mut sum = 0.0;
                for (x, weight) in (window.first..).zip(&window.weights) {
                    sum += blended_row[x * channels + channel] * weight;
                }
                *byte = sum.round() as u8;
            }
        }
    }
}

/// The consecutive source rows (or columns) that blend into one of the target's.
struct Window {
    first: usize,
    /// The weight of each source row, from `first` on. They add up to 1.
    weights: Vec<f32>,
}

impl Window {
    fn new(index: usize, source_length: usize, target_length: usize) -> Window {
        let ratio = source_length as f32 / target_length as f32;
        let centre = (index as f32 + 0.5) * ratio;
        let first = ((centre - ratio).floor() as usize).min(source_length - 1);
        let end = ((centre + ratio).ceil() as usize).clamp(first + 1, source_length);
        let weight_at = |at: usize| (1.0 - ((at as f32 - (centre - 0.5)) / ratio).abs()).max(0.0);
        let mut weights: Vec<f32> = (first..end).map(weight_at).collect();
        let total: f32 = weights.iter().sum();
        for weight in &mut weights {
            *weight /= total;
        }
        Window { first, weights }
    }
}

#[cfg(test)]
mod tests {
    use image::RgbImage;
    use image::imageops::{FilterType, resize};

    use super::*;

    #[test]
    fn the_result_is_that_of_the_image_crate() {
        let noise = |x: u32, y: u32| [x * 97 + y * y, x * y * 31, x ^ (y * 53)].map(|n| n as u8);
        let image = RgbImage::from_fn(97, 61, |x, y| noise(x, y).into());
        let source = Pixels { width: 97, height: 61, channels: 3, bytes: image.to_vec() };
        for (width, height) in [(97, 61), (96, 61), (34, 22), (5, 1)] {
            let mut target =
                Pixels { width, height, channels: 3, bytes: vec![0; width * height * 3] };
            scale(&source, &mut target);
            let expected = resize(&image, width as u32, height as u32, FilterType::Triangle);
            assert_eq!(target.bytes, expected.into_raw(), "{width}x{height}");
        }
    }
}
