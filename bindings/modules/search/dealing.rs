//! Deals boards for a worksheet or the npm package, and solves them for an answer key.

use serde::Serialize;
use slidepath::coach::{self, Deal, DealError, Dealer};
use slidepath::notation::plain_letters;
use slidepath::{Board, Metric, Puzzle, Search, Solver};
use tsify::Tsify;

#[derive(Clone, Serialize, Tsify)]
pub struct Dealt {
    board: Board,
    #[tsify(optional)]
    distance: Option<usize>,
    /// A shortest solution, if one was asked for.
    #[tsify(optional)]
    moves: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct DealReport {
    /// The boards so far.
    pub boards: Vec<Dealt>,
    /// Why the deal is impossible, if it is.
    #[tsify(optional)]
    pub refusal: Option<String>,
}

/// A deal in progress, with the boards that are done.
pub struct Dealing {
    dealer: Dealer,
    goal: Board,
    metric: Metric,
    needs_solutions: bool,
    /// The latest board, while it is being solved.
    solving: Option<(coach::Dealt, Search)>,
    pub done: Vec<Dealt>,
}

impl Dealing {
    pub fn new(solver: &Solver, deal: Deal, needs_solutions: bool) -> Result<Dealing, DealError> {
        let (goal, metric) = (deal.goal.clone(), deal.metric);
        let dealer = Dealer::new(solver, deal)?;
        Ok(Dealing { dealer, goal, metric, needs_solutions, solving: None, done: Vec::new() })
    }

    pub fn is_finished(&self) -> bool {
        self.dealer.is_finished() && self.solving.is_none()
    }

    /// Does one step of solving the latest board, or else of dealing the next.
    pub fn step(&mut self, solver: &Solver) {
        if let Some((dealt, search)) = self.solving.take() {
            search.step();
            let solution = search.solution();
            // The distance is known, so a solution of that length needs no proof.
            if Some(solution.length()) == dealt.distance {
                self.add(dealt, Some(plain_letters(solution.moves())));
            } else {
                self.solving = Some((dealt, search));
            }
        } else if let Some(dealt) = self.dealer.step() {
            if self.needs_solutions && dealt.distance.is_some() {
                let puzzle = Puzzle::new(dealt.board.clone(), self.goal.clone());
                let search =
                    solver.search(&puzzle.expect("it is solvable").with_metric(self.metric));
                search.offer(dealt.solution.as_deref().unwrap_or_default());
                self.solving = Some((dealt, search));
            } else {
                self.add(dealt, None);
            }
        }
    }

    fn add(&mut self, dealt: coach::Dealt, moves: Option<String>) {
        self.done.push(Dealt { board: dealt.board, distance: dealt.distance, moves });
    }
}
