//! The reasons why a variant's goal can be out of reach, with the message that the user sees for
//! each. `reach.rs` finds them.

use std::fmt;

use crate::puzzle::{Cell, Label, Size};

/// Why a variant's goal cannot be reached.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Obstacle {
    #[error("walls keep the blank from where the goal needs it")]
    BlankCutOff,
    #[error("the goal needs “{label}” at {place}, but walls cut that cell off from the blank")]
    CellCutOff { label: Label, place: Place },
    #[error(
        "the goal needs “{label}” at {place}, but to end there it would have to pass another tile \
         where the way is only one cell wide"
    )]
    NarrowPassage { label: Label, place: Place },
    #[error(
        "the tiles on the ring through {place} can only circle around it, and the goal has them \
         in another order"
    )]
    RingOrder { place: Place },
    #[error("two tiles would have to trade places, which sliding can never do")]
    Parity,
    /// Like `Parity`, where the board has other parts whose tiles make no difference.
    #[error(
        "two tiles in the part of the board around {place} would have to trade places, which \
         sliding can never do"
    )]
    RoomParity { place: Place },
    /// The blank may end on several cells, and each has an obstacle. `there` is the obstacle for
    /// `place`, the nearest of those cells.
    #[error("the goal is out of reach wherever the blank ends; with the blank at {place}, {there}")]
    EveryEnding { place: Place, there: Box<Obstacle> },
}

/// A cell as a person names it, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
pub struct Place {
    row: usize,
    column: usize,
}

impl Place {
    pub fn new(size: Size, cell: Cell) -> Place {
        let (row, column) = size.row_and_column(cell);
        Place { row: row + 1, column: column + 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}
