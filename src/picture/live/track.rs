//! Tracks a board that has been found, by reading only its cells in each new frame.

use super::way::nearest;
use crate::picture::geometry::Vector;
use crate::picture::least_squares::LeastSquares;
use crate::picture::numbers::Numerals;
use crate::picture::observation::Observation;
use crate::picture::pieces::Templates;
use crate::picture::pyramid::Pyramid;
use crate::picture::shapes::{Axis, PerAxis};
use crate::picture::{Faces, PictureReading, Placement, Point, Raster};
use crate::puzzle::{Board, Cell};

/// A tile counts as sliding if its offset differs this much from the offset that most tiles share.
/// This and the next two distances are in cells.
const SLIDING: f32 = 0.2;

/// A tile whose offset differs this much from the shared offset is ignored when realigning.
const OUTLYING: f32 = 0.1;

/// If the board has moved this far, the frame is read again with the corrected placement.
const SHIFTED: f32 = 0.05;
/// The most times that one frame is read and realigned, which bounds the time per frame.
const MOST_SHIFTS: usize = 3;

/// The ridge penalty on each corner's own correction when realigning. A higher value resists noisy
/// offsets, but follows a change of perspective more slowly.
const STIFFNESS: f64 = 0.3;

const CORNERS: [Point; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

/// The recogniser for the board's tiles, calibrated on the first frame.
enum Looks {
    Numbers(Numerals),
    Pieces(Templates),
}

/// Why a frame could not be explained by a few moves from the last known board.
#[derive(Clone, Copy, PartialEq)]
pub enum Miss {
    /// The board is partly covered: at least two fifths of the cells still show their tiles.
    Hidden,
    /// Too few tiles are seen in place. The board may have moved, or been scrambled again.
    Lost,
}

/// A board that is being followed: how its tiles look, where it lies, and its last position.
pub struct Track {
    looks: Looks,
    pub placement: Placement,
    board: Board,
}

impl Track {
    pub fn new(frame: &Raster, reading: &PictureReading) -> Track {
        let (pyramid, placement, board) = (Pyramid::new(frame), reading.placement, &reading.board);
        let looks = match reading.faces {
            Faces::Numbers => Looks::Numbers(Numerals::new(&pyramid, &placement, board)),
            Faces::Pieces => Looks::Pieces(Templates::new(&pyramid, &placement, board)),
        };
        Track { looks, placement, board: board.clone() }
    }

    /// Updates the board from a frame, and returns it. The new board is the fewest moves from the
    /// previous one such that every tile is seen at rest on its cell.
    pub fn follow(&mut self, frame: &Raster) -> Result<Board, Miss> {
        let (seen, shift) = self.observe(&Pyramid::new(frame));
        let is_at_rest = |cell: Cell| {
            seen[cell].offset.is_none_or(|offset| distance(offset.into(), shift) < SLIDING)
        };
        let fits = |cell: Cell, tile: usize| seen[cell].fits[tile] && is_at_rest(cell);
        if let Some(moves) = nearest(&self.board, fits) {
            self.board.play(&moves).expect("the search makes legal moves");
            return Ok(self.board.clone());
        }
        let tiles = self.board.tiles().iter().enumerate().filter(|&(_, &tile)| tile > 0);
        let unmoved = tiles.filter(|&(cell, &tile)| fits(cell, tile.into())).count();
        Err(if 5 * unmoved >= 2 * seen.len() { Miss::Hidden } else { Miss::Lost })
    }

    /// Observes every cell, and realigns the placement if the board has shifted. Returns the last
    /// observations and the offset that their tiles share.
    fn observe(&mut self, pyramid: &Pyramid) -> (Vec<Observation>, Vector) {
        let mut shifts = 0;
        loop {
            let seen = match &self.looks {
                Looks::Numbers(numerals) => numerals.observe(pyramid, &self.placement),
                Looks::Pieces(templates) => templates.observe(pyramid, &self.placement),
            };
            let Some(shift) = common_shift(&seen) else { return (seen, Vector::default()) };
            self.placement = realigned(&self.placement, &seen, shift);
            shifts += 1;
            if shifts == MOST_SHIFTS || distance(shift, Vector::default()) < SHIFTED {
                return (seen, shift);
            }
        }
    }
}

/// The Chebyshev distance: the larger of the differences in x and in y.
fn distance(a: Vector, b: Vector) -> f32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// Estimates how far the whole board has moved, as the mean of the largest cluster of tile offsets.
/// Sliding tiles fall outside the cluster, and so do not bias it. Returns `None` if the cluster
/// covers under a third of the cells.
fn common_shift(seen: &[Observation]) -> Option<Vector> {
    let offsets = || seen.iter().filter_map(|each| each.offset).map(Vector::from);
    let near = |centre: Vector| offsets().filter(move |&other| distance(other, centre) < OUTLYING);
    let centre = offsets().max_by_key(|&centre| near(centre).count())?;
    let count = near(centre).count();
    let sum = near(centre).fold(Vector::default(), |sum, offset| sum + offset);
    (3 * count >= seen.len()).then(|| sum / count as f32)
}

/// Returns the placement with all corners moved by `shift`. Each corner is then corrected by a
/// least-squares fit to the tiles' remaining offsets, in which nearer tiles weigh more.
fn realigned(placement: &Placement, seen: &[Observation], shift: Vector) -> Placement {
    let size = placement.size();
    let PerAxis { x: across, y: down } = PerAxis::from_fn(|axis| {
        let along = |vector: Vector| if axis == Axis::X { vector.x } else { vector.y };
        let mut fit = LeastSquares::new([STIFFNESS; 4]);
        for (cell, each) in seen.iter().enumerate() {
            let [u, v] = placement.centre_of(cell);
            let nearness = [(1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v];
            if let Some(offset) =
                each.offset.map(Vector::from).filter(|&offset| distance(offset, shift) < OUTLYING)
            {
                fit.add(nearness.map(f64::from), along(offset - shift).into());
            }
        }
        let cells = axis.cells(size) as f32;
        fit.solve().map(|rest| (along(shift) + rest as f32) / cells)
    });
    let project = placement.projection();
    let corner = |n: usize| project([CORNERS[n][0] + across[n], CORNERS[n][1] + down[n]]);
    Placement::new(std::array::from_fn(corner), size).unwrap_or(*placement)
}
