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
    /// A whole run of tiles sliding by one cell, as one tap or push makes them. Also called a tap.
    Multi,
}

/// One move of a [`Metric`]: tiles in a line, which slide towards the blank together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Run {
    /// The way that the tiles slide.
    pub direction: Move,
    /// How many slide. It is 1 in the single-tile metric.
    pub tiles: usize,
}

impl Metric {
    /// Groups single moves into the moves of this metric.
    pub fn runs(self, moves: &[Move]) -> impl DoubleEndedIterator<Item = Run> {
        let runs = moves.chunk_by(move |a, b| self == Metric::Multi && a == b);
        runs.map(|run| Run { direction: run[0], tiles: run.len() })
    }

    /// How many moves of this metric some single moves make.
    pub fn length(self, moves: &[Move]) -> usize {
        self.runs(moves).count()
    }

    /// The least by which two solutions of one puzzle can differ in length. A single move takes the
    /// blank to the other colour of a chessboard, so there all lengths have one parity.
    pub(crate) fn least_difference(self) -> usize {
        if self == Metric::Single { 2 } else { 1 }
    }

    /// The most tiles that one move can slide.
    pub(crate) fn longest_run(self, size: Size) -> usize {
        if self == Metric::Single { 1 } else { size.width().max(size.height()) - 1 }
    }

    /// Every move that can be made with the blank on this cell.
    pub(crate) fn legal(self, size: Size, blank: Cell) -> impl Iterator<Item = Run> {
        let longest = self.longest_run(size);
        Move::ALL.into_iter().flat_map(move |direction| {
            let line = iter::successors(Some(blank), move |&cell| size.source(cell, direction));
            (1..line.count()).take(longest).map(move |tiles| Run { direction, tiles })
        })
    }

    /// Whether a move this way can follow one that way in a shortest solution.
    #[inline]
    pub(crate) fn may_follow(self, last: Move, next: Move) -> bool {
        match self {
            Metric::Single => next != last.opposite(),
            Metric::Multi => next.axis() != last.axis(),
        }
    }
}

impl Run {
    /// The run that takes the blank from one cell to another of its row or column, if they are such.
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

    /// The single moves that it is made of.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        iter::repeat_n(self.direction, self.tiles)
    }

    /// The single moves that some runs are made of.
    pub(crate) fn spelled_out(runs: impl IntoIterator<Item = Run>) -> Vec<Move> {
        runs.into_iter().flat_map(Run::moves).collect()
    }

    pub(crate) fn opposite(self) -> Run {
        Run { direction: self.direction.opposite(), ..self }
    }
}
