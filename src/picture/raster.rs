//! A picture's pixels, and arithmetic on their colours.

use std::array;

pub use super::geometry::Point;
use super::geometry::Vector;
use super::shapes::{Axis, Extent, Rectangle};
use super::{PictureError, Placement};

/// A YCbCr colour, as in JPEG: brightness and two colour differences, each on a scale of 255.
pub type Colour = [f32; 3];

pub fn difference(a: Colour, b: Colour) -> Colour {
    array::from_fn(|channel| a[channel] - b[channel])
}

pub fn squared_distance(a: Colour, b: Colour) -> f32 {
    difference(a, b).iter().map(|part| part * part).sum()
}

pub fn mean(colours: impl IntoIterator<Item = Colour>) -> Colour {
    let add = |(sum, count): (Colour, f32), colour: Colour| {
        (array::from_fn(|channel| sum[channel] + colour[channel]), count + 1.0)
    };
    let (sum, count) = colours.into_iter().fold(([0.0; 3], 0.0), add);
    sum.map(|part| part / count.max(1.0))
}

/// The mean squared distance between corresponding colours.
pub fn mismatch(a: &[Colour], b: &[Colour]) -> f32 {
    a.iter().zip(b).map(|(&a, &b)| squared_distance(a, b)).sum::<f32>() / a.len() as f32
}

/// The mean squared distance of the colours from their mean. It is near zero for a plain patch.
pub fn variance(colours: &[Colour]) -> f32 {
    let mean = mean(colours.iter().copied());
    colours.iter().map(|&colour| squared_distance(colour, mean)).sum::<f32>() / colours.len() as f32
}

/// Chooses the grey level that shows through the transparent parts of RGBA pixels.
///
/// Most transparent pictures are made for a white page, and a game shows a cut-out figure on white
/// too. But a picture that is mostly transparent consists of strokes, and light ones would vanish.
fn backdrop(rgba: &[u8]) -> f32 {
    let (mut solid, mut light, mut dark) = (0, 0, 0);
    for pixel in rgba.chunks_exact(4).filter(|pixel| pixel[3] >= 128) {
        let grey = (u32::from(pixel[0]) + 2 * u32::from(pixel[1]) + u32::from(pixel[2])) / 4;
        solid += 1;
        light += usize::from(grey > 200);
        dark += usize::from(grey < 70);
    }
    let is_strokes = solid < rgba.len() / 4 / 3;
    if !is_strokes || light <= solid / 8 {
        255.0
    } else if dark > solid / 8 {
        128.0
    } else {
        0.0
    }
}

/// A colour in fixed point, in 64ths, which takes half the memory of a [`Colour`]. Two pictures of
/// the largest size must fit in a wasm module's 120 MiB, with room to read them.
type Packed = [i16; 3];
const PACKED_UNITS: f32 = 64.0;

fn pack(colour: Colour) -> Packed {
    colour.map(|part| (part * PACKED_UNITS + 0.5f32.copysign(part)) as i16)
}

fn unpack(packed: Packed) -> Colour {
    packed.map(|part| f32::from(part) / PACKED_UNITS)
}

/// A picture's pixels.
pub struct Raster {
    pub(super) extent: Extent,
    pixels: Vec<Packed>,
}

impl Raster {
    /// The largest image that is accepted, in megapixels. It allows for the 12000x9000 photographs
    /// of a "108 MP" phone.
    pub const MOST_MEGAPIXELS: u32 = 110;

    /// A picture is scaled down to this many pixels a side: enough to read, and quick to work on.
    pub const LONGEST_SIDE: u32 = 1400;

    /// Returns the width and height to scale an image down to before reading it. A small image
    /// keeps its size. Fails if the image has more than [`Self::MOST_MEGAPIXELS`].
    pub fn extent_for(width: u32, height: u32) -> Result<[u32; 2], PictureError> {
        let megapixels = (u64::from(width) * u64::from(height)).div_ceil(1_000_000);
        if megapixels > Self::MOST_MEGAPIXELS.into() {
            let megapixels = megapixels.try_into().unwrap_or(u32::MAX);
            return Err(PictureError::TooManyPixels { megapixels, most: Self::MOST_MEGAPIXELS });
        }
        let longest = u64::from(width.max(height).max(Self::LONGEST_SIDE));
        let scaled = |side| (u64::from(side) * u64::from(Self::LONGEST_SIDE)).div_ceil(longest);
        Ok([width, height].map(|side| scaled(side) as u32))
    }

