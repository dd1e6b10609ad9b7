//! The search for a variant: a puzzle with identical tiles, walls or a partial goal.
//!
//! Two methods share the time, and improve one incumbent solution. `assignments` reduces a
//! rectangular variant to ordinary puzzles. The *direct* search works on the variant itself, with
//! pattern databases (`tables`) or without (`tableless`). For a board with walls, `first` builds
//! the initial solution. `docs/design/variants.md` explains the methods.

mod assignments;
mod first;
#[cfg(test)]
mod oracle;
mod tableless;
mod tables;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use assignments::Assignments;
use tableless::TablelessSearch;
use tables::TableSearch;

use super::incumbent::Incumbent;
use super::proof::TierPolicy;
use super::{Solution, Step};
use crate::puzzle::Move;
use crate::puzzle::{Metric, Variant};

/// Steps are divided between the two methods in rounds of this many. The less promising method
/// still gets one step a round, so a longer round wastes less time on it but slows it more.
const STEPS_PER_ROUND: usize = 16;

/// If the best solution is at most this far above the lower bound, the direct search is likely to
/// finish a proof, and gets more of the steps.
const NARROW_GAP: usize = 12;

/// The search of one variant. Its methods are documented on [`Search`](super::Search).
pub struct VariantSearch {
    variant: Variant,
    best: Incumbent,
    /// The reduction to ordinary puzzles. It is `None` unless the open cells are a rectangle, with
    /// or without a pocket.
    assignments: Option<Assignments>,
    /// The search on the variant itself. It is `None` if the assignments can give a proof.
    direct: Option<DirectSearch>,
    /// Whether most of the goal's cells are `?`. An assignment gives every tile a home, so its
    /// solutions are then much longer than they need be.
    is_mostly_free: bool,
    steps: AtomicUsize,
}

/// A search on the variant itself, in which equal tiles are not told apart.
enum DirectSearch {
    Tables(Box<TableSearch>),
    /// Created in its first step, because that takes milliseconds on the largest boards.
    Tableless(Metric, Mutex<Option<Box<TablelessSearch>>>),
}

impl VariantSearch {
    /// Builds a first solution, and chooses the methods. The variant must be solvable, and must
    /// have no solution shorter than `lower_bound`.
    pub fn new(
        variant: Variant,
        metric: Metric,
        lower_bound: usize,
        tiers: &Arc<TierPolicy>,
    ) -> VariantSearch {
        let assignments = variant.rectangle().map(|part| Assignments::new(part, metric, tiers));
        let moves = match &assignments {
            Some(assignments) => assignments.first_answer(),
            None => first::answer(&variant, &variant.target().expect("a puzzle can be solved")),
        };
        let moves = variant.until_solved(&moves).expect("the target meets the goal").to_vec();
        let lower_bound = lower_bound.max(variant.least_length(metric));

        let direct = if assignments.as_ref().is_some_and(Assignments::can_prove) {
            None
        } else if let Some(search) = TableSearch::new(&variant, metric, tiers) {
            Some(DirectSearch::Tables(Box::new(search)))
        } else {
            Some(DirectSearch::Tableless(metric, Mutex::default()))
        };
        let free_cells = variant.goal.iter().filter(|&&class| class == Variant::ANY).count();
        VariantSearch {
            best: Incumbent::new(Solution::new(moves, metric, lower_bound)),
            is_mostly_free: 2 * free_cells > variant.open_cells().count(),
            assignments,
            direct,
            variant,
            steps: AtomicUsize::new(0),
        }
    }

    pub fn step(&self) -> Step {
        if self.best.is_proven() {
            return Step::Finished;
        }
        let turn = self.steps.fetch_add(1, Ordering::Relaxed) % STEPS_PER_ROUND;
        // If the method whose turn it is has nothing to do, the other takes the step.
        let mut methods = [Self::step_assignments, Self::step_direct];
        if turn >= self.steps_for_assignments() {
            methods.reverse();
        }
        let [preferred, other] = methods;
        let worked = preferred(self) || other(self);
        if worked { Step::Working } else { Step::Waiting }
    }

    /// Returns how many steps of a round go to the ordinary searches. Their beam is the better one
    /// on a large board whose tiles mostly have a home.
    fn steps_for_assignments(&self) -> usize {
        let is_near = self.best.gap() <= NARROW_GAP;
        match self.direct {
            Some(DirectSearch::Tables(_)) if is_near || self.is_mostly_free => 1,
            Some(DirectSearch::Tableless(..)) if !is_near => STEPS_PER_ROUND - 1,
            _ => STEPS_PER_ROUND / 2,
        }
    }

    /// Steps the ordinary searches. Returns whether they had work to do.
    fn step_assignments(&self) -> bool {
        let Some(assignments) = &self.assignments else { return false };
        assignments.step(&self.variant, &self.best) == Step::Working
    }

    /// Steps the direct search. Returns false if there is none, or if it has no work for this
    /// thread.
    fn step_direct(&self) -> bool {
        match &self.direct {
            None => false,
            Some(DirectSearch::Tables(search)) => search.step(&self.best) == Step::Working,
            Some(DirectSearch::Tableless(metric, search)) => {
                let Ok(mut search) = search.try_lock() else { return false };
                let set_up = || Box::new(TablelessSearch::new(self.variant.clone(), *metric));
                search.get_or_insert_with(set_up).step(&self.best);
                true
            }
        }
    }

    pub fn plan_for(&self, time: Duration) {
        if let Some(assignments) = &self.assignments {
            assignments.plan_for(time);
        }
    }

    pub fn offer(&self, moves: &[Move]) -> bool {
        let Some(solving) = self.variant.until_solved(moves) else { return false };
        self.best.offer(solving.to_vec());
        true
    }

    pub fn solution(&self) -> Solution {
        self.best.solution()
    }
}
