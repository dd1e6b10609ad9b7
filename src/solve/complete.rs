//! Complete tables, which hold the distance to the goal of every board of up to 10 cells.
//!
//! A [`Solver`](crate::Solver) uses such tables by itself. Use this module to inspect a table, or
//! to solve small boards without linking the code of the searches.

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
/// The error for a board that has more than 10 cells or has labels, and so has no complete table.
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
    /// The size of the table in bytes, not counting the index that tables of one shape share.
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
    /// The length of the board's shortest solutions.
    pub distance: usize,
    /// The index of the board's bit in the table. It may change between releases.
    pub rank: usize,
    /// How many shortest solutions the board has.
    pub solutions: usize,
}

/// A cache of complete tables, each of which is built when it is first needed.
pub struct CompleteTables(TableCache);

impl Default for CompleteTables {
    fn default() -> CompleteTables {
        CompleteTables(TableCache::new(0))
    }
}

impl CompleteTables {
    /// Returns a shortest solution in the puzzle's metric: the same solution that a
    /// [`Solver`](crate::Solver) returns.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, TooLargeForTable> {
        if puzzle.metric() == Metric::Single {
            return self.solve_in_single_moves(puzzle);
        }
        require_table(puzzle)?;
        let canonical = Canonical::new(&Layout::new(puzzle.start(), puzzle.goal()));
        let moves = canonical.original_moves(&walk_by_runs(&canonical.layout, &self.0));
        Ok(Solution::shortest(moves, Metric::Multi))
    }

    /// Finds the fewest single moves, whatever the puzzle's metric. The wasm module that the page
    /// loads first calls this instead of [`Self::solve`], so that it need not include the code for
    /// taps.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    fn solve_in_single_moves(&self, puzzle: &Puzzle) -> Result<Solution, TooLargeForTable> {
        require_table(puzzle)?;
        let moves = walk(&Layout::new(puzzle.start(), puzzle.goal()), &self.0);
        Ok(Solution::shortest(moves, Metric::Single))
    }

    /// Returns the shortest solution that the classic program for the online judge problems HDU
    /// 1043 and POJ 1077 prints.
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

/// Checks that the puzzle is small enough for a complete table, and has no labels.
fn require_table(puzzle: &Puzzle) -> Result<(), TooLargeForTable> {
    pattern_for(puzzle.start())?;
    pattern_for(puzzle.goal())?;
    Ok(())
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

/// The same as [`walk`], for a layout that is already in its [`Canonical`] orientation.
pub(super) fn walk_canonical(layout: &Layout, cache: &TableCache) -> Vec<Move> {
    cache.small(Pattern::complete(layout.size, layout.blank_home())).walk(layout, Move::ALL)
}

/// Finds a solution with the fewest runs, and returns it as single moves.
///
/// A table of taps gives only solutions whose last run is horizontal. So this also solves the
/// transposed board, and takes the shorter of the two solutions.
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
