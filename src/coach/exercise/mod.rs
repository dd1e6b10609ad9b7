//! Boards at an exact distance from the goal.

mod hill_climb;
mod layer;
mod outward;
mod range;

use hill_climb::HillClimb;
use layer::Layer;
use outward::Outward;
use range::DistanceRange;

use crate::puzzle::{Board, Metric, Shuffler, Size};
use crate::solve::{Prover, Solver, Strategy};

/// Why there is no exercise at some distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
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
    #[error("there are no exercises for a goal with identical tiles, walls or free cells")]
    LabelledGoal,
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
    #[cfg(feature = "unstable")]
    pub fn hardest_quick(goal: &Board, metric: Metric) -> usize {
        DistanceRange::quick(goal, metric)
    }

    /// Up to 10 cells, the boards are drawn uniformly from all at that distance.
    pub fn new(
        solver: &Solver,
        goal: &Board,
        metric: Metric,
        distance: usize,
        shuffler: Shuffler,
    ) -> Result<Exercises, DistanceError> {
        if goal.is_labelled() {
            return Err(DistanceError::LabelledGoal);
        }
        let (size, DistanceRange { most, is_largest, .. }) =
            (goal.size(), DistanceRange::of(goal, metric));
        if distance > most {
            return Err(match is_largest {
                true => DistanceError::NoSuchDistance { size, distance, largest: most },
                false => DistanceError::UnprovableDistance { size, distance, most },
            });
        }
        let strategy = Strategy::for_size(size);
        let source = match (strategy.prover, metric) {
            (Prover::CompleteTable, Metric::Single) => {
                Source::Layer(Layer::by_single_moves(&solver.complete_table(goal), goal, distance))
            }
            (Prover::CompleteTable, Metric::Multi) => Source::Layer(Layer::by_runs(goal, distance)),
            _ if strategy.proof_is_likely => {
                Source::HillClimb(Box::new(HillClimb::new(solver, goal, metric, distance)))
            }
            _ => Source::Outward(Outward::new(goal, metric, distance)),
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
