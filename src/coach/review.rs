//! Reviews a game: finds the distance from the goal after every move, and so the wasted moves.
//!
//! A move changes the distance by at most 1. So once a board's distance is proven, the next board
//! needs a search at only one or two lengths. It needs no search if the move began a known shortest
//! solution.

use super::distance::{Distance, Route};
use crate::puzzle::{Board, IllegalMove, Move, Puzzle, Run};
use crate::solve::{Search, Solver, Step, Strategy};

/// The search steps that each board gets in the first pass, on sizes where a proof is likely. More
/// steps prove more boards in one pass, but delay the first results for later boards.
const PATIENCE_WITH_TABLES: usize = 4_000;
/// The same where a proof is unlikely. It is small, so that every board soon gets an estimate.
const PATIENCE_WITHOUT: usize = 8;

/// Each pass gives the unproven boards this many times the steps of the pass before.
const GROWTH: usize = 4;

/// A move that did not lead nearer to the goal. A single move then led away, but a run may have
/// left the distance as it was.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Slip {
    /// The index of the move in the game, from 0, counted in the puzzle's metric.
    pub at: usize,
    /// A move that leads nearer. It is `None` if the board was already solved before the slip.
    pub better: Option<Run>,
    /// Whether the slip is proven. If not, it is judged only by the best solutions found so far.
    pub certain: bool,
}

/// Finds the distance from the goal after every move of a game.
///
/// The review passes over the game repeatedly, searching longer each time, until every distance is
/// proven. Call [`Review::step`] until it finishes or your time is up.
pub struct Review {
    solver: Solver,
    puzzle: Puzzle,
    moves: Vec<Run>,
    distances: Vec<Distance>,
    /// How many boards the first pass has reached.
    reached: usize,
    /// The most search steps that a board gets in the current pass.
    patience: usize,
    visit: Visit,
}

/// The board that the current pass is working on.
struct Visit {
    at: usize,
    board: Board,
    /// The best known solution of `board`.
    route: Route,
    /// The search of `board`, and the number of steps that it has taken.
    search: Option<(Search, usize)>,
}

impl Visit {
    fn first(start: &Board, route: Route) -> Visit {
        Visit { at: 0, board: start.clone(), route, search: None }
    }
}

impl Review {
    /// Starts a review of `moves`, grouped by the puzzle's metric. Fails if a move is illegal.
    pub fn new(solver: &Solver, puzzle: &Puzzle, moves: Vec<Move>) -> Result<Review, IllegalMove> {
        Review::with_route(solver, puzzle, puzzle.metric().runs(&moves).collect(), Route::default())
    }

    /// Like `new`, but takes grouped moves, and a known solution of the start, which may be empty.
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

    /// Returns the index of the board being reviewed, and the best known solution of that board.
    pub(super) fn route(&self) -> (usize, &Route) {
        (self.visit.at, &self.visit.route)
    }

    /// Whether every distance is proven.
    pub fn is_exact(&self) -> bool {
        self.visit.at == self.distances.len()
    }

    /// Returns the moves that did not lead nearer to the goal. A move that begins any shortest
    /// solution counts as right, even if the solver would choose another.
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

    /// Returns the index of the board whose first search is still running. Its best solution may
    /// still be much too long, so `slips` does not judge the move that led to it yet.
    fn searching(&self) -> Option<usize> {
        (self.visit.search.is_some() && self.visit.at + 1 == self.reached).then_some(self.visit.at)
    }

    /// Does one search step on the current board. Moves on to the next board once the distance is
    /// proven, or the board has used up its steps for this pass.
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

    /// Plays the game's next move, and carries the bounds and the route over to the new board.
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

    /// Finishes the review if every distance is proven, and otherwise starts a longer pass.
    fn end_pass(&mut self) {
        self.propagate_backwards();
        if self.distances.iter().all(Distance::is_proven) {
            self.visit.at += 1;
        } else {
            self.visit = Visit::first(self.puzzle.start(), Route::default());
            self.patience = self.patience.saturating_mul(GROWTH);
        }
    }

    /// Tightens each board's bounds from those of the next board. `advance` does the same forwards.
    fn propagate_backwards(&mut self) {
        for (at, &run) in self.moves.iter().enumerate().rev() {
            let from_after = self.distances[at + 1].before(run);
            self.distances[at].learn(from_after);
        }
    }
}
