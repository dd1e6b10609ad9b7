//! Finds a board at an exact distance by hill climbing, on sizes where proofs are quick.
//!
//! Each trial takes a short random walk from the farthest board so far (the *peak*), and searches
//! for the distance of the walk's end. That board becomes the new peak unless it is nearer to the
//! goal. If it is beyond the target, playing the start of its shortest solution brings it back to
//! exactly the target distance.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::outward::outward_move;
use crate::puzzle::{Board, Layout, Metric, Move, Run};
use crate::solve::{Search, Solver, Step};

/// The search steps after which a trial is dropped. More steps can prove farther boards, but waste
/// more time on a hard one.
const PATIENCE: usize = 10_000;

/// The most moves in a trial's walk. A short walk is easier to prove, and a long walk is more
/// likely to escape a local maximum.
const LONGEST_WALK: usize = 24;

pub struct HillClimb {
    solver: Solver,
    goal: Board,
    metric: Metric,
    target: usize,
    /// The farthest board so far, and its distance.
    peak: (Board, usize),
    trial: Option<Trial>,
}

/// The end of one walk, and the search for its distance.
struct Trial {
    board: Board,
    /// An upper bound on the distance: the walk's length plus the peak's distance.
    at_most: usize,
    search: Search,
    steps_left: usize,
}

impl HillClimb {
    pub fn new(solver: &Solver, goal: &Board, metric: Metric, target: usize) -> HillClimb {
        let peak = (goal.clone(), 0);
        HillClimb { solver: solver.share(), goal: goal.clone(), metric, target, peak, trial: None }
    }

    /// Does one search step on the current trial. Returns a board once one is proven to lie at the
    /// target distance, and then starts again from the goal.
    pub fn step(&mut self, random: &mut Pcg32) -> Option<Board> {
        let mut trial = self.trial.take().unwrap_or_else(|| self.walk(random));
        let finished = trial.search.step() == Step::Finished;
        let solution = trial.search.solution();
        let distance = solution.lower_bound();
        // Drop a trial that is nearer than the peak, or too slow to prove.
        if solution.length() < self.peak.1 || trial.steps_left == 0 {
            return None;
        }
        if finished && distance >= self.target {
            // The board is far enough. Play off any excess along its shortest solution.
            let surplus = self.metric.runs(solution.moves()).take(distance - self.target);
            trial.board.play(&Run::spelled_out(surplus)).expect("a solution is legal");
        } else if !finished && (distance < trial.at_most || distance > self.target) {
            // Keep searching. A lower bound that meets `at_most` is a proof too, but a board beyond
            // the target also needs its shortest solution.
            self.trial = Some(Trial { steps_left: trial.steps_left - 1, ..trial });
            return None;
        } else if distance < self.target {
            self.peak = (trial.board, distance);
            return None;
        }
        self.peak = (self.goal.clone(), 0);
        Some(trial.board)
    }

    /// Walks randomly from the peak, and starts a search of the board where the walk ends.
    fn walk(&self, random: &mut Pcg32) -> Trial {
        let (mut board, distance) = self.peak.clone();
        let mut layout = Layout::new(&board, &self.goal);
        let (length, mut last) = (random.random_range(1..=LONGEST_WALK), None);
        for _ in 0..length {
            let run = next_move(&layout, self.metric, last, random);
            layout.push(run);
            board.play(&Run::spelled_out([run])).expect("the move is legal");
            last = Some(run.direction);
        }
        let search = self.solver.search_from(&layout, self.metric, distance.saturating_sub(length));
        Trial { board, at_most: distance + length, search, steps_left: PATIENCE }
    }
}

/// Picks a random move that does not undo the last. Half of the time it prefers a move that takes
/// tiles away from home, because a plain random walk seldom reaches far boards.
fn next_move(layout: &Layout, metric: Metric, last: Option<Move>, random: &mut Pcg32) -> Run {
    let is_onward = |run: &Run| last.is_none_or(|last| metric.may_follow(last, run.direction));
    let onward: Vec<_> = metric.legal(layout.size, layout.blank).filter(is_onward).collect();
    let outward = outward_move(layout, metric, last, random).filter(|_| random.random());
    outward.or(onward.choose(random).copied()).expect("every cell has a row and a column")
}
