//! Makes exercises: boards whose shortest solution has an exact length.
//!
//! A random walk of `n` moves usually ends nearer than `n` to the goal, so it will not do. The
//! method depends on the size. `layer` lists every board at the distance, where a complete table
//! exists. `hill_climb` proves distances by search, where proofs are quick. `outward` makes walks
//! that need no proof, on all larger boards. `dealer` builds batches from these.

mod dealer;
mod hill_climb;
mod layer;
mod outward;
mod range;

pub use dealer::{Deal, DealError, Dealer, Dealt};
use hill_climb::HillClimb;
use layer::BoardsAtDistance;
use outward::Outward;
use range::DistanceRange;

use crate::puzzle::{Board, Metric, Move, Shuffler, Size};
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

/// Makes one board after another at an exact distance from a goal. Call [`Exercises::step`] until
/// it returns a board or your time is up.
pub struct Exercises {
    shuffler: Shuffler,
    source: Source,
}

/// The method that makes the boards. See the module's comment.
enum Source {
    Listed(BoardsAtDistance),
    HillClimb(Box<HillClimb>),
    Outward(Outward),
}

impl Exercises {
    /// Returns the largest distance at which a board is found within a few seconds.
    #[cfg(feature = "unstable")]
    pub fn hardest_quick(goal: &Board, metric: Metric) -> usize {
        DistanceRange::quick(goal, metric)
    }

    /// Prepares to make boards at `distance` from `goal`. Fails if the distance is out of range, or
    /// the goal is a variant's.
    ///
    /// Up to 10 cells, the boards are drawn uniformly from all boards at that distance.
    pub fn new(
        solver: &Solver,
        goal: &Board,
        metric: Metric,
        distance: usize,
        shuffler: Shuffler,
    ) -> Result<Exercises, DistanceError> {
        check_distance(goal, metric, distance)?;
        Ok(Exercises { shuffler, source: Source::new(solver, goal, metric, distance) })
    }

    /// Does a short slice of the work, and returns a board if one is ready.
    pub fn step(&mut self) -> Option<Board> {
        self.step_with_solution(false).map(|(board, _)| board)
    }

    /// Like `step`, but also returns a shortest solution if making the board gave one. With
    /// `distinct`, a board that is drawn from a list is taken off the list.
    fn step_with_solution(&mut self, distinct: bool) -> Option<(Board, Option<Vec<Move>>)> {
        let random = &mut self.shuffler.random;
        match &mut self.source {
            Source::Listed(layer) if distinct => Some((layer.take(random), None)),
            Source::Listed(layer) => Some((layer.draw(random), None)),
            Source::Outward(walk) => walk.step(random).map(|(board, moves)| (board, Some(moves))),
            Source::HillClimb(climb) => climb.step(random).map(|board| (board, None)),
        }
    }
}

impl Source {
    /// Chooses the method that suits the goal's size and the metric.
    fn new(solver: &Solver, goal: &Board, metric: Metric, distance: usize) -> Source {
        let strategy = Strategy::new(goal.size(), metric);
        match (strategy.prover, metric) {
            (Prover::CompleteTable, Metric::Single) => Source::Listed(
                BoardsAtDistance::by_single_moves(&solver.complete_table(goal), goal, distance),
            ),
            (Prover::CompleteTable, Metric::Multi) => {
                Source::Listed(BoardsAtDistance::by_runs(goal, distance))
            }
            _ if strategy.proof_is_likely => {
                Source::HillClimb(Box::new(HillClimb::new(solver, goal, metric, distance)))
            }
            _ => Source::Outward(Outward::new(goal, metric, distance)),
        }
    }
}

/// Fails unless boards can be made at this distance, and so at every smaller one.
fn check_distance(goal: &Board, metric: Metric, distance: usize) -> Result<(), DistanceError> {
    if goal.is_labelled() {
        return Err(DistanceError::LabelledGoal);
    }
    let DistanceRange { most, is_largest, .. } = DistanceRange::of(goal, metric);
    let size = goal.size();
    if distance <= most {
        Ok(())
    } else if is_largest {
        Err(DistanceError::NoSuchDistance { size, distance, largest: most })
    } else {
        Err(DistanceError::UnprovableDistance { size, distance, most })
    }
}

/// Deals one board whose shortest solution has exactly `distance` single moves.
///
/// It takes at most a few seconds, so it refuses the distances that could take longer, such as
/// those above 60 on 4x4. A [`Dealer`] reaches those too, and can count taps or deal a batch.
pub fn deal(goal: &Board, distance: usize, seed: u64) -> Result<Board, DistanceError> {
    let (solver, metric) = (Solver::default(), Metric::Single);
    let mut exercises = Exercises::new(&solver, goal, metric, distance, Shuffler::new(seed))?;
    let most = DistanceRange::of(goal, metric).quick;
    if distance > most {
        return Err(DistanceError::UnprovableDistance { size: goal.size(), distance, most });
    }
    loop {
        if let Some(board) = exercises.step() {
            return Ok(board);
        }
    }
}
