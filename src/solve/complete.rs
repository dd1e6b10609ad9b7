//! Complete tables, which hold the distance of every board of up to 10 cells.
//!
//! A [`Solver`](crate::Solver) uses them too. This module is for looking into one, and for programs
//! that need no larger boards and want none of the searches' code.

use std::sync::Arc;

use super::strategy::MAX_COMPLETE_CELLS;
use super::{Prover, Solution, Strategy};
use crate::puzzle::{Board, Canonical, Layout, Metric, Move, Puzzle, Run, Size, Symmetry};
use crate::table::TableCache;
use crate::table::coloured::{Colouring, Layers};
use crate::table::pattern::{Pattern, Table};

/// A board has more cells than a complete table can hold, or has labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[error(
    "{size} has {} cells, and a complete table holds at most {most}{}",
    size.cells(),
    if size.cells() > *most { "" } else { ", but no identical tiles, walls or free cells" }
)]
pub struct TooLargeForTable {
    size: Size,
    most: usize,
}

/// How many boards lie at each distance from a goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DepthCounts {
    /// How many boards lie 0, 1, 2, … moves from the goal.
    pub counts: Vec<u64>,
    /// The size of the table.
    pub bytes: usize,
}

impl DepthCounts {
    /// Builds the goal's table afresh, and counts the boards in each of its layers.
    pub fn new(goal: &Board, metric: Metric) -> Result<DepthCounts, TooLargeForTable> {
        let pattern = pattern_for(goal)?;
        if metric == Metric::Single {
            let mut build = pattern.build();
            let counts = build.count_layers();
            return Ok(DepthCounts { counts, bytes: build.finish().space().table_bytes() });
        }
        let (mut layers, mut counts) = (Layers::new(goal), Vec::new());
        while let count @ 1.. = layers.count() {
            counts.push(count as u64);
            layers.advance();
        }
        Ok(DepthCounts { counts, bytes: layers.table_bytes() })
    }
}

/// What a complete table says of one board.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct TableEntry {
    /// The length of its shortest solutions.
    pub distance: usize,
    /// The place of its bit in the table, which may change between releases.
    pub rank: usize,
    /// How many shortest solutions it has.
    pub solutions: usize,
}

/// Builds each table when it is first needed, and keeps it.
pub struct CompleteTables(TableCache);

impl Default for CompleteTables {
    fn default() -> CompleteTables {
        CompleteTables(TableCache::new(0))
    }
}

impl CompleteTables {
    /// The same shortest solution that a [`Solver`](crate::Solver) gives.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, TooLargeForTable> {
        if puzzle.metric() == Metric::Single {
            return self.solve_in_single_moves(puzzle);
        }
        require_table(puzzle)?;
        let canonical = Canonical::new(&Layout::new(puzzle.start(), puzzle.goal()));
        let moves = canonical.original_moves(&walk_by_runs(&canonical.layout, &self.0));
        Ok(Solution::shortest(moves, Metric::Multi))
    }

    /// Finds the fewest single moves, whatever the puzzle's metric. The page's first download calls
    /// this, which leaves the code for tables of taps out of it.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    fn solve_in_single_moves(&self, puzzle: &Puzzle) -> Result<Solution, TooLargeForTable> {
        require_table(puzzle)?;
        let moves = walk(&Layout::new(puzzle.start(), puzzle.goal()), &self.0);
        Ok(Solution::shortest(moves, Metric::Single))
    }

    /// The shortest solution that the classic program for HDU 1043 and POJ 1077 prints.
    #[cfg(any(feature = "cli", feature = "unstable"))]
    #[doc(hidden)]
    pub fn classic_solution(&self, puzzle: &Puzzle) -> Result<Vec<Move>, TooLargeForTable> {
        require_table(puzzle)?;
        // That program searches from the goal, and tries the blank right, left, down, up. Its path
        // is the first in that order, so a greedy walk finds it on a table rooted at the start.
        let order = [Move::Left, Move::Right, Move::Up, Move::Down];
        let backwards = Layout::new(puzzle.goal(), puzzle.start());
        let mut moves = table_for(puzzle.start(), &self.0)?.walk(&backwards, order);
        Move::reverse(&mut moves);
        Ok(moves)
    }

    /// Looks up the puzzle's start in its goal's table of single moves.
    pub fn entry(&self, puzzle: &Puzzle) -> Result<TableEntry, TooLargeForTable> {
        require_table(puzzle)?;
        let table = table_for(puzzle.goal(), &self.0)?;
        let cursor = table.cursor(&Layout::new(puzzle.start(), puzzle.goal()));
        let distance = table.distance(cursor);
        Ok(TableEntry { distance, rank: table.rank(cursor), solutions: table.count_walks(cursor) })
    }
}

fn require_table(puzzle: &Puzzle) -> Result<(), TooLargeForTable> {
    pattern_for(puzzle.start()).and(pattern_for(puzzle.goal())).map(drop)
}

fn pattern_for(goal: &Board) -> Result<Pattern, TooLargeForTable> {
    let size = goal.size();
    match Strategy::for_size(size).prover {
        Prover::CompleteTable if !goal.is_labelled() => Ok(Pattern::complete(size, goal.blank())),
        _ => Err(TooLargeForTable { size, most: MAX_COMPLETE_CELLS }),
    }
}

fn table_for(goal: &Board, cache: &TableCache) -> Result<Arc<Table>, TooLargeForTable> {
    Ok(cache.small(pattern_for(goal)?))
}

/// Finds the fewest single moves. The layout must be small enough for a complete table.
pub(super) fn walk(layout: &Layout, cache: &TableCache) -> Vec<Move> {
    let canonical = Canonical::new(layout);
    canonical.original_moves(&walk_canonical(&canonical.layout, cache))
}

pub(super) fn walk_canonical(layout: &Layout, cache: &TableCache) -> Vec<Move> {
    cache.small(Pattern::complete(layout.size, layout.blank_home())).walk(layout, Move::ALL)
}

/// Finds the fewest runs. The last is horizontal on the board, or else on its transpose.
pub(super) fn walk_by_runs(layout: &Layout, cache: &TableCache) -> Vec<Move> {
    let way = |turn: Symmetry| {
        let layout = layout.turned(turn);
        let table = cache.small(Colouring::complete(layout.size, layout.blank_home()));
        let undo = |run: Run| Run { direction: turn.undo(run.direction), ..run };
        table.walk(&layout).into_iter().map(undo).collect()
    };
    let ways = [Symmetry::IDENTITY, Symmetry::TRANSPOSE].map(way);
    Run::spelled_out(ways.into_iter().min_by_key(Vec::len).unwrap_or_default())
}
