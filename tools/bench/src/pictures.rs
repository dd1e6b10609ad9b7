//! Measures the piece reader's accuracy on synthetic puzzles, which are cut from the photographs in
//! the folder `SLIDEPATH_PHOTOS`.

use std::path::Path;

use image::imageops::{FilterType, interpolate_bilinear};
use image::{DynamicImage, RgbImage, RgbaImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::picture::{Clues, PictureReading, Raster, read_picture};
use slidepath::{Board, Shuffler};

use crate::{distortions, host, sets};
use slidepath_fixtures::scenes::{self, Image, Picture, Rgb, Style};

const BOARDS_A_PHOTO: usize = 5;

/// Two pieces count as interchangeable if their RMS difference is below this, on a scale of 255.
const UNSEEN: f32 = 4.0;

const WAYS: [&str; 3] = ["with the finished picture", "at an angle, corners given", "without it"];

fn load(path: &Path) -> Option<RgbImage> {
    let photo = image::open(path).ok()?;
    Some(photo.resize(u32::MAX, photo.height().min(700), FilterType::Triangle).into_rgb8())
}

/// Samples a photograph. `u` and `v` run from 0 to 1 across its largest centred square.
fn colour(photo: &RgbImage, u: f32, v: f32) -> Rgb {
    let side = photo.width().min(photo.height()) as f32;
    let place = |at: f32, length: u32| {
        ((at - 0.5) * side + length as f32 / 2.0 - 0.5).clamp(0.0, length as f32 - 1.0)
    };
    let pixel = interpolate_bilinear(photo, place(u, photo.width()), place(v, photo.height()));
    pixel.expect("it is inside").0.map(f32::from)
}

fn compressed(image: Image, random: &mut Pcg32) -> Raster {
    let height = image.rgba.len() / 4 / image.width;
    let pixels =
        RgbaImage::from_raw(image.width as u32, height as u32, image.rgba).expect("whole rows");
    let lossy = distortions::compressed(&DynamicImage::from(pixels).into_rgb8(), random);
    let rgba = DynamicImage::from(lossy).into_rgba8().into_raw();
    Image { rgba, ..image }.raster()
}

/// Whether a reading has the right goal and tiles. Confusing two pieces that look alike is allowed.
fn is_exact(reading: &PictureReading, board: &Board, goal: &Board, picture: Picture) -> bool {
    let side = board.size().width();
    let piece = |tile: u16| {
        let (x, y) = ((usize::from(tile) - 1) % side, (usize::from(tile) - 1) / side);
        let place = |piece: usize, pixel: f32| (piece as f32 + pixel / 32.0) / side as f32;
        Image::render(32, 32, |u, v| picture(place(x, u), place(y, v))).rgba
    };
    let look_alike = |a: u16, b: u16| {
        let errors =
            piece(a).into_iter().zip(piece(b)).map(|(a, b)| f32::from(a.abs_diff(b)).powi(2));
        errors.sum::<f32>() / (3.0 * 32.0 * 32.0) < UNSEEN * UNSEEN
    };
    let mut pairs = reading.board.tiles().iter().zip(board.tiles());
    reading.goal.as_ref() == Some(goal)
        && pairs.all(|(&a, &b)| a == b || (a * b > 0 && look_alike(a, b)))
}

struct Score {
    is_exact: bool,
    is_sure: bool,
    milliseconds: f64,
}

/// Makes one random puzzle from a photograph, and scores its reading in each of the [`WAYS`].
fn trial(photo: &RgbImage, side: usize, random: &mut Pcg32) -> [Score; 3] {
    let goal = sets::goal(side);
    let (board, style) = (Shuffler::new(random.random()).shuffle(&goal), Style::random(random));
    let picture = &|u, v| colour(photo, u, v);
    let screenshot = compressed(style.screenshot(picture, &board, random), random);
    let finished = compressed(scenes::finished(picture, random), random);
    let (photograph, corners) = style.photograph(picture, &board, random);
    let photograph = compressed(photograph, random);
    let read = |scrambled: &Raster, corners: Option<_>, finished| {
        let mut clues = Clues::default();
        clues.placement = corners;
        clues.finished = finished;
        clues.expected = Some(&goal);
        let start = host::own_milliseconds();
        let reading = read_picture(scrambled, &clues).ok();
        let milliseconds = host::own_milliseconds() - start;
        Score {
            is_exact: reading.as_ref().is_some_and(|each| is_exact(each, &board, &goal, picture)),
            is_sure: reading.is_some_and(|each| each.doubts.is_empty()),
            milliseconds,
        }
    };
    [
        read(&screenshot, None, Some(&finished)),
        read(&photograph, Some(corners), Some(&finished)),
        read(&screenshot, None, None),
    ]
}

pub fn run() {
    let Some(folder) = std::env::var_os("SLIDEPATH_PHOTOS") else {
        return host::print("  (skipped: SLIDEPATH_PHOTOS is not set)");
    };
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).expect("a folder").flatten().map(|file| file.path()).collect();
    paths.sort();
    let photos: Vec<_> = paths.iter().filter_map(|path| load(path)).collect();
    let mut random = Pcg32::seed_from_u64(7);
    for side in 3..=5 {
        let each = photos.iter().flat_map(|photo| [photo; BOARDS_A_PHOTO]);
        let trials: Vec<_> = each.map(|photo| trial(photo, side, &mut random)).collect();
        for (way, name) in WAYS.iter().enumerate() {
            let outcomes = || trials.iter().map(|trial| &trial[way]);
            let exact = outcomes().filter(|each| each.is_exact).count();
            let sure = outcomes().filter(|each| each.is_exact && each.is_sure).count();
            let silent = outcomes().filter(|each| !each.is_exact && each.is_sure).count();
            let worst = outcomes().map(|each| each.milliseconds).fold(0.0, f64::max);
            host::print(&format!(
                "  {side}x{side} {name:27} {exact} of {} exact ({sure} sure), \
                 {silent} wrong without a warning, at worst {worst:.0} ms",
                trials.len()
            ));
        }
    }
}
