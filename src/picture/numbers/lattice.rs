//! Finds the grids that numbers lie on, in perspective.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::crop::{Pose, length};
use super::sightings::Sighting;
use crate::picture::least_squares::LeastSquares;
use crate::picture::placement::MOST_PIECES_A_SIDE;
use crate::picture::raster::Point;

/// A column and a row of a lattice, counted from the number that it grew from.
pub type Site = [i32; 2];

/// The digits of one board differ in height by less than this ratio.
const LIKE_HEIGHT: f32 = 1.5;

/// How far a number may lie from its site, as a share of the spacing.
pub const LEEWAY: f32 = 0.27;

/// From one number to the next, in digit heights.
const SPACING: RangeInclusive<f32> = 1.1..=16.0;

/// The least that is worth reading again as a board.
const FEWEST_NUMBERS: usize = 4;

const MOST_SEEDS: usize = 60;

#[derive(Clone)]
pub struct Lattice {
    /// Sites are fitted relative to this, which keeps the equations well scaled.
    origin: Pose,
    /// The eight parameters of a homography.
    homography: [f32; 8],
    /// Each number's site, and its index among the sightings.
    members: Vec<(Site, usize)>,
    /// The height of a digit, as a share of the distance between rows.
    digit_height: f32,
}

/// The likeliest boards first.
pub fn lattices(sightings: &[Sighting]) -> Vec<Lattice> {
    let mut found: Vec<(usize, Lattice)> = Vec::new();
    let mut seeds = 0;
    for seed in 0..sightings.len() {
        // A seed beside the blank may give a wrong spacing, so a number gets a second chance.
        let grown_over = found.iter().filter(|(_, lattice)| lattice.has(seed)).count();
        if grown_over < 3 && seeds < MOST_SEEDS {
            seeds += 1;
            found.extend(Lattice::grow(sightings, seed).map(|each| (each.merit(sightings), each)));
        }
    }
    found.sort_by_key(|(merit, lattice)| (usize::MAX - merit, lattice.area()));
    let mut kept: Vec<Lattice> = Vec::new();
    for (_, lattice) in found.into_iter().filter(|(merit, _)| *merit >= FEWEST_NUMBERS) {
        let is_part_of = |other: &Lattice| lattice.members.iter().all(|&(_, n)| other.has(n));
        if !kept.iter().any(is_part_of) {
            kept.push(lattice);
        }
    }
    kept
}

impl Lattice {
    /// Grows from a number and its nearest neighbours across and down.
    fn grow(sightings: &[Sighting], seed: usize) -> Option<Lattice> {
        let is_one = |n: usize| sightings[n].chance_of(1) > 0.5;
        let pose = Some(sightings[seed].pose).filter(|_| !is_one(seed))?;
        let neighbour = |axis: usize| {
            let along = |n: usize| {
                let (offset, other) = (pose.offset(sightings[n].pose.centre), &sightings[n].pose);
                let is_in_line = offset[1 - axis].abs() < 0.6 * offset[axis].abs();
                // The lines of a drawn box pass for ones, and would halve the spacing.
                let fits = is_in_line && SPACING.contains(&length(offset)) && !is_one(n);
                (fits && are_alike(pose.height(), other.height())).then_some((n, offset))
            };
            let offsets = (0..sightings.len()).filter_map(along);
            let (n, offset) = offsets.min_by(|a, b| length(a.1).total_cmp(&length(b.1)))?;
            let sign = offset[axis].signum();
            let step =
                [0, 1].map(|part| (sightings[n].pose.centre[part] - pose.centre[part]) * sign);
            Some((([0, 1].map(|part| i32::from(part == axis) * sign as i32), n), step))
        };
        let [(across, right), (below, down)] = [neighbour(0)?, neighbour(1)?];
        let mut lattice = Lattice {
            origin: Pose { centre: pose.centre, axes: [right, down] },
            homography: [0.0; 8],
            members: vec![([0, 0], seed), across, below],
            digit_height: 0.0,
        };
        loop {
            lattice.refit(sightings);
            let joining = lattice.joining(sightings);
            if joining.is_empty() {
                return Some(lattice);
            }
            lattice.members.extend(joining);
        }
    }

    /// With a line of sites between each two along an axis, if a board could be that large.
    pub fn subdivided(&self, sightings: &[Sighting], axis: usize) -> Option<Lattice> {
        let mut finer = self.clone();
        finer.members.iter_mut().for_each(|(site, _)| site[axis] *= 2);
        finer.refit(sightings);
        (finer.bounds(0)[axis].clone().count() <= MOST_PIECES_A_SIDE).then_some(finer)
    }

