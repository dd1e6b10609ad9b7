//! Image distortions for the picture benchmarks: perspective, rotation, glare, scaling, JPEG
//! compression, cropping and occlusion.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType, interpolate_bilinear};
use image::{Rgb, RgbImage};
use rand::RngExt;
use rand_pcg::Pcg32;
use slidepath::picture::{Placement, Point};

pub type Distortion = fn(&RgbImage, &mut Pcg32) -> RgbImage;

pub const DISTORTIONS: [(&str, Distortion); 5] = [
    ("warped", warped),
    ("turned", |image, random| turned(image, random.random_range(0.0..360.0))),
    ("glaring", glaring),
    ("rescaled", rescaled),
    ("mirrored", |image, random| imageops::flip_horizontal(&warped(image, random))),
];

/// Adds JPEG artefacts, by encoding at a random quality and decoding again.
pub fn compressed(image: &RgbImage, random: &mut Pcg32) -> RgbImage {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, random.random_range(60..=90));
    encoder.encode_image(image).expect("it goes to memory");
    image::load_from_memory(&jpeg).expect("it was just made").into_rgb8()
}

/// Simulates a photograph taken at an angle: turns the picture by up to 15 degrees, and moves each
/// corner by up to 10%.
fn warped(image: &RgbImage, random: &mut Pcg32) -> RgbImage {
    let extent = [image.width(), image.height()].map(|side| side as f32);
    let (sin, cos) = random.random_range(-15f32..15.0).to_radians().sin_cos();
    let frame = [0, 1].map(|n| 1.2 * extent[n] + sin.abs() * extent[1 - n]);
    let corner = |signs: Point| {
        let [x, y] =
            [0, 1].map(|n| signs[n] * frame[n] / 2.0 + extent[n] * random.random_range(-0.1..0.1));
        [extent[0] / 2.0 + x * cos - y * sin, extent[1] / 2.0 + x * sin + y * cos]
    };
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner);
    let any_size = "3x3".parse().expect("a size");
    let source = Placement::new(corners, any_size).expect("they go round").projection();
    let photo = RgbImage::from_fn(frame[0] as u32, frame[1] as u32, |x, y| {
        let [x, y] = source([x as f32 / frame[0], y as f32 / frame[1]]);
        interpolate_bilinear(image, x, y).unwrap_or(Rgb([90, 80, 70]))
    });
    compressed(&photo, random)
}

/// Turns a picture clockwise, on a canvas that just holds it.
pub fn turned(image: &RgbImage, degrees: f32) -> RgbImage {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let (sin, cos) = degrees.to_radians().sin_cos();
    let across = width * cos.abs() + height * sin.abs();
    let down = width * sin.abs() + height * cos.abs();
    RgbImage::from_fn(across as u32, down as u32, |x, y| {
        let (x, y) = (x as f32 - across / 2.0, y as f32 - down / 2.0);
        let (x, y) = (width / 2.0 + x * cos + y * sin, height / 2.0 - x * sin + y * cos);
        interpolate_bilinear(image, x, y).unwrap_or(Rgb([90, 80, 70]))
    })
}

/// Dims the picture, and adds noise and a patch of glare that removes up to 75% of the contrast.
fn glaring(image: &RgbImage, random: &mut Pcg32) -> RgbImage {
    let extent = [image.width(), image.height()].map(|side| side as f32);
    let centre = extent.map(|side| side * random.random_range(0.25..0.75));
    let radius = extent[0].min(extent[1]) * random.random_range(0.15..0.4);
    let photo = RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let distance = (x as f32 - centre[0]).hypot(y as f32 - centre[1]) / radius;
        let (glare, noise) = (0.75 * (-distance * distance).exp(), random.random_range(-4.0..4.0));
        let lit = |part: u8| 0.8 * f32::from(part) * (1.0 - glare) + 255.0 * glare + noise;
        Rgb(image.get_pixel(x, y).0.map(|part| lit(part) as u8))
    });
    compressed(&photo, random)
}

fn rescaled(image: &RgbImage, random: &mut Pcg32) -> RgbImage {
    let scale = random.random_range(-1f32..1.0).exp2();
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
    compressed(&imageops::resize(image, width, height, FilterType::Triangle), random)
}

/// Crops the picture so that an upright board loses its outermost row or column. `side` is 0 for
/// the left, 1 for the top, 2 for the right and 3 for the bottom.
pub fn cut_off(image: &RgbImage, board: &Placement, side: usize) -> RgbImage {
    let (axis, counts) = (side % 2, [board.size().width(), board.size().height()]);
    let mut place = [0.5; 2];
    place[axis] = if side < 2 { 1.0 } else { counts[axis] as f32 - 1.0 } / counts[axis] as f32;
    let cut = board.projection()(place)[axis] as u32;
    let mut spans = [[0, image.width()], [0, image.height()]];
    spans[axis][side / 2] = cut;
    let [[left, right], [top, bottom]] = spans;
    imageops::crop_imm(image, left, top, right - left, bottom - top).to_image()
}

/// Draws a skin-coloured ellipse, as a finger, over one to three cells.
pub fn covered(image: &RgbImage, board: &Placement, random: &mut Pcg32) -> RgbImage {
    let (project, size) = (board.projection(), board.size());
    let cell = |count: usize, random: &mut Pcg32| {
        (random.random_range(0..count) as f32 + 0.5) / count as f32
    };
    let centre = project([cell(size.width(), random), cell(size.height(), random)]);
    let pitch = (project([1.0, 0.5])[0] - project([0.0, 0.5])[0]) / size.width() as f32;
    let radii = [0.5, random.random_range(0.5..1.5)].map(|cells| cells * pitch);
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let distance = ((x as f32 - centre[0]) / radii[0]).hypot((y as f32 - centre[1]) / radii[1]);
        if distance < 1.0 { Rgb([215, 165, 135]) } else { *image.get_pixel(x, y) }
    })
}

/// Paints the board grey, which leaves only an app's other numbers and buttons.
pub fn without_board(image: &RgbImage, board: &Placement) -> RgbImage {
    let [[left, top], _, [right, bottom], _] = board.corners();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let is_board = (left..right).contains(&(x as f32)) && (top..bottom).contains(&(y as f32));
        if is_board { Rgb([128; 3]) } else { *image.get_pixel(x, y) }
    })
}
