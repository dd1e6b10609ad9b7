use std::array;

/// Brightness and two colour differences, as JPEG has them, each on a scale of 255.
pub type Colour = [f32; 3];

/// An x and a y, in pixels from the picture's top left corner.
pub type Point = [f32; 2];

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

    pub(super) fn to_rgba([brightness, blue, red]: Colour) -> [u8; 4] {
        let (r, b) = (brightness + red / 0.713, brightness + blue / 0.564);
        [r, (brightness - 0.299 * r - 0.114 * b) / 0.587, b, 255.0].map(|part| part.round() as u8)
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.extent[0] + x]
    }

    /// The pixel at a place along an axis (0 for x, 1 for y), and a place across it.
    pub(super) fn along(&self, axis: usize, along: usize, across: usize) -> Colour {
        if axis == 0 { self.pixel(along, across) } else { self.pixel(across, along) }
    }

    /// Outside the picture, its edge goes on.
    fn at(&self, point: Point) -> Colour {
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
