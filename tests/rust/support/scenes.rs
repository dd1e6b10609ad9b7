//! Screenshots and photographs of picture puzzles, made up at random. The benchmarks use them too.

use rand::RngExt;
use rand_pcg::Pcg32;
use slidepath::Board;
use slidepath::picture::{Placement, Raster};

pub type Rgb = [f32; 3];

/// The colour at a point, from 0 to 1 each way.
pub type Picture<'a> = &'a dyn Fn(f32, f32) -> Rgb;

pub struct Image {
    pub width: usize,
    pub rgba: Vec<u8>,
}

impl Image {
    /// Each pixel is the mean of four points, so edges fall between pixels as rescaling leaves them.
    pub fn render(width: usize, height: usize, mut colour: impl FnMut(f32, f32) -> Rgb) -> Image {
        let mut rgba = Vec::new();
        for (x, y) in (0..width * height).map(|n| ((n % width) as f32, (n / width) as f32)) {
            let points = [(0.2, 0.3), (0.7, 0.2), (0.3, 0.8), (0.8, 0.7)]
                .map(|(dx, dy)| colour(x + dx, y + dy));
            rgba.extend(
                (0..3).map(|n| (points.iter().map(|p| p[n]).sum::<f32>() / 4.0).round() as u8),
            );
            rgba.push(255);
        }
        Image { width, rgba }
    }

    pub fn raster(&self) -> Raster {
        Raster::from_rgba(self.width, &self.rgba).unwrap()
    }
}

/// How a game draws its board. Lengths are in pieces.
pub struct Style {
    gap: f32,
    /// Whether the gaps hide part of the picture, or only push its pieces apart.
    gaps_cover: bool,
    frame: f32,
    rounding: f32,
    tray: Rgb,
    background: Rgb,
    toolbar: Rgb,
}

impl Style {
    pub fn random(random: &mut Pcg32) -> Style {
        let mut colour = || {
            let brightness: f32 = random.random_range(15.0..240.0);
            [0; 3].map(|_| brightness + random.random_range(-15.0..15.0))
        };
        let (tray, background, toolbar) = (colour(), colour(), colour());
        let mut sometimes = |odds, most: f32| {
            if random.random_bool(odds) { most * random.random_range(0.2..1.0) } else { 0.0 }
        };
        let (gap, frame, rounding) =
            (sometimes(0.8, 0.06), sometimes(0.6, 0.15), sometimes(0.3, 0.08));
        let background = if random.random() { tray } else { background };
        Style { gap, gaps_cover: random.random(), frame, rounding, tray, background, toolbar }
    }

    /// The colour at a point, in pieces from the board's top left corner. The blank's home is last.
    fn colour(&self, picture: Picture, board: &Board, point: [f32; 2]) -> Rgb {
        let counts = [board.size().width(), board.size().height()];
        let outside = [0, 1].map(|n| (-point[n]).max(point[n] - counts[n] as f32));
        match outside[0].max(outside[1]) {
            _ if (-0.9..-0.5).contains(&point[1]) && (point[0] * 0.7).rem_euclid(1.0) < 0.8 => {
                return self.toolbar;
            }
            distance if distance >= self.frame => return self.background,
            distance if distance >= 0.0 => return self.tray,
            _ => {}
        }
        let tile = usize::from(board.tiles()[point[1] as usize * counts[0] + point[0] as usize]);
        let [x, y] = point
            .map(|at| ((at.fract() - 0.5).abs() - 0.5 + self.gap / 2.0 + self.rounding).max(0.0));
        if tile == 0 || x.hypot(y) > self.rounding {
            return self.tray;
        }
        let shown = if self.gaps_cover { 1.0 } else { 1.0 - self.gap };
        let home = [(tile - 1) % counts[0], (tile - 1) / counts[0]];
        let [u, v] = [0, 1]
            .map(|n| (home[n] as f32 + 0.5 + (point[n].fract() - 0.5) / shown) / counts[n] as f32);
        picture(u, v)
    }

    pub fn screenshot(&self, picture: Picture, board: &Board, random: &mut Pcg32) -> Image {
        let counts = [board.size().width(), board.size().height()].map(|count| count as f32);
        let piece = random.random_range(300.0..700.0) / counts[0].max(counts[1]);
        let [left, right, top, bottom] =
            [0.8, 0.8, 1.6, 1.6].map(|most| random.random_range(0.16..most));
        let (width, height) =
            ((left + counts[0] + right) * piece, (top + counts[1] + bottom) * piece);
        Image::render(width as usize, height as usize, |x, y| {
            self.colour(picture, board, [x / piece - left, y / piece - top])
        })
    }

    /// At an angle, in uneven light and with noise. The corners are given to within three pixels.
    pub fn photograph(
        &self,
        picture: Picture,
        board: &Board,
        random: &mut Pcg32,
    ) -> (Image, Placement) {
        let (size, square) = (board.size(), [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);
        let corners = square.map(|corner: [f32; 2]| {
            corner.map(|at| 130.0 + 500.0 * at + random.random_range(-70.0..70.0))
        });
        let project = Placement::new(corners, size).unwrap().projection();
        let light = [0; 2].map(|_| random.random_range(-0.2..0.2f32) / 760.0);
        let tint = [0; 3].map(|_| random.random_range(0.85..1.0f32));
        let mut place = [0.5; 2];
        let image = Image::render(760, 760, |x, y| {
            // Each point is near the last, except at the start of a row.
            for _ in 0..if x < 1.0 { 30 } else { 2 } {
                let seen = project(place);
                place = [place[0] + (x - seen[0]) / 560.0, place[1] + (y - seen[1]) / 560.0];
            }
            let point = [place[0] * size.width() as f32, place[1] * size.height() as f32];
            let (colour, noise) =
                (self.colour(picture, board, point), random.random_range(-8.0..8.0));
            let gain = 1.0 + light[0] * (x - 380.0) + light[1] * (y - 380.0);
            [0, 1, 2].map(|n| colour[n] * tint[n] * gain + noise)
        });
        let given = corners.map(|corner| corner.map(|at| at + random.random_range(-3.0..3.0)));
        (image, Placement::new(given, size).unwrap())
    }
}

/// The finished picture as a game shows it: at another size and brightness, and perhaps uncropped.
pub fn finished(picture: Picture, random: &mut Pcg32) -> Image {
    let (side, gain) = (random.random_range(160..500), random.random_range(0.75..1.15));
    let beside = if random.random() { side / 8 } else { 0 };
    Image::render(side + 2 * beside, side, |x, y| {
        picture((x - beside as f32) / side as f32, y / side as f32).map(|part| part * gain)
    })
}
