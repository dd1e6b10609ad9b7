//! The search for a puzzle with identical tiles, walls or a partial goal.
//! `docs/variants.md` explains the methods.

mod assignments;
mod first;
mod tables;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use assignments::{Assignments, layout_of};
use tables::TableSearch;

use super::incumbent::Incumbent;
use super::ordinary::OrdinarySearch;
use super::proof::TierPolicy;
use super::{Solution, Step};
use crate::puzzle::{Metric, Move, Variant};

pub struct VariantSearch {
    variant: Variant,
    best: Incumbent,
    /// None for a board with walls.
    assignments: Option<Assignments>,
    /// None where the assignments give a proof, or the board is too large for tables.
    tables: Option<TableSearch>,
    /// Flips at each step, so that the two methods take turns.
    is_tables_turn: AtomicBool,
}

impl VariantSearch {
    /// The variant must be solvable, and `lower_bound` must be true of it.
    pub fn new(
        variant: Variant,
        metric: Metric,
        lower_bound: usize,
        tiers: &Arc<TierPolicy>,
    ) -> VariantSearch {
        let target = variant.target().expect("a puzzle can be solved");
        let (moves, assignments) = if variant.has_walls() {
            (first::answer(&variant, &target), None)
        } else {
            let layout = layout_of(&variant, &target);
            let first = OrdinarySearch::new(&layout, metric, 0, tiers).solution();
            (first.moves().to_vec(), Some(Assignments::new(&variant, layout, metric, tiers)))
        };
        let moves = variant.until_solved(&moves).expect("the target meets the goal").to_vec();
        let lower_bound = lower_bound.max(variant.least_length(metric));
        let is_reduced = assignments.as_ref().is_some_and(Assignments::is_complete);
        VariantSearch {
            best: Incumbent::new(Solution::new(moves, metric, lower_bound)),
            tables: if is_reduced { None } else { TableSearch::new(&variant, metric, tiers) },
            assignments,
            variant,
            is_tables_turn: AtomicBool::new(false),
        }
    }

    pub fn step(&self) -> Step {
        if self.best.is_proven() {
            return Step::Finished;
        }
        let by_tables = || self.tables.as_ref().map(|tables| tables.step(&self.best));
        let by_assignments =
            || self.assignments.as_ref().map(|each| each.step(&self.variant, &self.best));
        let has_worked = |step: Option<Step>| step == Some(Step::Working);
        let worked = match self.is_tables_turn.fetch_not(Ordering::Relaxed) {
            true => has_worked(by_tables()) || has_worked(by_assignments()),
            false => has_worked(by_assignments()) || has_worked(by_tables()),
        };
        if worked { Step::Working } else { Step::Waiting }
    }

    /// Returns whether the moves solve the puzzle. If so, no later answer is longer.
    pub fn offer(&self, moves: &[Move]) -> bool {
        self.variant.until_solved(moves).map(|moves| self.best.offer(moves.to_vec())).is_some()
    }

    pub fn solution(&self) -> Solution {
        self.best.solution()
    }
}
