use std::array;

pub use super::geometry::Point;
use super::geometry::Vector;
use super::{PictureError, Placement};

/// Brightness and two colour differences, as JPEG has them, each on a scale of 255.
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

pub fn variance(colours: &[Colour]) -> f32 {
    let mean = mean(colours.iter().copied());
    colours.iter().map(|&colour| squared_distance(colour, mean)).sum::<f32>() / colours.len() as f32
}

/// A picture's pixels.
pub struct Raster {
    /// Width and height.
    pub(super) extent: [usize; 2],
    pixels: Vec<Colour>,
}

impl Raster {
    /// The limit on a picture's file. It lets in the 12000x9000 of a "108 MP" phone.
    pub const MOST_MEGAPIXELS: u32 = 110;

    /// A picture is scaled down to this many pixels a side: enough to read, and quick to work on.
    pub const LONGEST_SIDE: u32 = 1400;

    /// The width and height at which to read a picture of this width and height.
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

    /// Takes red, green, blue and opacity, row by row, and shows them on white.
    /// Gives `None` unless that makes whole rows, and at least one.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Option<Raster> {
        let height = bytes.len().checked_div(width.checked_mul(4)?)?;
        let colour = |pixel: &[u8]| {
            let opacity = f32::from(pixel[3]) / 255.0;
            let [r, g, b] = array::from_fn(|n| 255.0 + (f32::from(pixel[n]) - 255.0) * opacity);
            let brightness = 0.299 * r + 0.587 * g + 0.114 * b;
            [brightness, 0.564 * (b - brightness), 0.713 * (r - brightness)]
        };
        (height > 0 && 4 * width * height == bytes.len()).then(|| Raster {
            extent: [width, height],
            pixels: bytes.chunks_exact(4).map(colour).collect(),
        })
    }

    /// A board's cells where they lie, each this many pixels square, in the form that `from_rgba` takes.
    #[cfg(feature = "unstable")]
    pub fn straightened(&self, placement: &Placement, side: usize) -> Vec<u8> {
        let extent = [placement.size().width(), placement.size().height()].map(|n| n * side);
        let project = placement.projection();
        let source = |point: Point| project([0, 1].map(|n| point[n] / extent[n] as f32));
        self.warped(extent, 1, source).pixels.into_iter().flat_map(Raster::to_rgba).collect()
    }

    /// Covers a board with the colour at its first corner.
    pub(super) fn paint_out(&mut self, placement: &Placement) {
        let (colour, width) = (self.at(placement.corners()[0]), self.extent[0]);
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            if placement.contains([(index % width) as f32, (index / width) as f32]) {
                *pixel = colour;
            }
        }
    }

    pub(super) fn to_rgba([brightness, blue, red]: Colour) -> [u8; 4] {
        let (r, b) = (brightness + red / 0.713, brightness + blue / 0.564);
        [r, (brightness - 0.299 * r - 0.114 * b) / 0.587, b, 255.0].map(|part| part.round() as u8)
    }

    pub(super) fn width(&self) -> usize {
        self.extent[0]
    }

    pub(super) fn height(&self) -> usize {
        self.extent[1]
    }

    pub(super) fn contains(&self, Vector { x, y }: Vector) -> bool {
        (0.0..self.width() as f32).contains(&x) && (0.0..self.height() as f32).contains(&y)
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.extent[0] + x]
    }

    /// The pixel at a place along an axis (0 for x, 1 for y), and a place across it.
    pub(super) fn along(&self, axis: usize, along: usize, across: usize) -> Colour {
        if axis == 0 { self.pixel(along, across) } else { self.pixel(across, along) }
    }

    /// Outside the picture, its edge goes on.
    pub(super) fn at(&self, point: impl Into<Vector>) -> Colour {
        let point = Point::from(point.into());
        let [(left, right, x), (top, bottom, y)] = [0, 1].map(|axis| {
            let last = self.extent[axis] - 1;
            let place = (point[axis] - 0.5).clamp(0.0, last as f32);
            (place as usize, (place as usize + 1).min(last), place.fract())
        });
        let mix =
            |a: Colour, b: Colour, share: f32| array::from_fn(|n| a[n] + (b[n] - a[n]) * share);
        let row = |row| mix(self.pixel(left, row), self.pixel(right, row), x);
        mix(row(top), row(bottom), y)
    }

    /// At half the width and height, unless that would leave under 16 pixels a side.
    pub(super) fn halved(&self) -> Option<Raster> {
        let (width, extent) = (self.extent[0], self.extent.map(|length| length / 2));
        let mut pixels = Vec::with_capacity(extent[0] * extent[1]);
        for pair in self.pixels.chunks_exact(2 * width) {
            let squares = pair[..width].chunks_exact(2).zip(pair[width..].chunks_exact(2));
            pixels.extend(squares.map(|(upper, lower)| {
                array::from_fn(|n| (upper[0][n] + upper[1][n] + lower[0][n] + lower[1][n]) / 4.0)
            }));
        }
        (extent[0].min(extent[1]) >= 16).then_some(Raster { extent, pixels })
    }

    /// One of the three parts of every pixel's colour, row by row.
    pub(super) fn channel(&self, channel: usize) -> Vec<f32> {
        self.pixels.iter().map(|colour| colour[channel]).collect()
    }

    /// A picture whose every point shows the `source` of it. A pixel is `samples` squared points.
    pub(super) fn warped(
        &self,
        extent: [usize; 2],
        samples: usize,
        source: impl Fn(Point) -> Point,
    ) -> Raster {
        let pixel = |index: usize| {
            let place = |pixel: usize, n: usize| pixel as f32 + (n as f32 + 0.5) / samples as f32;
            let point =
                |n| [place(index % extent[0], n % samples), place(index / extent[0], n / samples)];
            mean((0..samples * samples).map(|n| self.at(source(point(n)))))
        };
        Raster { extent, pixels: (0..extent[0] * extent[1]).map(pixel).collect() }
    }
}
