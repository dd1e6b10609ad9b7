//! Proposes lattices, by guessing the steps from one number to the next and growing each guess.

use std::ops::RangeInclusive;

use super::lattice::{Lattice, are_alike};
use super::pose::Pose;
use super::sightings::Sighting;
use crate::picture::geometry::Vector;
use crate::puzzle::Axis;

/// The plausible distance between neighbouring numbers, in digit heights.
const SPACING: RangeInclusive<f32> = 1.1..=16.0;

/// A lattice is discarded if it has fewer different numbers than this.
const FEWEST_NUMBERS: usize = 4;
const FEWEST_CROWDED_NUMBERS: usize = 6;

/// The widest cell of a crowded board, in digit heights. A wider cell would not be crowded, and is
/// more likely two cells of a table.
const WIDEST_CROWDED_CELL: f32 = 3.5;

/// The most numbers that lattices are grown from. This bounds the time for a picture full of
/// numbers.
const MOST_SEEDS: usize = 60;
const MOST_CROWDED_SEEDS: usize = 14;

/// Grows lattices on the assumption that a number's nearest neighbours are in the adjacent cells.
/// Returns the likeliest boards first.
pub fn plain_lattices(sightings: &[Sighting]) -> Vec<Lattice> {
    let mut found: Vec<Lattice> = Vec::new();
    let mut seeds = 0;
    for seed in sightings {
        // Skip a seed only once four lattices contain it. An earlier lattice may have the wrong
        // spacing, if its seed was beside the blank.
        let grown_over = found.iter().filter(|lattice| lattice.has(seed)).count();
        if grown_over >= 4 || seeds == MOST_SEEDS {
            continue;
        }
        seeds += 1;
        let [across, down] = Axis::BOTH.map(|axis| steps(seed, axis, sightings));
        let (Some(&right), Some(&down)) = (across.first(), down.first()) else { continue };
        let cell = Pose { centre: seed.pose.centre, right, down };
        for cell in [cell].into_iter().chain(unsheared(cell)) {
            found.push(Lattice::grow(cell, seed, sightings));
        }
    }
    found.retain(|lattice| lattice.different_numbers() >= FEWEST_NUMBERS);
    found.sort_by_cached_key(demerit);
    without_repeats(found, Lattice::is_part_of)
}

/// Proposes lattices for a crowded board, whose numbers run together or whose two digits stand far
/// apart. A nearest neighbour may then be half of a number, so farther neighbours and square cells
/// are tried too.
pub fn crowded_lattices(sightings: &[Sighting]) -> Vec<Lattice> {
    let mut found: Vec<Lattice> = Vec::new();
    for seed in sightings.iter().filter(|seed| !seed.is_one()).take(MOST_CROWDED_SEEDS) {
        let across = steps(seed, Axis::Horizontal, sightings);
        let mut cells: Vec<(Vector, Vector)> = Vec::new();
        for &down in steps(seed, Axis::Vertical, sightings).iter().take(2) {
            cells.push((seed.pose.right.with_length(down.length()), down));
            cells.extend(across.iter().take(3).map(|&right| (right, down)));
        }
        cells.retain(|(right, _)| right.length() < WIDEST_CROWDED_CELL * seed.pose.height());
        for (right, down) in cells {
            found.push(Lattice::grow(
                Pose { centre: seed.pose.centre, right, down },
                seed,
                sightings,
            ));
        }
    }
    found.retain(|lattice| lattice.different_numbers() >= FEWEST_CROWDED_NUMBERS);
    found.sort_by_cached_key(demerit);
    without_repeats(found, Lattice::resembles)
}

/// A sort key that puts the likeliest board first. A board has a different number on nearly every
/// site, so distinct numbers lower the key, and empty or repeated sites raise it.
fn demerit(lattice: &Lattice) -> i32 {
    lattice.bounds().area() as i32 - 4 * lattice.different_numbers() as i32
}

/// Returns a squarer cell of the same lattice, if there is one. Beside the blank or in a tilted
/// picture, the nearest number to the right may be a diagonal neighbour.
fn unsheared(cell: Pose) -> Option<Pose> {
    let Pose { right, down, .. } = cell;
    let shortened = |long: Vector, short: Vector| {
        let steps = (long.dot(short) / short.dot(short)).round();
        (steps.abs() == 1.0).then(|| long - short * steps)
    };
    if right.length() > down.length() {
        shortened(right, down).map(|right| Pose { right, ..cell })
    } else {
        shortened(down, right).map(|down| Pose { down, ..cell })
    }
}

/// Returns the steps from a number to others of like height along an axis, the shortest first. Each
/// points right or down.
fn steps(seed: &Sighting, axis: Axis, sightings: &[Sighting]) -> Vec<Vector> {
    const STEEPEST: f32 = 0.6;
    let mut steps = Vec::new();
    // Skip the number 1. The lines of a drawn box are misread as 1, and would halve the spacing.
    for other in sightings.iter().filter(|other| !seed.is_one() && !other.is_one()) {
        let offset = seed.pose.offset(other.pose.centre);
        let (along, aside) =
            if axis == Axis::Horizontal { (offset.x, offset.y) } else { (offset.y, offset.x) };
        if aside.abs() < STEEPEST * along.abs()
            && SPACING.contains(&offset.length())
            && are_alike(seed.pose.height(), other.pose.height())
        {
            steps.push((other.pose.centre - seed.pose.centre) * along.signum());
        }
    }
    steps.sort_by(|a, b| a.length().total_cmp(&b.length()));
    steps
}

/// Drops each lattice that repeats an earlier one.
fn without_repeats(ranked: Vec<Lattice>, repeats: fn(&Lattice, &Lattice) -> bool) -> Vec<Lattice> {
    const MOST_KEPT: usize = 12;
    let mut kept: Vec<Lattice> = Vec::new();
    for lattice in ranked {
        if kept.len() < MOST_KEPT && !kept.iter().any(|earlier| repeats(&lattice, earlier)) {
            kept.push(lattice);
        }
    }
    kept
}
