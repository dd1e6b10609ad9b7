//! Fits a lattice, a regular grid seen in perspective, to the numbers in a picture. A lattice
//! starts at one number, and grows by adding the neighbours that fit it.

use std::collections::BTreeSet;

use super::pose::Pose;
use super::sightings::Sighting;
use super::sites::{Bounds, Lines, Site};
use crate::picture::geometry::Vector;
use crate::picture::least_squares::LeastSquares;
use crate::picture::placement::MOST_PIECES_A_SIDE;
use crate::puzzle::Axis;

/// The digits of one board differ in height by less than this ratio.
const LIKE_HEIGHT: f32 = 1.5;

/// How far a number may lie from its site, as a share of the spacing.
pub const LEEWAY: f32 = 0.27;

/// A lattice stops growing at this many rows or columns. That is more than the largest board has,
/// to leave room for stray numbers around the board.
const MOST_LINES: usize = MOST_PIECES_A_SIDE + 3;

/// A mapping from sites (columns and rows) to the picture, and the numbers that it was fitted to.
#[derive(Clone)]
pub struct Lattice {
    /// The cell of the first number. Fitting relative to this cell keeps the equations well scaled.
    origin: Pose,
    /// The eight parameters of a homography from sites to offsets in `origin`.
    homography: [f32; 8],
    members: Vec<(Site, Sighting)>,
    /// The height of a digit, as a share of the distance between rows.
    digit_height: f32,
}

impl Lattice {
    /// Starts at the number `seed`, whose cell is `origin`, and adds every number that fits.
    pub fn grow(origin: Pose, seed: &Sighting, sightings: &[Sighting]) -> Lattice {
        let mut lattice = Lattice {
            origin,
            homography: [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0],
            members: vec![(Site::ORIGIN, seed.clone())],
            digit_height: seed.pose.height() / origin.height(),
        };
        loop {
            let joining = lattice.joining(sightings);
            if joining.is_empty() {
                return lattice;
            }
            lattice.members.extend(joining);
            lattice.refit();
        }
    }

    /// Returns the lattice that best fits these numbers, of which there must be at least one.
    pub fn refitted(&self, members: Vec<(Site, Sighting)>) -> Lattice {
        let mut lattice = Lattice { members, ..*self };
        lattice.refit();
        lattice
    }

    /// Returns the lattice with half the spacing along an axis, or `None` if that would give more
    /// rows or columns than a board can have.
    pub fn subdivided(&self, axis: Axis) -> Option<Lattice> {
        let mut members = self.members.clone();
        for (site, _) in &mut members {
            match axis {
                Axis::Horizontal => site.column *= 2,
                Axis::Vertical => site.row *= 2,
            }
        }
        let finer = self.refitted(members);
        let Bounds { columns, rows } = finer.bounds();
        let lines = if axis == Axis::Horizontal { columns } else { rows };
        (lines.count() <= MOST_PIECES_A_SIDE).then_some(finer)
    }

    /// Finds the numbers on free sites within one step of the sites that are taken.
    fn joining(&self, sightings: &[Sighting]) -> Vec<(Site, Sighting)> {
        let grown =
            |lines: Lines| if lines.grown().count() > MOST_LINES { lines } else { lines.grown() };
        let Bounds { columns, rows } = self.bounds();
        let reach = Bounds { columns: grown(columns), rows: grown(rows) };
        let mut joining: Vec<(Site, Sighting)> = Vec::new();
        for site in reach.sites().filter(|&site| self.member_at(site).is_none()) {
            let (cell, height) = (self.cell(site), self.pose(site).height());
            let fits = |sighting: &&Sighting| {
                cell.offset(sighting.pose.centre).length() < LEEWAY
                    && are_alike(sighting.pose.height(), height)
                    && !self.has(sighting)
                    && !joining.iter().any(|(_, other)| other.is_same(sighting))
            };
            if let Some(sighting) = sightings.iter().find(fits) {
                joining.push((site, sighting.clone()));
            }
        }
        joining
    }

