use crate::puzzle::{Metric, Move, Run};

/// What is known of one board's distance from the goal.
#[derive(Clone, Copy, Debug)]
pub struct Distance {
    /// The length of the best solution found.
    pub found: usize,
    /// Its first move.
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

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.at_least
    }

    pub(super) fn learn(&mut self, other: Distance) {
        if other.found < self.found {
            (self.found, self.next) = (other.found, other.next);
        }
        self.at_least = self.at_least.max(other.at_least);
    }

    /// The bounds that follow for the board from which `run` leads to this one.
    pub(super) fn before(self, run: Run) -> Distance {
        let (found, at_least) = (self.found.saturating_add(1), self.at_least.saturating_sub(1));
        Distance { found, next: Some(run), at_least }
    }
}

/// A solution that is kept valid while moves are made on its board. It is empty if none is known.
#[derive(Clone, Default)]
pub struct Route {
    metric: Metric,
    last_first: Vec<Run>,
}

impl Route {
    pub fn new(moves: &[Move], metric: Metric) -> Route {
        Route { metric, last_first: metric.runs(moves).rev().collect() }
    }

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

    pub fn distance(&self) -> Distance {
        let (found, next) = (self.last_first.len(), self.last_first.last().copied());
        if next.is_some() { Distance { found, next, at_least: 0 } } else { Distance::UNKNOWN }
    }
}
