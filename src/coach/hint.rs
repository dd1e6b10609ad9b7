//! Hints: the best move on a board, and what every other move would cost.

use super::Review;
use super::distance::{Distance, Route};
use crate::puzzle::{Puzzle, Run};
use crate::solve::{Solver, Step};

/// Returns the first move of the best solution found, with that solution's length.
///
/// It searches until the move is proven best, or until `should_stop` says so. Hints that are not
/// proven can lead in circles, so for a series of them on a large board, use [`Hint`].
pub fn hint(solver: &Solver, puzzle: &Puzzle, should_stop: impl FnMut() -> bool) -> Distance {
    let solution = solver.solve(puzzle, should_stop);
    let next = puzzle.metric().runs(solution.moves()).next();
    Distance { found: solution.length(), next, at_least: solution.lower_bound() }
}

/// Finds a board's distance, its best move, and the distance after each legal move.
///
/// It runs a [`Review`] of an artificial game that makes each legal move and takes it back. In that
/// game, board `2 * i + 1` is the board after the `i`th legal move.
pub struct Hint {
    legal: Vec<Run>,
    review: Review,
    known: KnownSolution,
}

/// The best solution that a hint found. Pass it to the next [`Hint::new`].
///
/// Two independent searches may each suggest undoing the other's move. Starting from the earlier
/// solution prevents such circles when the hints are not proven.
#[derive(Clone)]
pub struct KnownSolution {
    puzzle: Puzzle,
    route: Route,
}

impl KnownSolution {
    /// Adapts the known solution to `puzzle`. Returns an empty route unless `puzzle` is the known
    /// puzzle, or one move away from it.
    fn route_for(&self, puzzle: &Puzzle) -> Route {
        let (board, metric) = (self.puzzle.start(), self.puzzle.metric());
        if self.puzzle.goal() != puzzle.goal() || metric != puzzle.metric() {
            return Route::default();
        }
        if board == puzzle.start() {
            return self.route.clone();
        }
        for run in metric.legal(board.size(), board.blank()) {
            let mut next = board.clone();
            if next.play(&Run::spelled_out([run])).is_ok() && next == *puzzle.start() {
                let mut route = self.route.clone();
                route.follow(run);
                return route;
            }
        }
        Route::default()
    }
}

impl Hint {
    /// Starts a hint. A move to suggest is available at once, and each step may improve it.
    /// `earlier` is the previous hint's [`Hint::known_solution`].
    pub fn new(solver: &Solver, puzzle: &Puzzle, earlier: Option<&KnownSolution>) -> Hint {
        let board = puzzle.start();
        let on_rectangle = puzzle.metric().legal(board.size(), board.blank());
        let legal: Vec<_> = on_rectangle.filter(|&run| board.allows(run)).collect();
        let game = legal.iter().flat_map(|&run| [run, run.opposite()]).collect();
        let route = earlier.map(|known| known.route_for(puzzle)).unwrap_or_default();
        let review =
            Review::with_route(solver, puzzle, game, route.clone()).expect("they are legal");
        let mut hint =
            Hint { legal, review, known: KnownSolution { puzzle: puzzle.clone(), route } };
        hint.update_known();
        hint
    }

    /// Does a short slice of the work.
    pub fn step(&mut self) -> Step {
        let step = self.review.step();
        self.update_known();
        step
    }

    /// Keeps the review's current solution if it is the shortest so far.
    fn update_known(&mut self) {
        let (at, route) = self.review.route();
        let mut route = route.clone();
        // At an odd index the review stands one move from the start, so take that move back.
        if let Some(tried) = self.legal.get(at / 2).filter(|_| at % 2 == 1) {
            route.follow(tried.opposite());
        }
        if route.distance().found < self.known.route.distance().found {
            self.known.route = route;
        }
    }

    /// The solution to pass to the next hint.
    pub fn known_solution(&self) -> &KnownSolution {
        &self.known
    }

    /// Whether every distance is proven.
    pub fn is_exact(&self) -> bool {
        self.review.is_exact()
    }

    /// The board's own distance, and the first move of the best solution found.
    pub fn here(&self) -> Distance {
        let reviewed = self.review.distances()[0];
        if reviewed.is_proven() {
            return reviewed;
        }
        Distance { at_least: reviewed.at_least, ..self.known.route.distance() }
    }

    /// Returns each legal move with the distance after it. Moves that the review has not reached
    /// yet are left out.
    pub fn options(&self) -> impl Iterator<Item = (Run, Distance)> {
        let after = self.review.distances().iter().skip(1).step_by(2);
        self.legal.iter().copied().zip(after.copied())
    }
}
