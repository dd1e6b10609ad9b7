//! Where pattern tables can prove a distance: walk on from the farthest board so far, prove the distance of
//! the walk's end, and keep that if it is no nearer. A board that is too far is solved in part.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::outward::outward_move;
use crate::puzzle::{Board, Layout, Metric, Move, Run};
use crate::solve::{Search, Solver, Step};

/// The steps that a proof may take before another walk is tried.
const PATIENCE: usize = 10_000;

/// Short walks are the likelier to be proven, and long ones to leave a dead end.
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

struct Trial {
    board: Board,
    /// The length of the way back over the peak.
    at_most: usize,
    search: Search,
    steps_left: usize,
}

impl HillClimb {
    pub fn new(solver: &Solver, goal: &Board, metric: Metric, target: usize) -> HillClimb {
        let (solver, goal, peak) = (solver.share(), goal.clone(), (goal.clone(), 0));
        HillClimb { solver, goal, metric, target, peak, trial: None }
    }

    pub fn step(&mut self, random: &mut Pcg32) -> Option<Board> {
        let mut trial = self.trial.take().unwrap_or_else(|| self.walk(random));
        let finished = trial.search.step() == Step::Finished;
        let solution = trial.search.solution();
        let distance = solution.lower_bound();
        if solution.length() < self.peak.1 || trial.steps_left == 0 {
            return None;
        }
        if finished && distance >= self.target {
            let surplus = self.metric.runs(solution.moves()).take(distance - self.target);
            trial.board.play(&Run::spelled_out(surplus)).expect("a solution is legal");
        } else if !finished && (distance < trial.at_most || distance > self.target) {
            self.trial = Some(Trial { steps_left: trial.steps_left - 1, ..trial });
            return None;
        } else if distance < self.target {
            self.peak = (trial.board, distance);
            return None;
        }
        self.peak = (self.goal.clone(), 0);
        Some(trial.board)
    }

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

/// Never straight back, and often outward, as far boards are too rare to be met by chance.
fn next_move(layout: &Layout, metric: Metric, last: Option<Move>, random: &mut Pcg32) -> Run {
    let is_onward = |run: &Run| last.is_none_or(|last| metric.may_follow(last, run.direction));
    let onward: Vec<_> = metric.legal(layout.size, layout.blank).filter(is_onward).collect();
    let outward = outward_move(layout, metric, last, random).filter(|_| random.random());
    outward.or(onward.choose(random).copied()).expect("every cell has a row and a column")
}
