//! The search for a puzzle with identical tiles, walls or a partial goal.
//! `docs/design/variants.md` explains the methods.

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

/// Where both methods run, the one that is less likely to help has one step in this many.
const STEPS_PER_ROUND: usize = 16;

/// With the solution this near its lower bound, a proof by the variant's own tables is in reach.
const NARROW_GAP: usize = 12;

/// Its methods are documented on [`Search`](super::Search).
pub struct VariantSearch {
    variant: Variant,
    best: Incumbent,
    /// None unless the open cells are a rectangle, with or without a pocket.
    assignments: Option<Assignments>,
    /// None where the assignments give a proof.
    direct: Option<DirectSearch>,
    /// Whether the goal leaves most cells free, so that one assignment asks for far too much.
    is_mostly_free: bool,
    steps: AtomicUsize,
}

/// A search on the variant itself, in which equal tiles are not told apart.
enum DirectSearch {
    Tables(Box<TableSearch>),
    /// Set up in its first step, as that takes milliseconds on the largest boards.
    Tableless(Metric, Mutex<Option<Box<TablelessSearch>>>),
}

impl VariantSearch {
    /// The variant must be solvable, and `lower_bound` must be true of it.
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
        let worked = match turn < self.steps_for_assignments() {
            true => self.step_assignments() || self.step_direct(),
            false => self.step_direct() || self.step_assignments(),
        };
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

    /// Returns whether there was work to do.
    fn step_assignments(&self) -> bool {
        let Some(assignments) = &self.assignments else { return false };
        assignments.step(&self.variant, &self.best) == Step::Working
    }

    /// Returns whether there was work to do.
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
        self.variant.until_solved(moves).map(|moves| self.best.offer(moves.to_vec())).is_some()
    }

    pub fn solution(&self) -> Solution {
        self.best.solution()
    }
}
