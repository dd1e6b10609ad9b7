//! Measures the number reader's accuracy on altered copies of the real pictures. Making the copies
//! takes more memory than wasm is allowed, so these benchmarks run only natively.

use image::RgbImage;
use image::imageops::{self, FilterType, resize};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::picture::{Placement, Raster};

use crate::distortions::{DISTORTIONS, covered, cut_off, turned, without_board};
use crate::elsewhere;
use crate::numbers::KINDS;
use crate::real::{self, Real, Tally, raster, read};

const COPIES: usize = 2;

/// Reads `COPIES` random copies of each numbered picture under each of the [`DISTORTIONS`].
pub fn distorted() {
    let (pictures, mut random) = (real::pictures(KINDS), Pcg32::seed_from_u64(1));
    for (label, distort) in DISTORTIONS {
        let mut tally = Tally::default();
        for real in pictures.iter().flat_map(|real| [real; COPIES]) {
            tally.add(&real.name, real, read(&raster(&distort(&real.image, &mut random))).as_ref());
        }
        tally.print(label);
    }
}

/// Reads the numbered pictures turned by 0 to 75 degrees, in steps of 15. Each picture is turned 90
/// degrees more than the previous one, so that all four quadrants are covered.
pub fn angles() {
    let pictures = real::pictures(KINDS);
    for degrees in (0..90).step_by(15) {
        let mut tally = Tally::default();
        for (index, real) in pictures.iter().enumerate() {
            let image = turned(&real.image, (degrees + 90 * index) as f32);
            tally.add(&real.name, real, read(&raster(&image)).as_ref());
        }
        tally.print(&format!("{degrees} degrees"));
    }
}

/// Reads the numbered pictures of `elsewhere.tsv`, and turned, mirrored and cropped copies of them.
/// No ordinary board is right for a toy with a pocket, so a sure reading of such a toy counts as
/// wrong.
pub fn from_elsewhere() {
    let mut random = Pcg32::seed_from_u64(3);
    let mut copies = Tally::default();
    for kind in ["photo", "handwritten", "figure", "letters", "pocket"] {
        let mut tally = Tally::default();
        for real in elsewhere::listed(&[kind]).iter().map(elsewhere::Listed::picture) {
            let reading = read(&raster(&real.image));
            tally.add(&real.name, &real, reading.as_ref());
            let mut images = vec![
                turned(&real.image, random.random_range(0.0..360.0)),
                imageops::flip_horizontal(&real.image),
            ];
            images.extend(reading.map(|reading| cropped_through(&real.image, &reading.placement)));
            for image in images {
                copies.add(
                    &format!("{}, a copy", real.name),
                    &real,
                    read(&raster(&image)).as_ref(),
                );
            }
        }
        tally.print(kind);
    }
    copies.print("copies");
}

/// Cuts off the lowest quarter of a board at any angle, and all that lies below it.
fn cropped_through(image: &RgbImage, board: &Placement) -> RgbImage {
    let heights = board.corners().map(|[_, y]| y);
    let top = heights.into_iter().fold(f32::MAX, f32::min);
    let bottom = heights.into_iter().fold(f32::MIN, f32::max);
    imageops::crop_imm(image, 0, 0, image.width(), (top + 0.75 * (bottom - top)) as u32).to_image()
}

/// Reads copies whose board is cut off, partly covered, or painted out. The reader should warn
/// about the first two kinds, and find no board in the third.
pub fn spoiled() {
    let mut random = Pcg32::seed_from_u64(2);
    let [mut cut, mut hidden, mut removed] = [(); 3].map(|()| Tally::default());
    for (number, (real, board)) in real::pictures(KINDS).into_iter().filter_map(located).enumerate()
    {
        for side in [number % 2, number % 2 + 2] {
            cut.add(&real.name, &real, read(&raster(&cut_off(&real.image, &board, side))).as_ref());
            let image = covered(&real.image, &board, &mut random);
            hidden.add(&real.name, &real, read(&raster(&image)).as_ref());
        }
        removed.add(&real.name, &real, read(&raster(&without_board(&real.image, &board))).as_ref());
    }
    cut.print("cut off");
    hidden.print("covered");
    removed.print("painted out");
}

/// Scales a picture to the size at which it is read, and locates its board. Returns `None` if the
/// board is not read correctly.
fn located(real: Real) -> Option<(Real, Placement)> {
    let [width, height] = Raster::extent_for(real.image.width(), real.image.height()).ok()?;
    let image = resize(&real.image, width, height, FilterType::Triangle);
    let reading = read(&raster(&image)).filter(|reading| reading.board.tiles() == real.tiles)?;
    Some((Real { image, ..real }, reading.placement))
}