    /// Makes a raster from RGBA bytes, row by row. Returns `None` unless the bytes form one or more
    /// whole rows of `width` pixels.
    ///
    /// Transparent parts become white. Behind light strokes, such as white digits, they become grey
    /// or black instead.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Option<Raster> {
        let height = bytes.len().checked_div(width.checked_mul(4)?)?;
        let backdrop = backdrop(bytes);
        let colour = |pixel: &[u8]| {
            let opacity = f32::from(pixel[3]) / 255.0;
            let [r, g, b] =
                array::from_fn(|n| backdrop + (f32::from(pixel[n]) - backdrop) * opacity);
            let brightness = 0.299 * r + 0.587 * g + 0.114 * b;
            [brightness, 0.564 * (b - brightness), 0.713 * (r - brightness)]
        };
        (height > 0 && 4 * width * height == bytes.len()).then(|| Raster {
            extent: Extent { x: width, y: height },
            pixels: bytes.chunks_exact(4).map(colour).map(pack).collect(),
        })
    }

    /// Returns the board with its perspective removed, as RGBA bytes. Each cell becomes `side`
    /// pixels square.
    #[cfg(feature = "unstable")]
    pub fn straightened(&self, placement: &Placement, side: usize) -> Vec<u8> {
        let extent = Extent::from_fn(|axis| axis.cells(placement.size()) * side);
        let project = placement.projection();
        let source = |[x, y]: Point| project([x / extent.x as f32, y / extent.y as f32]);
        self.warped(extent, 1, source)
            .pixels
            .into_iter()
            .map(unpack)
            .flat_map(Raster::to_rgba)
            .collect()
    }

    /// Fills a board with the colour at its first corner, so that a later search does not find it.
    pub(super) fn paint_out(&mut self, placement: &Placement) {
        let (colour, width) = (self.at(placement.corners()[0]), self.extent.x);
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            if placement.contains([(index % width) as f32, (index / width) as f32]) {
                *pixel = pack(colour);
            }
        }
    }

    /// A copy of the pixels in a rectangle, which lies within the picture and on whole pixels.
    #[cfg(feature = "unstable")]
    pub(super) fn cropped(&self, part: Rectangle) -> Raster {
        let extent = part.map(|span| span.length() as usize);
        let mut pixels = Vec::with_capacity(extent.x * extent.y);
        for row in self.pixels.chunks(self.extent.x).skip(part.y.start as usize).take(extent.y) {
            pixels.extend_from_slice(&row[part.x.start as usize..][..extent.x]);
        }
        Raster { extent, pixels }
    }

    pub(super) fn bounds(&self) -> Rectangle {
        Rectangle::covering(self.extent)
    }

    pub(super) fn to_rgba([brightness, blue, red]: Colour) -> [u8; 4] {
        let (r, b) = (brightness + red / 0.713, brightness + blue / 0.564);
        [r, (brightness - 0.299 * r - 0.114 * b) / 0.587, b, 255.0].map(|part| part.round() as u8)
    }

    pub(super) fn width(&self) -> usize {
        self.extent.x
    }

    pub(super) fn height(&self) -> usize {
        self.extent.y
    }

    pub(super) fn contains(&self, Vector { x, y }: Vector) -> bool {
        (0.0..self.width() as f32).contains(&x) && (0.0..self.height() as f32).contains(&y)
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> Colour {
        unpack(self.pixels[y * self.extent.x + x])
    }

    /// The pixel whose coordinate on `axis` is `along`, and whose other coordinate is `across`.
    pub(super) fn along(&self, axis: Axis, along: usize, across: usize) -> Colour {
        if axis == Axis::X { self.pixel(along, across) } else { self.pixel(across, along) }
    }

    /// Samples the colour at a point, by bilinear interpolation. Outside points are clamped to the
    /// edge.
    pub(super) fn at(&self, point: impl Into<Vector>) -> Colour {
        let point: Vector = point.into();
        let neighbours = |place: f32, length: usize| {
            let last = length - 1;
            let place = (place - 0.5).clamp(0.0, last as f32);
            let before = (place as usize).min(last);
            (before, (before + 1).min(last), place.fract())
        };
        let (left, right, x) = neighbours(point.x, self.extent.x);
        let (top, bottom, y) = neighbours(point.y, self.extent.y);
        let mix =
            |a: Colour, b: Colour, share: f32| array::from_fn(|n| a[n] + (b[n] - a[n]) * share);
        let row = |row| mix(self.pixel(left, row), self.pixel(right, row), x);
        mix(row(top), row(bottom), y)
    }

    /// Returns the picture at half the width and height, or `None` if a side would be under 16
    /// pixels.
    pub(super) fn halved(&self) -> Option<Raster> {
        let (width, extent) = (self.extent.x, self.extent.map(|length| length / 2));
        let mut pixels = Vec::with_capacity(extent.x * extent.y);
        for pair in self.pixels.chunks_exact(2 * width) {
            let squares = pair[..width].chunks_exact(2).zip(pair[width..].chunks_exact(2));
            pixels.extend(squares.map(|(upper, lower)| {
                let sum = |n: usize| {
                    [upper[0][n], upper[1][n], lower[0][n], lower[1][n]]
                        .map(i32::from)
                        .iter()
                        .sum::<i32>()
                };
                array::from_fn(|n| (sum(n) / 4) as i16)
            }));
        }
        (extent.x.min(extent.y) >= 16).then_some(Raster { extent, pixels })
    }

    /// One colour channel of every pixel, row by row. Channel 0 is the brightness.
    pub(super) fn channel(&self, channel: usize) -> Vec<f32> {
        self.pixels.iter().map(|packed| f32::from(packed[channel]) / PACKED_UNITS).collect()
    }

    /// Resamples the picture. `source` maps a point of the new picture to a point of this one. Each
    /// new pixel is the mean of `samples` by `samples` points.
    pub(super) fn warped(
        &self,
        extent: Extent,
        samples: usize,
        source: impl Fn(Point) -> Point,
    ) -> Raster {
        let pixel = |index: usize| {
            let place = |pixel: usize, n: usize| pixel as f32 + (n as f32 + 0.5) / samples as f32;
            let point =
                |n| [place(index % extent.x, n % samples), place(index / extent.x, n / samples)];
            mean((0..samples * samples).map(|n| self.at(source(point(n)))))
        };
        Raster { extent, pixels: (0..extent.x * extent.y).map(pixel).map(pack).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::shapes::Span;

    #[test]
    fn the_backdrop_contrasts_with_strokes_and_is_white_behind_a_figure() {
        let (white, black, clear) = ([255; 4], [0, 0, 0, 255], [0; 4]);
        let behind = |solid: &[[u8; 4]]| backdrop(&[solid, &[clear; 10]].concat().concat());
        assert_eq!([behind(&[]), behind(&[black]), behind(&[white; 10])], [255.0; 3]);
        assert_eq!([behind(&[white]), behind(&[white, black])], [0.0, 128.0]);
    }

    #[test]
    fn a_crop_and_a_point_between_pixels_show_the_right_greys() {
        let greys = [0, 10, 20, 30, 40, 50].map(|grey| [grey, grey, grey, 255]);
        let raster = Raster::from_rgba(3, &greys.concat()).unwrap();
        let part = raster.cropped(Rectangle { x: Span::new(1.0, 3.0), y: Span::new(1.0, 2.0) });
        let points = [[0.5, 0.5], [1.0, 0.5], [99.0, -99.0]];
        assert_eq!(points.map(|point| part.at(point)[0].round()), [40.0, 45.0, 50.0]);
    }
}
