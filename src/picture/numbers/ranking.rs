//! Ranks the orientations of a picture by a quick count of the numbers seen in each, so that only
//! the likeliest orientations get a full reading.

use super::blobs::Blob;
use super::orientation::Orientation;
use super::sightings::{Effort, sightings};
use crate::picture::pyramid::Pyramid;

/// The networks read numbers tilted by up to 30 degrees, so eight directions cover every angle.
const DIRECTIONS: u8 = 8;

/// The effort for ranking each orientation. More would find fainter boards, but would slow down
/// every picture that has no numbers.
const GLANCE: Effort = Effort { blobs: 600, candidates: 24 };

/// An orientation gets a full reading only if [`numbers_seen`] scores it at least this high.
const FEWEST_NUMBERS: f32 = 2.0;

/// An orientation must also score this share of the best orientation's score. In a much worse one,
/// digits that look like digits when turned could form a false board.
const RIVAL: f32 = 0.7;

/// How many orientations get a full reading, besides the upright one.
const MOST_TRIED: usize = 3;

/// Returns the orientations other than upright in which the picture seems to show numbers, the
/// likeliest first.
pub fn likely_orientations(pyramid: &Pyramid, blobs: &[Blob]) -> Vec<Orientation> {
    let rated = |orientation| (numbers_seen(pyramid, blobs, orientation), orientation);
    let turned = (0..DIRECTIONS).map(|eighths| Orientation { eighths, is_mirrored: false });
    let mut ratings: Vec<(f32, Orientation)> = turned.map(rated).collect();
    ratings.sort_by(|a, b| b.0.total_cmp(&a.0));

    // Some mirrored digits pass for plain ones, so a mirrored board is near the best direction or
    // opposite it. A selfie is also usually upright.
    let best = ratings[0].1.eighths;
    let mut mirrored = vec![0, best, (best + DIRECTIONS / 2) % DIRECTIONS];
    mirrored.sort_unstable();
    mirrored.dedup();
    ratings.extend(
        mirrored.into_iter().map(|eighths| rated(Orientation { eighths, is_mirrored: true })),
    );
    ratings.sort_by(|a, b| b.0.total_cmp(&a.0));

    let least = FEWEST_NUMBERS.max(RIVAL * ratings[0].0);
    ratings
        .retain(|&(numbers, orientation)| numbers >= least && orientation != Orientation::UPRIGHT);
    ratings.into_iter().take(MOST_TRIED).map(|(_, orientation)| orientation).collect()
}

/// Counts the different numbers that a quick pass sees, each weighted by its probability. 0, 1 and
/// 11 are left out, since rings and lines are read as those in any orientation.
fn numbers_seen(pyramid: &Pyramid, blobs: &[Blob], orientation: Orientation) -> f32 {
    let mut clearest = [0f32; 100];
    for sighting in sightings(pyramid, blobs, orientation, GLANCE) {
        let number = sighting.number();
        if ![0, 1, 11].contains(&number) {
            clearest[number] =
                clearest[number].max(sighting.chance_of_any() * sighting.chance_of(number));
        }
    }
    clearest.iter().sum()
}
