//! Boards at an exact distance from the goal.

mod hill_climb;
mod layer;
mod outward;

use hill_climb::HillClimb;
use layer::Layer;
use outward::Outward;

use crate::puzzle::{Board, Shuffler, Size};
use crate::solve::complete::DepthCounts;
use crate::solve::{Solver, Strategy};

/// Why there is no exercise at some distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum DistanceError {
    #[error(
        "no {size} board is {distance} moves from this goal: the largest distance is {largest}"
    )]
    NoSuchDistance { size: Size, distance: usize, largest: usize },
    #[error(
        "a distance of {distance} is past the limit: on {size}, at most {most} can be asked for"
    )]
    UnprovableDistance { size: Size, distance: usize, most: usize },
}

/// By the short and the long side: the largest distance from a goal whose blank is in a corner
/// (OEIS A151944), and the largest at which a board is found in a second or so.
const RANGES: [(usize, usize, usize, usize); 6] = [
    (2, 6, 80, 60),
    (2, 7, 108, 70),
    (2, 8, 140, 70),
    (3, 4, 53, 45),
    (3, 5, 84, 60),
    (4, 4, 80, 60),
];

/// The distances at which exercises can be made for one goal.
struct DistanceRange {
    most: usize,
    /// Whether it is known that no board is farther than `most`.
    is_largest: bool,
    quick: usize,
}

impl DistanceRange {
    fn of(goal: &Board) -> DistanceRange {
        if let Ok(DepthCounts { counts, .. }) = DepthCounts::new(goal) {
            let most = counts.len() - 1;
            return DistanceRange { most, is_largest: true, quick: most };
        }
        let size = goal.size();
        let (width, height) = (size.width(), size.height());
        let (row, column) = size.row_and_column(goal.blank());
        let in_corner = row % (height - 1) == 0 && column % (width - 1) == 0;
        let sides = (width.min(height), width.max(height));
        match RANGES.into_iter().find(|&(short, long, ..)| (short, long) == sides) {
            Some((.., most, quick)) => DistanceRange { most, is_largest: in_corner, quick },
            None => {
                let quick = (2 * size.cells()).min(200);
                DistanceRange { most: 2 * quick, is_largest: false, quick }
            }
        }
    }
}

/// Makes one board after another at an exact distance from a goal. The caller owns the clock.
pub struct Exercises {
    shuffler: Shuffler,
    source: Source,
}

enum Source {
    Layer(Layer),
    HillClimb(Box<HillClimb>),
    Outward(Outward),
}

impl Exercises {
    /// The largest distance that takes no long wait.
    pub fn hardest_quick(goal: &Board) -> usize {
        DistanceRange::of(goal).quick
    }

    /// Up to 10 cells, the boards are drawn uniformly from all at that distance.
    pub fn new(
        solver: &Solver,
        goal: &Board,
        distance: usize,
        shuffler: Shuffler,
    ) -> Result<Exercises, DistanceError> {
        let (size, DistanceRange { most, is_largest, .. }) = (goal.size(), DistanceRange::of(goal));
        if distance > most {
            return Err(match is_largest {
                true => DistanceError::NoSuchDistance { size, distance, largest: most },
                false => DistanceError::UnprovableDistance { size, distance, most },
            });
        }
        let source = match solver.complete_table(goal) {
            Ok(table) => Source::Layer(Layer::new(&table, goal, distance)),
            Err(_) if Strategy::for_size(size).proof_is_likely => {
                Source::HillClimb(Box::new(HillClimb::new(solver, goal, distance)))
            }
            Err(_) => Source::Outward(Outward::new(goal, distance)),
        };
        Ok(Exercises { shuffler, source })
    }

    /// Works for a moment, and gives a board if that completes one.
    pub fn step(&mut self) -> Option<Board> {
        match &mut self.source {
            Source::Layer(layer) => Some(layer.draw(&mut self.shuffler.random)),
            Source::Outward(walk) => walk.step(&mut self.shuffler.random),
            Source::HillClimb(climb) => climb.step(&mut self.shuffler.random),
        }
    }
}
