//! The distance from the goal after every move of a game.
//!
//! A move changes the distance by at most one. So once a board's distance is proven, the next one's
//! takes a search at one or two lengths, and none if the move was that of a known solution.

use super::distance::{Distance, Route};
use crate::puzzle::{Board, IllegalMove, Move, Puzzle, Run};
use crate::solve::{Search, Solver, Step, Strategy};

/// The steps that a board gets in the first pass, where a proof is likely and where it is not.
const PATIENCE_WITH_TABLES: usize = 4_000;
const PATIENCE_WITHOUT: usize = 8;

/// Each pass gives the boards that are still unproven this many times as long.
const GROWTH: usize = 4;

/// A move that did not lead nearer to the goal. A single move then led away, but a run may have
/// left the distance as it was.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Slip {
    /// How many moves of the metric came before it.
    pub at: usize,
    /// A move that leads nearer. There is none if the slip left the goal itself.
    pub better: Option<Run>,
    /// Whether it is proven, and does not only seem so by the best solutions found.
    pub certain: bool,
}

/// The distance from the goal after every move of a game.
///
/// It passes over the game again and again, until every distance is proven. The caller owns the clock.
pub struct Review {
    solver: Solver,
    puzzle: Puzzle,
    moves: Vec<Run>,
    distances: Vec<Distance>,
    /// How many boards have had a search.
    reached: usize,
    patience: usize,
    visit: Visit,
}

/// Where a pass has got to.
struct Visit {
    at: usize,
    board: Board,
    route: Route,
    search: Option<(Search, usize)>,
}

impl Visit {
    fn first(start: &Board, route: Route) -> Visit {
        Visit { at: 0, board: start.clone(), route, search: None }
    }
}

impl Review {
    /// Groups the moves by the puzzle's metric. Fails at one that cannot be made.
    pub fn new(solver: &Solver, puzzle: &Puzzle, moves: Vec<Move>) -> Result<Review, IllegalMove> {
        Review::with_route(solver, puzzle, puzzle.metric().runs(&moves).collect(), Route::default())
    }

    pub(super) fn with_route(
        solver: &Solver,
        puzzle: &Puzzle,
        moves: Vec<Run>,
        route: Route,
    ) -> Result<Review, IllegalMove> {
        let mut end = puzzle.start().clone();
        end.play(&Run::spelled_out(moves.iter().copied()))?;
        let mut distances = vec![Distance::UNKNOWN; moves.len() + 1];
        distances[0] = route.distance();
        if end.meets(puzzle.goal()) {
            distances[moves.len()] = Distance::SOLVED;
        }
        let is_provable =
            Strategy::for_boards(puzzle.start(), puzzle.goal(), puzzle.metric()).proof_is_likely;
        let patience = if is_provable { PATIENCE_WITH_TABLES } else { PATIENCE_WITHOUT };
        let (solver, visit) = (solver.share(), Visit::first(puzzle.start(), route));
        let puzzle = puzzle.clone();
        let mut review = Review { solver, puzzle, moves, distances, reached: 0, patience, visit };
        review.propagate_backwards();
        review.step();
        Ok(review)
    }

    /// The distance before the first move and after each, as far as the review has got.
    pub fn distances(&self) -> &[Distance] {
        &self.distances[..self.reached]
    }

    /// The game, in the moves of its metric.
    pub fn moves(&self) -> &[Run] {
        &self.moves
    }

    /// After how many moves the review stands, and the best solution that it has from there.
    pub(super) fn route(&self) -> (usize, &Route) {
        (self.visit.at, &self.visit.route)
    }

    /// Whether every distance is proven.
    pub fn is_exact(&self) -> bool {
        self.visit.at == self.distances.len()
    }

    /// The moves that did not lead nearer. Every shortest move counts as right, not only the solver's own.
    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        let settled = self.reached.min(self.searching().unwrap_or(usize::MAX));
        self.distances[..settled].windows(2).enumerate().filter_map(|(at, pair)| {
            let (before, after) = (pair[0], pair[1]);
            let slip = Slip { at, better: before.next, certain: after.at_least >= before.found };
            (after.found >= before.found && before.next != Some(self.moves[at])).then_some(slip)
        })
    }

    /// The length of a shortest solution from the start, if that is proven.
    pub fn optimal(&self) -> Option<usize> {
        let start = self.distances[0];
        start.is_proven().then_some(start.found)
    }

    /// The moves that are proven to lead no nearer, counted from 1.
    pub fn wasted(&self) -> Vec<usize> {
        self.slips().filter(|slip| slip.certain).map(|slip| slip.at + 1).collect()
    }

    /// The board that is having its first search, and so may look farther than it is.
    fn searching(&self) -> Option<usize> {
        (self.visit.search.is_some() && self.visit.at + 1 == self.reached).then_some(self.visit.at)
    }

    /// Works for a moment.
    pub fn step(&mut self) -> Step {
        let Visit { at, board, route, search } = &mut self.visit;
        let Some(distance) = self.distances.get_mut(*at) else { return Step::Finished };
        self.reached = self.reached.max(*at + 1);
        if !distance.is_proven() {
            let (search, steps) = search.get_or_insert_with(|| {
                (self.solver.search_at(&self.puzzle, board, distance.at_least), 0)
            });
            search.step();
            *steps += 1;
            let solution = search.solution();
            let (found, at_least) = (solution.length(), solution.lower_bound());
            if found < route.distance().found {
                *route = Route::new(solution.moves(), self.puzzle.metric());
            }
            let next = self.puzzle.metric().runs(solution.moves()).next();
            distance.learn(Distance { found, next, at_least });
            if !distance.is_proven() && *steps < self.patience {
                return Step::Working;
            }
        }
        self.advance();
        Step::Working
    }

    fn advance(&mut self) {
        let Visit { at, board, route, search } = &mut self.visit;
        *search = None;
        let Some(&run) = self.moves.get(*at) else { return self.end_pass() };
        board.play(&Run::spelled_out([run])).expect("the game is legal");
        let from_before = self.distances[*at].before(run.opposite());
        *at += 1;
        self.distances[*at].learn(from_before);
        route.follow(run);
        self.distances[*at].learn(route.distance());
    }

    fn end_pass(&mut self) {
        self.propagate_backwards();
        if self.distances.iter().all(Distance::is_proven) {
            self.visit.at += 1;
        } else {
            self.visit = Visit::first(self.puzzle.start(), Route::default());
            self.patience = self.patience.saturating_mul(GROWTH);
        }
    }

    /// Tightens each board's bounds from those of the board after it. A pass goes the other way.
    fn propagate_backwards(&mut self) {
        for (at, &run) in self.moves.iter().enumerate().rev() {
            let from_after = self.distances[at + 1].before(run);
            self.distances[at].learn(from_after);
        }
    }
}
