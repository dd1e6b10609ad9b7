//! Walks in which every move raises a lower bound that is counted from the board. Such a walk needs
//! no proof: the bound at its end equals its length.

use std::mem;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::puzzle::{Board, Layout, Metric, Move, Run};
use crate::solve::Crossings;

/// Under a millisecond's work.
const MOVES_PER_STEP: usize = 2_000;

/// A random move that may follow the last, and whose tiles all go farther from home, if there is one.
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

    /// Walks on for a moment. Returns the walk's end and the way back, if it is long enough.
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
                // Most dead ends are shallow, but any may have to be left: n moves, once in n times.
                None => self.take_back(1_000 / random.random_range(1..=1_000)),
            }
        }
        None
    }

    /// The bound is Manhattan distance for single moves, and [`Crossings`] for runs.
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

    fn take_back(&mut self, count: usize) {
        let kept = self.walk.len().saturating_sub(count);
        self.walk.drain(kept..).rev().for_each(|run| self.layout.push(run.opposite()));
    }
}
