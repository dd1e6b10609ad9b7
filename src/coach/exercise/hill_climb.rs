//! Where pattern tables can prove a distance: walk on from the farthest board so far, prove the distance of
//! the walk's end, and keep that if it is no nearer. A board that is too far is solved in part.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::outward::outward_move;
use crate::puzzle::{Board, Layout, Move};
use crate::solve::{Search, Solver, Step};

/// The steps that a proof may take before another walk is tried.
const PATIENCE: usize = 10_000;

/// Short walks are the likelier to be proven, and long ones to leave a dead end.
const LONGEST_WALK: usize = 24;

pub struct HillClimb {
    solver: Solver,
    goal: Board,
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
    pub fn new(solver: &Solver, goal: &Board, target: usize) -> HillClimb {
        let (solver, goal, peak) = (solver.share(), goal.clone(), (goal.clone(), 0));
        HillClimb { solver, goal, target, peak, trial: None }
    }

    pub fn step(&mut self, random: &mut Pcg32) -> Option<Board> {
        let mut trial = self.trial.take().unwrap_or_else(|| self.walk(random));
        let finished = trial.search.step() == Step::Finished;
        let solution = trial.search.solution();
        let (moves, distance) = (solution.moves(), solution.lower_bound());
        if moves.len() < self.peak.1 || trial.steps_left == 0 {
            return None;
        }
        if finished && distance >= self.target {
            trial.board.play(&moves[..distance - self.target]).expect("a solution is legal");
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
            let slide = next_move(&layout, last, random);
            layout.slide(slide);
            board.slide(slide);
            last = Some(slide);
        }
        let search = self.solver.search_from(&layout, distance.saturating_sub(length));
        Trial { board, at_most: distance + length, search, steps_left: PATIENCE }
    }
}

/// Never straight back, and often outward, as far boards are too rare to be met by chance.
fn next_move(layout: &Layout, last: Option<Move>, random: &mut Pcg32) -> Move {
    let is_onward = |slide: &Move| Some(slide.opposite()) != last;
    let legal = layout.size.moves(layout.blank).map(|(slide, _)| slide);
    let onward: Vec<_> = legal.filter(is_onward).collect();
    let outward = outward_move(layout, random).filter(|slide| is_onward(slide) && random.random());
    outward.or(onward.choose(random).copied()).expect("every cell has two neighbours")
}
