//! Finds a board at an exact distance without search, for sizes where proofs are too slow.
//!
//! It walks away from the goal, making only moves that raise an admissible heuristic by 1. After
//! `n` moves the heuristic proves that at least `n` are needed, and the walk reversed is a solution
//! of `n` moves. At a dead end, the walk backtracks.

use std::mem;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::puzzle::{Board, Layout, Metric, Move, Run};
use crate::solve::Crossings;

/// The single moves tried in one step, which takes under a millisecond.
const MOVES_PER_STEP: usize = 2_000;

/// Returns a random move that may follow `last` and takes each of its tiles farther from home, or
/// `None` if there is no such move.
pub fn outward_move(
    layout: &Layout,
    metric: Metric,
    last: Option<Move>,
    random: &mut Pcg32,
) -> Option<Run> {
    let is_outward = |run: &Run| {
        let mut blank = layout.blank;
        run.moves().all(|slide| {
            let tile = layout.size.source(blank, slide).expect("the move is legal");
            let from_home = |cell| layout.size.steps_between(cell, layout.home(tile));
            from_home(mem::replace(&mut blank, tile)) > from_home(tile)
        })
    };
    let is_onward = |run: &Run| last.is_none_or(|last| metric.may_follow(last, run.direction));
    let legal = metric.legal(layout.size, layout.blank);
    legal.filter(is_onward).filter(is_outward).collect::<Vec<_>>().choose(random).copied()
}

/// A walk away from the goal, which ends when it has `target` moves.
pub struct Outward {
    goal: Board,
    metric: Metric,
    target: usize,
    layout: Layout,
    walk: Vec<Run>,
}

impl Outward {
    pub fn new(goal: &Board, metric: Metric, target: usize) -> Outward {
        Outward {
            goal: goal.clone(),
            metric,
            target,
            layout: Layout::new(goal, goal),
            walk: Vec::new(),
        }
    }

    /// Extends the walk for a moment. Once it has `target` moves, returns its last board and a
    /// shortest solution of that board, and starts again from the goal.
    pub fn step(&mut self, random: &mut Pcg32) -> Option<(Board, Vec<Move>)> {
        for _ in 0..MOVES_PER_STEP / self.metric.longest_run(self.layout.size).pow(2) {
            if self.walk.len() == self.target {
                let mut board = self.goal.clone();
                let mut moves = Run::spelled_out(self.walk.iter().copied());
                board.play(&moves).expect("the walk is legal");
                Move::reverse(&mut moves);
                self.take_back(self.target);
                return Some((board, moves));
            }
            match self.next_move(random) {
                Some(run) => {
                    self.layout.push(run);
                    self.walk.push(run);
                }
                // Backtrack by `n` or more moves with probability about `1 / n`. Most dead ends are
                // shallow, but a few need a long retreat.
                None => self.take_back(1_000 / random.random_range(1..=1_000)),
            }
        }
        None
    }

    /// Returns a random move that raises the heuristic, or `None` at a dead end. The heuristic is
    /// Manhattan distance for single moves, and [`Crossings`] for taps.
    fn next_move(&self, random: &mut Pcg32) -> Option<Run> {
        let last = self.walk.last().map(|run| run.direction);
        if self.metric == Metric::Single {
            return outward_move(&self.layout, self.metric, last, random);
        }
        let mut board = Crossings::new(self.layout.clone());
        let raises = |run: &Run| {
            run.moves().for_each(|slide| board.slide(slide));
            let bound = board.lower_bound();
            run.opposite().moves().for_each(|slide| board.slide(slide));
            bound > self.walk.len()
        };
        let legal = self.metric.legal(self.layout.size, self.layout.blank);
        legal.filter(raises).collect::<Vec<_>>().choose(random).copied()
    }

    /// Undoes the last `count` moves of the walk, or all of them if there are fewer.
    fn take_back(&mut self, count: usize) {
        let kept = self.walk.len().saturating_sub(count);
        self.walk.drain(kept..).rev().for_each(|run| self.layout.push(run.opposite()));
    }
}
