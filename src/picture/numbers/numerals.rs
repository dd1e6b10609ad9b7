//! Recognises the numbers of a tracked board in each video frame. The placement is already known,
//! so only the cells are read.

use super::evidence::Evidence;
use super::pose::Pose;
use super::sightings::Sighting;
use crate::picture::geometry::Vector;
use crate::picture::observation::Observation;
use crate::picture::placement::Placement;
use crate::picture::pyramid::Pyramid;
use crate::puzzle::{Board, Cell};

/// The digit heights that are tried first, as shares of a cell's height. The net refines the best.
const HEIGHTS: [f32; 5] = [0.12, 0.18, 0.27, 0.4, 0.6];
/// How many times the estimate of the digit height is refined.
const CORRECTIONS: usize = 4;

/// A number that lies this many digit heights off the crop's middle is read again.
const OFF_CENTRE: f32 = 0.12;
const MOST_VIEWS: usize = 3;

/// A mark is rejected if it is taller or shorter than the board's digits by this factor.
const OTHER_HEIGHT: f32 = 1.5;

/// The recogniser for a tracked board's numbers, calibrated on the first frame.
pub struct Numerals {
    /// The height of a digit, as a share of a cell's height.
    height: f32,
    /// Pairs of a tile and a number that it could be read as in the first frame. For example, an
    /// embossed 5 may be read as a 6. Later frames accept the same misreadings.
    lookalikes: Vec<(usize, usize)>,
}

impl Numerals {
    /// Calibrates on a frame that shows `board`: finds the digit height at which its numbers read
    /// best, and records which numbers are mistaken for others.
    pub fn new(pyramid: &Pyramid, placement: &Placement, board: &Board) -> Numerals {
        let trial = |height: f32| {
            let (mut score, mut scaled) = (1e-6, 0.0);
            for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile > 0) {
                let pose = cell_pose(placement, cell).of_digits(height);
                let sighting = Sighting::at(pyramid, &pose, None);
                let chance = sighting.chance_of(tile.into()) * f32::from(sighting.presence > 0.0);
                score += chance;
                scaled += chance * height * sighting.pose.height() / pose.height();
            }
            (score, scaled / score)
        };
        let best = HEIGHTS.map(trial).into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        // The network corrects only part of the error in height, so repeat the correction.
        let mut height = best.expect("there are heights").1;
        for _ in 0..CORRECTIONS {
            height = trial(height.max(HEIGHTS[0])).1;
        }
        let mut numerals = Numerals { height: height.max(HEIGHTS[0]), lookalikes: Vec::new() };
        for (seen, &tile) in numerals.observe(pyramid, placement).iter().zip(board.tiles()) {
            let others = (1..seen.fits.len()).filter(|&other| tile > 0 && seen.fits[other]);
            numerals.lookalikes.extend(others.map(|other| (tile.into(), other)));
        }
        numerals
    }

    /// Reports, for each cell of a frame, which tiles fit it and how far its number is off centre.
    pub fn observe(&self, pyramid: &Pyramid, placement: &Placement) -> Vec<Observation> {
        let cells = placement.size().cells();
        let observe = |cell: Cell| {
            let cell = cell_pose(placement, cell);
            let sighting = centred(pyramid, cell.of_digits(self.height));
            let evidence = Evidence::from_views(&Vec::from_iter(&sighting), true);
            let shows = |tile: usize| evidence.for_tile(tile, cells) > 0.0;
            let mut fits: Vec<_> = (0..cells).map(shows).collect();
            for &(tile, other) in &self.lookalikes {
                fits[tile] |= shows(other);
            }
            let number = sighting.filter(|_| fits[1..].contains(&true));
            Observation { fits, offset: number.map(|seen| cell.offset(seen.pose.centre).into()) }
        };
        (0..cells).map(observe).collect()
    }
}

/// Reads a number, moving the crop until it is centred on the number or `MOST_VIEWS` is reached.
/// Returns `None` if the mark has the wrong height, as when the edge of a sliding tile is read as a
/// 1.
fn centred(pyramid: &Pyramid, mut pose: Pose) -> Option<Sighting> {
    let mut sighting = Sighting::at(pyramid, &pose, None);
    for _ in 1..MOST_VIEWS {
        if pose.offset(sighting.pose.centre).length() < OFF_CENTRE {
            break;
        }
        pose.centre = sighting.pose.centre;
        sighting = Sighting::at(pyramid, &pose, None);
    }
    let scale = sighting.pose.height() / pose.height();
    (scale.max(1.0 / scale) < OTHER_HEIGHT).then_some(sighting)
}

/// The cell's middle, with its width and its height as the axes.
fn cell_pose(placement: &Placement, cell: Cell) -> Pose {
    let project = placement.projection();
    let at = |place: Vector| Vector::from(project(place.into()));
    let (centre, size) = (Vector::from(placement.centre_of(cell)), placement.size());
    let side = |half: Vector| at(centre + half) - at(centre - half);
    Pose {
        centre: at(centre),
        right: side(Vector::new(0.5 / size.width() as f32, 0.0)),
        down: side(Vector::new(0.0, 0.5 / size.height() as f32)),
    }
}
