//! What the number and piece readers report about each cell to the tracker of a live board.

use super::Point;

/// What a frame shows on one cell of a board that is being followed.
pub struct Observation {
    /// For each tile number, whether that tile may be on this cell.
    pub fits: Vec<bool>,
    /// How far the tile lies from the cell's middle, in cells, if that can be told.
    pub offset: Option<Point>,
}
