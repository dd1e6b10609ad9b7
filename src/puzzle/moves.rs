//! Single moves, their axes, and helpers for lists of moves. [`Metric`](super::Metric) groups
//! single moves into runs.

use std::fmt;

/// The direction in which a **tile** slides, by one cell. The blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Move {
    /// The tile below the blank slides up.
    Up,
    /// The tile above the blank slides down.
    Down,
    /// The tile right of the blank slides left.
    Left,
    /// The tile left of the blank slides right.
    Right,
}

impl Move {
    /// The moves in declaration order. Code relies on that order: `index ^ 1` is the opposite move,
    /// and `index ^ 2` is the move on the transposed board.
    pub(crate) const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// The move that undoes this one, which is also the way the blank goes.
    pub fn opposite(self) -> Move {
        Self::ALL[self as usize ^ 1]
    }

    /// Replaces a list of moves, in place, with the list that undoes it.
    pub(crate) fn reverse(moves: &mut [Move]) {
        moves.reverse();
        for slide in moves {
            *slide = slide.opposite();
        }
    }

    /// Appends this move to a list, or removes the list's last move if the two would cancel.
    pub(crate) fn add_to(self, moves: &mut Vec<Move>) {
        if moves.last() == Some(&self.opposite()) {
            moves.pop();
        } else {
            moves.push(self);
        }
    }

    /// Returns the moves that undo `made` and then follow `route`, where both lists start from the
    /// same board. Opposite moves cancel, so a common start is not undone and replayed.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn rejoin(made: &[Move], route: &[Move]) -> Vec<Move> {
        let mut way: Vec<Move> = Vec::new();
        for slide in made.iter().rev() {
            slide.opposite().add_to(&mut way);
        }
        for slide in route {
            slide.add_to(&mut way);
        }
        way
    }

    #[inline]
    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Move::Up | Move::Down)
    }

    #[inline]
    pub(crate) fn axis(self) -> Axis {
        if self.is_vertical() { Axis::Vertical } else { Axis::Horizontal }
    }
}

/// Whether a move is along a row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    #[default]
    Horizontal,
    Vertical,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Horizontal, Axis::Vertical];

    /// Returns the axis after switching `times` times: the other axis if `times` is odd. Runs
    /// alternate axes in a shortest solution, so this is the axis of the run `times` later or
    /// earlier.
    #[inline]
    pub fn turned(self, times: usize) -> Axis {
        Self::BOTH[(self as usize + times) % 2]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "down", "left", "right"][*self as usize])
    }
}

/// A move for which there is no tile, because the blank is at that edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[error("move {number} is impossible: no tile can slide {direction}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move's position in the list of moves, counting from 1.
    pub number: usize,
    /// The direction in which a tile was to slide.
    pub direction: Move,
}
