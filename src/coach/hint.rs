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

/// A board's distance, its best move, and what each legal move would do to the distance.
/// They come from the review of a game that makes each move and takes it back.
pub struct Hint {
    legal: Vec<Run>,
    review: Review,
    known: KnownSolution,
}

/// The best solution that a hint found. The next hint starts from it, since unproven hints could
/// otherwise lead in circles.
#[derive(Clone)]
pub struct KnownSolution {
    puzzle: Puzzle,
    route: Route,
}

impl KnownSolution {
    /// The route is empty unless the puzzle is the known one, or one move from it.
    fn route_for(&self, puzzle: &Puzzle) -> Route {
        let (board, metric) = (self.puzzle.start(), self.puzzle.metric());
        let after = |run: Option<Run>| {
            let (mut board, mut route) = (board.clone(), self.route.clone());
            board.play(&Run::spelled_out(run)).ok()?;
            run.into_iter().for_each(|run| route.follow(run));
            (board == *puzzle.start()).then_some(route)
        };
        let is_alike = (self.puzzle.goal(), metric) == (puzzle.goal(), puzzle.metric());
        let runs = metric.legal(board.size(), board.blank()).map(Some).chain([None]);
        runs.filter(|_| is_alike).find_map(after).unwrap_or_default()
    }
}

impl Hint {
    /// Has a first move to suggest at once, and improves on it with each step.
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

    /// Works for a moment.
    pub fn step(&mut self) -> Step {
        let step = self.review.step();
        self.update_known();
        step
    }

    fn update_known(&mut self) {
        let (at, route) = self.review.route();
        let mut route = route.clone();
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

    /// The distance after each move, as far as those are known.
    pub fn options(&self) -> impl Iterator<Item = (Run, Distance)> {
        let after = self.review.distances().iter().skip(1).step_by(2);
        self.legal.iter().copied().zip(after.copied())
    }
}
