//! Chooses the pattern databases for a shape: which classes each one follows, and what it counts.

use std::cmp::Reverse;

use super::graph::{BLANK, Graph, each};
use super::subsets;
use crate::puzzle::{Axis, Metric};

/// The most classes that one table follows.
pub const MOST_MEMBERS: usize = 8;

/// Which moves a table counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    /// Only the moves of its own tiles. The tables of one *split*, a division of the classes into
    /// disjoint groups, are then additive: their sum is admissible.
    Own { split: usize },
    /// All moves. These tables cannot be added, but their maximum is admissible.
    All,
}

/// The layout of one pattern database. It has a row for each placement of its classes, and each row
/// has a byte for each cell of the blank.
///
/// Each class is ranked on its own, and the row is the sum of `rank * stride`. That wastes the rows
/// in which two classes share a cell, but a move then updates the index with one multiplication.
pub struct Pattern {
    pub members: Vec<Member>,
    pub counted: Counted,
    pub rows: usize,
    /// Where it begins among the bytes of all the plan's tables.
    pub offset: usize,
}

/// One class that a table follows.
#[derive(Clone, Copy)]
pub struct Member {
    pub class: usize,
    /// The number of ways to place the class's tiles.
    pub ranks: usize,
    /// The rows from one rank to the next.
    pub stride: usize,
}

/// How large a plan may be.
#[derive(Clone, Copy, PartialEq)]
pub struct Allowance {
    pub table_bytes: usize,
    /// How many ways, one or two, the classes are split into tables.
    pub splits: usize,
}

/// A set of tables. A class that is too numerous for any table is in none.
pub struct Plan {
    pub patterns: Vec<Pattern>,
    pub bytes: usize,
}

impl Plan {
    /// Chooses the largest tables that the allowance permits.
    pub fn new(graph: &Graph, metric: Metric, allowance: Allowance) -> Plan {
        let axes = Axis::BOTH.into_iter().take(allowance.splits);
        let mut splits: Vec<_> = axes.map(|axis| split(graph, axis, allowance)).collect();
        splits.dedup();
        // Add tables that count all moves where additive tables are weak: in the multi-tile metric,
        // and when tiles have no home or several.
        let counts_all = metric == Metric::Multi
            || graph.free_cells() != 0
            || graph.classes().any(|class| graph.count(class) > 1);
        // Skip additive tables if at least three quarters of the goal's cells are `?`, because
        // nearly all moves are then of tiles that those tables do not count.
        let adds_up = 4 * (graph.free_cells().count_ones() as usize) < 3 * graph.cells;
        let mut plan = Plan { patterns: Vec::new(), bytes: 0 };
        if adds_up {
            for (split, groups) in splits.iter().enumerate() {
                groups.iter().for_each(|group| plan.add(graph, group, Counted::Own { split }));
            }
        }
        if counts_all {
            // These tables may overlap, so each is made as large as it can be.
            let mut groups = splits.concat();
            for group in &mut groups {
                let mut others = graph.classes().filter(|class| !group.contains(class)).collect();
                fill(graph, group, &mut others, allowance);
            }
            groups.sort_unstable();
            groups.dedup();
            groups.iter().for_each(|group| plan.add(graph, group, Counted::All));
        }
        plan
    }

    /// Appends a table that follows these classes.
    fn add(&mut self, graph: &Graph, classes: &[usize], counted: Counted) {
        let (mut members, mut rows) = (Vec::new(), 1);
        for &class in classes {
            let ranks = subsets::count(graph.cells, graph.count(class)) as usize;
            members.push(Member { class, ranks, stride: rows });
            rows *= ranks;
        }
        self.patterns.push(Pattern { members, counted, rows, offset: self.bytes });
        self.bytes += rows * graph.cells;
    }

    pub fn most_rows(&self) -> usize {
        self.patterns.iter().map(|pattern| pattern.rows).max().unwrap_or(0)
    }
}

/// Returns the cost of one move of the metric in the additive tables.
///
/// The tiles of a run share the cost of their tap, rounded down. 12 divides exactly by run lengths
/// 1 to 4, and a unit of at least the longest run leaves each tile a cost of at least 1.
pub fn unit(graph: &Graph, metric: Metric) -> usize {
    if metric == Metric::Single { 1 } else { graph.longest_run.max(12) }
}

/// Splits the classes into groups whose homes are close together, since such tiles get in each
/// other's way. It starts with the row (or column) farthest from the blank's home.
fn split(graph: &Graph, axis: Axis, allowance: Allowance) -> Vec<Vec<usize>> {
    let ranks = |class| subsets::count(graph.cells, graph.count(class));
    let most_rows = (allowance.table_bytes / graph.cells) as u64;
    let place = |class: usize| graph.row_and_column(each(graph.homes[class]).last().unwrap_or(0));
    let (blank_row, blank_column) = place(BLANK.into());
    let mut left: Vec<usize> = graph.classes().filter(|&class| ranks(class) <= most_rows).collect();
    left.sort_by_key(|&class| {
        let (row, column) = place(class);
        let (rows, columns) = (row.abs_diff(blank_row), column.abs_diff(blank_column));
        Reverse(if axis == Axis::Horizontal { (rows, columns) } else { (columns, rows) })
    });

    let mut groups = Vec::new();
    while !left.is_empty() {
        let mut group = Vec::new();
        fill(graph, &mut group, &mut left, allowance);
        groups.push(group);
    }
    groups.sort_unstable();
    groups
}

/// Moves classes from `others` into `group`, nearest homes first, while the group's table stays
/// within the allowance.
fn fill(graph: &Graph, group: &mut Vec<usize>, others: &mut Vec<usize>, allowance: Allowance) {
    let ranks = |class| subsets::count(graph.cells, graph.count(class));
    while group.len() < MOST_MEMBERS {
        let rows: u64 = group.iter().map(|&class| ranks(class)).product();
        let most_ranks = (allowance.table_bytes / graph.cells) as u64 / rows;
        let spread = |class| -> u32 {
            group.iter().map(|&member| graph.distance_between_homes(member, class)).sum()
        };
        let fitting = (0..others.len()).filter(|&at| ranks(others[at]) <= most_ranks);
        let Some(nearest) = fitting.min_by_key(|&at| spread(others[at])) else { break };
        group.push(others.remove(nearest));
    }
    group.sort_unstable();
}
