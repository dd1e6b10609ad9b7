use super::Point;

/// What a frame shows on one cell of a board that is being followed.
pub struct Observation {
    /// By tile: whether it may be the one here.
    pub fits: Vec<bool>,
    /// How far the tile lies from the cell's middle, in cells, if that can be told.
    pub offset: Option<Point>,
}
