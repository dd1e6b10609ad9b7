//! The incumbent: the best solution and lower bound found so far. The beam and the provers share
//! their results only through it.

use std::sync::Mutex;

use super::Solution;
use crate::lock::lock;
use crate::puzzle::Move;

/// The best solution so far, shared by all searches of one puzzle.
/// Its length only falls, and its lower bound only rises.
pub struct Incumbent(Mutex<Solution>);

impl Incumbent {
    pub fn new(first: Solution) -> Incumbent {
        Incumbent(Mutex::new(first))
    }

    pub fn solution(&self) -> Solution {
        lock(&self.0).clone()
    }

    pub fn length(&self) -> usize {
        lock(&self.0).length()
    }

    pub fn lower_bound(&self) -> usize {
        lock(&self.0).lower_bound
    }

    /// How much longer the solution is than its lower bound.
    pub fn gap(&self) -> usize {
        let best = lock(&self.0);
        best.length().saturating_sub(best.lower_bound)
    }

    pub fn is_proven(&self) -> bool {
        lock(&self.0).is_shortest()
    }

    /// Keeps `moves` if they are shorter than the best solution. The caller must make sure that
    /// they solve the puzzle.
    pub fn offer(&self, moves: Vec<Move>) {
        let mut best = lock(&self.0);
        let offered = Solution::new(moves, best.metric(), best.lower_bound);
        if offered.length() < best.length() {
            *best = offered;
        }
    }

    /// Records a proven lower bound, if it is higher than the current bound.
    pub fn raise(&self, lower_bound: usize) {
        let mut best = lock(&self.0);
        best.lower_bound = best.lower_bound.max(lower_bound);
    }
}