    /// Fits the homography to the members by least squares, and takes their median height.
    fn refit(&mut self) {
        // The unknowns are changes to the plain grid of `origin`. Each is pulled towards zero, and
        // perspective strongly, so that a few numbers in one line still give a sensible lattice.
        let mut fit = LeastSquares::new([1e-2, 1e-2, 1e-6, 1e-2, 1e-2, 1e-6, 1.0, 1.0]);
        for (site, sighting) in &self.members {
            let (u, v) = (f64::from(site.column), f64::from(site.row));
            let offset = self.origin.offset(sighting.pose.centre);
            let (x, y) = (f64::from(offset.x), f64::from(offset.y));
            fit.add([u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x], x - u);
            fit.add([0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y], y - v);
        }
        let [a, b, c, d, e, f, g, h] = fit.solve().map(|parameter| parameter as f32);
        self.homography = [1.0 + a, b, c, d, 1.0 + e, f, g, h];

        let share = |(site, sighting): &(Site, Sighting)| {
            sighting.pose.height() / self.cell(*site).height()
        };
        let mut shares: Vec<f32> = self.members.iter().map(share).collect();
        shares.sort_by(f32::total_cmp);
        self.digit_height = shares[shares.len() / 2];
    }

    /// Converts a place on the lattice, in columns and rows, to a place in the picture.
    pub fn point(&self, Vector { x, y }: Vector) -> Vector {
        let [a, b, c, d, e, f, g, h] = self.homography;
        let depth = (g * x + h * y + 1.0).max(0.1);
        self.origin.point(Vector::new(a * x + b * y + c, d * x + e * y + f) / depth)
    }

    /// The cell at a site, with axes as long as its sides.
    pub fn cell(&self, site: Site) -> Pose {
        let centre = site.centre();
        let side = |half: Vector| self.point(centre + half) - self.point(centre - half);
        Pose {
            centre: self.point(centre),
            right: side(Vector::new(0.5, 0.0)),
            down: side(Vector::new(0.0, 0.5)),
        }
    }

    /// The expected position, direction and size of the number at a site.
    pub fn pose(&self, site: Site) -> Pose {
        self.cell(site).of_digits(self.digit_height)
    }

    /// The smallest rectangle that holds all the numbers.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.members.iter().map(|&(site, _)| site))
    }

    pub fn member_at(&self, site: Site) -> Option<&Sighting> {
        self.members.iter().find(|(other, _)| *other == site).map(|(_, sighting)| sighting)
    }

    pub fn has(&self, sighting: &Sighting) -> bool {
        self.members.iter().any(|(_, member)| member.is_same(sighting))
    }

    pub fn is_part_of(&self, other: &Lattice) -> bool {
        self.members.iter().all(|(_, member)| other.has(member))
    }

    /// Whether the two lattices have much the same cells, wherever their sites are counted from.
    pub fn resembles(&self, other: &Lattice) -> bool {
        const TOLERANCE: f32 = 0.15;
        let is_near = |site: Site| {
            let cell = self.cell(site);
            other.bounds().sites().any(|theirs| {
                let theirs = other.cell(theirs);
                cell.offset(theirs.centre).length() < TOLERANCE
                    && (theirs.right - cell.right).length() < TOLERANCE * cell.right.length()
                    && (theirs.down - cell.down).length() < TOLERANCE * cell.height()
            })
        };
        self.members.iter().all(|&(site, _)| is_near(site))
    }

    /// Counts the distinct numbers on the lattice, ignoring any that are at least twice its area.
    pub fn different_numbers(&self) -> usize {
        let highest = 2 * self.bounds().area();
        let numbers = self.members.iter().map(|(_, sighting)| sighting.number());
        numbers.filter(|&number| number < highest).collect::<BTreeSet<_>>().len()
    }
}

/// Whether two digit heights are close enough to belong to one board.
pub fn are_alike(height: f32, other: f32) -> bool {
    height < other * LIKE_HEIGHT && other < height * LIKE_HEIGHT
}
