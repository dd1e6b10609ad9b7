//! Bounds on a board's distance from the goal, and a solution that is updated as moves are played.
//! Reviews and hints use both to carry what they know from one board to the next.

use crate::puzzle::{Metric, Move, Run};

/// An upper and a lower bound on the length of a board's shortest solution.
#[derive(Clone, Copy, Debug)]
pub struct Distance {
    /// The length of the best solution found.
    pub found: usize,
    /// The first move of that solution. It is `None` at the goal.
    pub next: Option<Run>,
    pub(super) at_least: usize,
}

impl Distance {
    pub(super) const UNKNOWN: Distance = Distance { found: usize::MAX, next: None, at_least: 0 };
    pub(super) const SOLVED: Distance = Distance { found: 0, next: None, at_least: 0 };

    /// Whether no solution is shorter than the one found.
    pub fn is_proven(&self) -> bool {
        self.found == self.at_least
    }

    /// Returns the proven lower bound: no solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.at_least
    }

    /// Merges in other bounds for the same board, keeping the tighter of each.
    pub(super) fn learn(&mut self, other: Distance) {
        if other.found < self.found {
            self.found = other.found;
            self.next = other.next;
        }
        self.at_least = self.at_least.max(other.at_least);
    }

    /// Returns the bounds for a neighbouring board, from which `run` leads to this board. One move
    /// changes the distance by at most 1.
    pub(super) fn before(self, run: Run) -> Distance {
        Distance {
            found: self.found.saturating_add(1),
            next: Some(run),
            at_least: self.at_least.saturating_sub(1),
        }
    }
}

/// A solution that stays valid while moves are made on its board. An empty route means that no
/// solution is known, or that the board is solved.
#[derive(Clone, Default)]
pub struct Route {
    metric: Metric,
    /// The solution in reverse order, so that the next move can be popped.
    last_first: Vec<Run>,
}

impl Route {
    pub fn new(moves: &[Move], metric: Metric) -> Route {
        Route { metric, last_first: metric.runs(moves).rev().collect() }
    }

    /// Updates the route after `run` is played. Playing the route's next move shortens the route.
    /// Any other move must first be undone, so its opposite is put in front.
    pub fn follow(&mut self, run: Run) {
        if !self.last_first.is_empty() {
            run.moves().for_each(|slide| self.follow_tile(slide));
        }
    }

    fn follow_tile(&mut self, slide: Move) {
        match self.last_first.last_mut() {
            Some(next) if next.direction == slide => next.tiles -= 1,
            Some(next) if self.metric == Metric::Multi && next.direction == slide.opposite() => {
                next.tiles += 1;
            }
            _ => self.last_first.push(Run { direction: slide.opposite(), tiles: 1 }),
        }
        self.last_first.pop_if(|next| next.tiles == 0);
    }

    /// Returns the route's length as an upper bound, or `Distance::UNKNOWN` if the route is empty.
    pub fn distance(&self) -> Distance {
        let (found, next) = (self.last_first.len(), self.last_first.last().copied());
        if next.is_some() { Distance { found, next, at_least: 0 } } else { Distance::UNKNOWN }
    }
}
