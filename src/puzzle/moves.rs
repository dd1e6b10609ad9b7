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
    pub(crate) const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// The move that undoes this one, which is also the way the blank goes.
    pub fn opposite(self) -> Move {
        Self::ALL[self as usize ^ 1]
    }

    /// Turns moves into those that undo them.
    pub(crate) fn reverse(moves: &mut [Move]) {
        moves.reverse();
        moves.iter_mut().for_each(|slide| *slide = slide.opposite());
    }

    /// Appends this move to a list. If it undoes the list's last move, it removes that one instead.
    pub(crate) fn add_to(self, moves: &mut Vec<Move>) {
        if moves.last() == Some(&self.opposite()) {
            moves.pop();
        } else {
            moves.push(self);
        }
    }

    /// The moves that take back `made` and then follow `route`, both from one board. A move and
    /// its opposite cancel, so the two join where they parted.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn rejoin(made: &[Move], route: &[Move]) -> Vec<Move> {
        let mut way: Vec<Move> = Vec::new();
        for slide in made.iter().rev().map(|slide| slide.opposite()).chain(route.iter().copied()) {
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

    /// The axis of a run that lies this many runs earlier or later, as runs alternate.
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
    /// Its place in the list of moves, from 1.
    pub number: usize,
    /// The way that a tile was to slide.
    pub direction: Move,
}