    /// The numbers on free sites within one step of those taken.
    fn joining(&self, sightings: &[Sighting]) -> Vec<(Site, usize)> {
        let [columns, rows] = self.bounds(1);
        let most = MOST_PIECES_A_SIDE + 3;
        let bounds =
            [(columns, 0), (rows, 1)].map(|(grown, axis)| match grown.clone().count() > most {
                true => self.bounds(0)[axis].clone(),
                false => grown,
            });
        let mut joining: Vec<(Site, usize)> = Vec::new();
        for site in sites(&bounds).filter(|site| self.member_at(*site).is_none()) {
            let (cell, height) = (self.cell(site), self.pose(site).height());
            let fits = |&n: &usize| {
                let Sighting { pose, .. } = &sightings[n];
                length(cell.offset(pose.centre)) < LEEWAY
                    && are_alike(pose.height(), height)
                    && !self.has(n)
                    && joining.iter().all(|&(_, other)| other != n)
            };
            joining.extend((0..sightings.len()).find(fits).map(|n| (site, n)));
        }
        joining
    }

    fn refit(&mut self, sightings: &[Sighting]) {
        let place = |&(site, n): &(Site, usize)| (site, sightings[n].pose.centre);
        self.fit(&self.members.iter().map(place).collect::<Vec<_>>());
        let share =
            |&(site, n): &(Site, usize)| sightings[n].pose.height() / self.cell(site).height();
        let mut shares: Vec<_> = self.members.iter().map(share).collect();
        shares.sort_by(f32::total_cmp);
        self.digit_height = shares[shares.len() / 2];
    }

    /// Perspective is held back until enough sites speak for it.
    fn fit(&mut self, sites: &[(Site, Point)]) {
        let mut fit = LeastSquares::new([1e-6, 1e-6, 1e-6, 1e-6, 1e-6, 1e-6, 1.0, 1.0]);
        for &(site, point) in sites {
            let ([u, v], [x, y]) = (site.map(f64::from), self.origin.offset(point).map(f64::from));
            fit.add([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x);
            fit.add([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y);
        }
        self.homography = fit.solve().map(|parameter| parameter as f32);
    }

    /// Where a place on the lattice is in the picture.
    pub fn point(&self, [u, v]: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.homography;
        let depth = (g * u + h * v + 1.0).max(0.1);
        self.origin.point([(a * u + b * v + c) / depth, (d * u + e * v + f) / depth])
    }

    /// The cell at a site, with axes as long as its sides.
    pub fn cell(&self, site: Site) -> Pose {
        let [u, v] = site.map(|part| part as f32);
        let side = |[x, y]: Point| {
            let (from, to) = (self.point([u - x, v - y]), self.point([u + x, v + y]));
            [to[0] - from[0], to[1] - from[1]]
        };
        Pose { centre: self.point([u, v]), axes: [side([0.5, 0.0]), side([0.0, 0.5])] }
    }

    /// How the number at a site should stand.
    pub fn pose(&self, site: Site) -> Pose {
        self.cell(site).of_digits(self.digit_height)
    }

    /// The columns and the rows that have numbers, and this many more on each side.
    pub fn bounds(&self, margin: i32) -> [RangeInclusive<i32>; 2] {
        [0, 1].map(|axis| {
            let places = self.members.iter().map(|(site, _)| site[axis]);
            places.clone().min().unwrap_or(0) - margin..=places.max().unwrap_or(0) + margin
        })
    }

    pub fn member_at(&self, site: Site) -> Option<usize> {
        self.members.iter().find(|(other, _)| *other == site).map(|&(_, n)| n)
    }

    fn has(&self, sighting: usize) -> bool {
        self.members.iter().any(|&(_, n)| n == sighting)
    }

    fn area(&self) -> usize {
        self.bounds(0).map(Iterator::count).iter().product()
    }

    /// How many different numbers it has that a board of its size could have.
    fn merit(&self, sightings: &[Sighting]) -> usize {
        let numbers = self.members.iter().map(|&(_, n)| sightings[n].number());
        numbers.filter(|&number| number < 2 * self.area()).collect::<BTreeSet<_>>().len()
    }
}

/// Row by row.
pub fn sites([columns, rows]: &[RangeInclusive<i32>; 2]) -> impl Iterator<Item = Site> {
    rows.clone().flat_map(|row| columns.clone().map(move |column| [column, row]))
}

fn are_alike(height: f32, other: f32) -> bool {
    height < other * LIKE_HEIGHT && other < height * LIKE_HEIGHT
}
