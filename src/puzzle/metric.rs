//! The two ways to count a solution's length: by single moves, or by runs of tiles.
//!
//! Solutions are always stored as single moves, and a [`Metric`] groups them into [`Run`]s. The
//! list "left, left, up" has length 3 in the single-tile metric, and 2 in the multi-tile metric.

use std::iter;

use super::{Cell, Move, Size};

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Metric {
    /// One tile sliding by one cell.
    #[default]
    Single,
    /// One or more tiles in a line sliding by one cell together, as one push moves them. Also
    /// called a tap.
    Multi,
}

/// One move of a [`Metric`]: tiles in a line, which slide towards the blank together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Run {
    /// The way that the tiles slide.
    pub direction: Move,
    /// How many tiles slide. It is always 1 in the single-tile metric.
    pub tiles: usize,
}

impl Metric {
    /// Groups single moves into the moves of this metric.
    pub fn runs(self, moves: &[Move]) -> impl DoubleEndedIterator<Item = Run> {
        let runs = moves.chunk_by(move |a, b| self == Metric::Multi && a == b);
        runs.map(|run| Run { direction: run[0], tiles: run.len() })
    }

    /// Returns the length of a list of single moves, counted in this metric.
    pub fn length(self, moves: &[Move]) -> usize {
        self.runs(moves).count()
    }

    /// The smallest gap between two different solution lengths of one puzzle. It is 2 for single
    /// moves: each takes the blank to the other colour of a chessboard, so all solutions have the
    /// same parity.
    pub(crate) fn least_difference(self) -> usize {
        if self == Metric::Single { 2 } else { 1 }
    }

    /// The most tiles that one move can slide.
    pub(crate) fn longest_run(self, size: Size) -> usize {
        if self == Metric::Single { 1 } else { size.width().max(size.height()) - 1 }
    }

    /// Iterates over every move of this metric that is legal with the blank on this cell.
    pub(crate) fn legal(self, size: Size, blank: Cell) -> impl Iterator<Item = Run> {
        let longest = self.longest_run(size);
        Move::ALL.into_iter().flat_map(move |direction| {
            let line = iter::successors(Some(blank), move |&cell| size.source(cell, direction));
            (1..line.count()).take(longest).map(move |tiles| Run { direction, tiles })
        })
    }

    /// Whether a move in direction `next` can follow one in direction `last` in a shortest
    /// solution. A single move never undoes the last, and two runs along one axis would merge or
    /// cancel.
    #[inline]
    pub(crate) fn may_follow(self, last: Move, next: Move) -> bool {
        match self {
            Metric::Single => next != last.opposite(),
            Metric::Multi => next.axis() != last.axis(),
        }
    }
}

impl Run {
    /// Returns the run that takes the blank to `cell`, or `None` unless `cell` is another cell of
    /// the blank's row or column.
    pub(crate) fn between(size: Size, blank: Cell, cell: Cell) -> Option<Run> {
        let (row, column) = size.row_and_column(cell);
        let (blank_row, blank_column) = size.row_and_column(blank);
        let direction = match (row == blank_row, column == blank_column) {
            (true, false) if column < blank_column => Move::Right,
            (true, false) => Move::Left,
            (false, true) if row < blank_row => Move::Down,
            (false, true) => Move::Up,
            _ => return None,
        };
        Some(Run { direction, tiles: size.steps_between(cell, blank) })
    }

    /// Expands the run into its single moves.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        iter::repeat_n(self.direction, self.tiles)
    }

    /// Expands a sequence of runs into single moves.
    pub(crate) fn spelled_out(runs: impl IntoIterator<Item = Run>) -> Vec<Move> {
        runs.into_iter().flat_map(Run::moves).collect()
    }

    /// Returns the run that undoes this run.
    pub(crate) fn opposite(self) -> Run {
        Run { direction: self.direction.opposite(), ..self }
    }
}
