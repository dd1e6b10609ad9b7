//! Loads the labelled real pictures of puzzles, and tallies how well they are read. The pictures
//! are in `../pictures`, relative to the folder `SLIDEPATH_DATA`.

use image::imageops::{FilterType, resize};
use image::{RgbImage, RgbaImage};
use slidepath::picture::{Clues, PictureReading, Raster, read_picture};

use crate::host;

/// A real picture, and the board that it shows.
pub struct Real {
    pub name: String,
    pub image: RgbImage,
    pub width: usize,
    /// The expected tiles, or empty if only the size is known.
    pub tiles: Vec<u16>,
}

/// Loads the pictures of the given kinds. If `SLIDEPATH_DATA` is not set, prints a notice and
/// returns none.
pub fn pictures(kinds: &[&str]) -> Vec<Real> {
    let Some(index) = host::published("../pictures/index.tsv") else {
        host::print("  (skipped: SLIDEPATH_DATA is not set)");
        return Vec::new();
    };
    let rows = index.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let real = |row: Vec<&str>| {
        let bytes =
            host::published_bytes(&format!("../pictures/{}", row[0])).expect("it is listed");
        Real {
            name: row[0].into(),
            image: on_white(image::load_from_memory(&bytes).expect("an image")),
            width: row[2].parse().expect("a width"),
            tiles: row[4].split(' ').filter_map(|tile| tile.parse().ok()).collect(),
        }
    };
    rows.filter(|row| kinds.contains(&row[1])).map(real).collect()
}

/// Shows a picture's transparent parts as white.
pub fn on_white(image: image::DynamicImage) -> RgbImage {
    let mut white = RgbaImage::from_pixel(image.width(), image.height(), [255; 4].into());
    image::imageops::overlay(&mut white, &image.into_rgba8(), 0, 0);
    image::DynamicImage::from(white).into_rgb8()
}

/// Scales a picture down to the size at which the page and the command read it.
pub fn scaled(image: &RgbImage) -> RgbaImage {
    let [width, height] = Raster::extent_for(image.width(), image.height()).expect("it is small");
    image::DynamicImage::from(resize(image, width, height, FilterType::Triangle)).into_rgba8()
}

pub fn raster(image: &RgbImage) -> Raster {
    let scaled = scaled(image);
    Raster::from_rgba(scaled.width() as usize, &scaled).expect("whole rows")
}

pub fn read(raster: &Raster) -> Option<PictureReading> {
    read_picture(raster, &Clues::default()).ok()
}

/// Counts readings by whether they were right, and whether they carried a warning.
#[derive(Default)]
pub struct Tally {
    sure: usize,
    right_in_doubt: usize,
    wrong_in_doubt: usize,
    silently_wrong: usize,
    refused: usize,
}

impl Tally {
    /// Counts one reading. Prints its details unless it was both right and free of doubts.
    pub fn add(&mut self, name: &str, real: &Real, reading: Option<&PictureReading>) {
        let is_right = |reading: &PictureReading| {
            reading.board.size().width() == real.width && reading.board.tiles() == real.tiles
        };
        let (count, outcome) = match reading.map(|each| (is_right(each), each.doubts.is_empty())) {
            Some((true, true)) => return self.sure += 1,
            Some((true, false)) => (&mut self.right_in_doubt, "right"),
            Some((false, false)) => (&mut self.wrong_in_doubt, "wrong"),
            Some((false, true)) => (&mut self.silently_wrong, "SILENTLY WRONG"),
            None => (&mut self.refused, "no board"),
        };
        *count += 1;
        let detail =
            reading.map(|each| format!("{:?} {:?} {}", each.faces, each.doubts, each.board));
        host::print(&format!("    {name}: {outcome} {:.120}", detail.unwrap_or_default()));
    }

    pub fn print(&self, label: &str) {
        let Tally { sure, right_in_doubt, wrong_in_doubt, silently_wrong, refused } = self;
        let exact = sure + right_in_doubt;
        let total = exact + wrong_in_doubt + silently_wrong + refused;
        host::print(&format!(
            "  {label:12} {exact} of {total} exact ({sure} sure), {wrong_in_doubt} wrong with a warning, \
             {silently_wrong} without, {refused} refused"
        ));
    }
}
