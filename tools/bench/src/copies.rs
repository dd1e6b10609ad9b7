//! Reading distorted and spoiled copies of the numbered pictures. Making the copies takes more
//! memory than wasm is allowed, so these run only natively.

use image::imageops::{FilterType, resize};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use slidepath::picture::{Placement, Raster};

use crate::distortions::{DISTORTIONS, covered, cut_off, without_board};
use crate::numbers::KINDS;
use crate::real::{self, Real, Tally, raster, read};

const COPIES: usize = 2;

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

/// Boards that cannot be read for certain must get a warning, and pictures without one no board.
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

/// The picture at the size at which it is read, and where its board is.
fn located(real: Real) -> Option<(Real, Placement)> {
    let [width, height] = Raster::extent_for(real.image.width(), real.image.height()).ok()?;
    let image = resize(&real.image, width, height, FilterType::Triangle);
    let reading = read(&raster(&image)).filter(|reading| reading.board.tiles() == real.tiles)?;
    Some((Real { image, ..real }, reading.placement))
}
