//! Recognises a tile by its colour where it shows no number.
//!
//! A toy with a pocket often has a tile with a logo, and a cropped board may show only a strip of
//! its last row. Taking either for empty space would give a wrong puzzle.

use super::crop::median;
use super::pose::Pose;
use crate::picture::geometry::Vector;
use crate::picture::pyramid::Pyramid;
use crate::picture::raster::{Colour, squared_distance};

/// A cell is sampled at this many points a side, over this share of it, which leaves out the seams.
const SAMPLES: usize = 16;
const INNER: f32 = 0.8;

/// Two backgrounds are the same if they differ by less than this share of the marks' contrast.
const SAME_GROUND: f32 = 0.3;

/// A logo must have at least this share of the numbers' contrast. With a lower value, shadows in
/// the gap would be mistaken for a logo.
const FAINTEST_MARK: f32 = 0.35;

/// How a cell looks: its background, and how strongly it is marked.
struct Face {
    ground: Colour,
    /// The colour distance from the background that a tenth of the samples exceed.
    contrast: f32,
}

/// Whether a cell without a number is a tile with a logo: it has the tiles' background colour, and
/// marks of its own.
///
/// The cell must also differ from the board's surroundings. In a terminal, for example, everything
/// has one background, and a mark such as `#` stands for the gap.
pub fn looks_like_a_tile(
    pyramid: &Pyramid,
    cell: &Pose,
    tiles: &[Pose],
    surroundings: &[Pose],
) -> bool {
    let face = face_of(pyramid, cell);
    let has_same_ground = |other: &Face| {
        squared_distance(face.ground, other.ground).sqrt() < SAME_GROUND * face.contrast
    };
    let is_like_tile = |tile: &&Pose| {
        let tile = face_of(pyramid, tile);
        has_same_ground(&tile) && face.contrast > FAINTEST_MARK * tile.contrast
    };
    let is_like_place = |place: &&Pose| has_same_ground(&face_of(pyramid, place));
    2 * tiles.iter().filter(is_like_tile).count() > tiles.len()
        && 2 * surroundings.iter().filter(is_like_place).count() < surroundings.len()
}

/// Whether most of these patches of the picture have the background of most of the tiles.
pub fn have_tile_colour(pyramid: &Pyramid, patches: &[Pose], tiles: &[Pose]) -> bool {
    let tiles: Vec<Face> = tiles.iter().map(|tile| face_of(pyramid, tile)).collect();
    let mut matching = 0;
    for patch in patches {
        let ground = face_of(pyramid, patch).ground;
        let has_same_ground = |tile: &&Face| {
            squared_distance(ground, tile.ground).sqrt() < SAME_GROUND * tile.contrast
        };
        if 2 * tiles.iter().filter(has_same_ground).count() > tiles.len() {
            matching += 1;
        }
    }
    2 * matching > patches.len()
}

/// Samples a cell to measure its background colour and contrast.
fn face_of(pyramid: &Pyramid, cell: &Pose) -> Face {
    let step = INNER / SAMPLES as f32;
    let (raster, scale) = pyramid.level_for(step * cell.height());
    let place = |index: usize| (index as f32 + 0.5) * step - INNER / 2.0;
    let sample = |index: usize| {
        raster.at(cell.point(Vector::new(place(index % SAMPLES), place(index / SAMPLES))) * scale)
    };
    let colours: Vec<Colour> = (0..SAMPLES * SAMPLES).map(sample).collect();
    // Take the background from the outermost samples, since a large number covers the middle.
    let is_on_rim = |index: usize| {
        [index % SAMPLES, index / SAMPLES].iter().any(|&at| at == 0 || at == SAMPLES - 1)
    };
    let rim: Vec<Colour> =
        (0..colours.len()).filter(|&index| is_on_rim(index)).map(|index| colours[index]).collect();
    let ground = median(&rim);
    let mut distances: Vec<f32> =
        colours.iter().map(|&colour| squared_distance(colour, ground)).collect();
    distances.sort_by(f32::total_cmp);
    Face { ground, contrast: distances[distances.len() * 9 / 10].sqrt() }
}
