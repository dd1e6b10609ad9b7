//! Where a board lies in a picture, and the errors of reading one.

use super::geometry::{Point, Vector};
use super::shapes::Rectangle;
use crate::puzzle::{Cell, Size};

/// The most rows or columns that are read. Beyond this, the pieces in a photograph are too small to
/// tell apart.
pub const MOST_PIECES_A_SIDE: usize = 10;

/// Why a picture cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PictureError {
    #[error("a picture is read only up to {most} pieces a side")]
    TooManyPieces { most: usize },
    #[error("the corners must go round the board, clockwise from the top left")]
    BadCorners,
    #[error("no board was found in the picture")]
    NoBoard,
    #[error("the board is cut off by the edge of the picture")]
    CutOff,
    #[error("the picture has {megapixels} megapixels, and the limit is {most} megapixels")]
    TooManyPixels { megapixels: u32, most: u32 },
}

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    corners: [Point; 4],
    size: Size,
}

#[cfg(feature = "unstable")]
impl serde::Serialize for Placement {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut placement = serializer.serialize_struct("Placement", 3)?;
        placement.serialize_field("corners", self.corners.as_flattened())?;
        placement.serialize_field("width", &self.size.width())?;
        placement.serialize_field("height", &self.size.height())?;
        placement.end()
    }
}

/// Fails if a board has too many rows or columns to be read from a picture.
pub fn check_size(size: Size) -> Result<(), PictureError> {
    if size.width().max(size.height()) > MOST_PIECES_A_SIDE {
        return Err(PictureError::TooManyPieces { most: MOST_PIECES_A_SIDE });
    }
    Ok(())
}

/// The cross product of the vectors from `origin` to `a` and to `b`. It is positive if `b` is
/// clockwise of `a`.
fn cross(origin: Point, a: Point, b: Point) -> f32 {
    let [origin, a, b] = [origin, a, b].map(Vector::from);
    (a - origin).cross(b - origin)
}

impl Placement {
    /// Makes a placement from a board's corners, given clockwise from the top left. Fails if they
    /// do not form a convex shape in that order, or if the board is too large to read.
    pub fn new(corners: [Point; 4], size: Size) -> Result<Placement, PictureError> {
        let placement = Placement::possibly_mirrored(corners, size)?;
        if placement.is_mirrored() { Err(PictureError::BadCorners) } else { Ok(placement) }
    }

    /// Like [`new`](Self::new), but the corners may also go anticlockwise, as a mirror shows them.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn possibly_mirrored(
        corners: [Point; 4],
        size: Size,
    ) -> Result<Placement, PictureError> {
        check_size(size)?;
        let placement = Placement { corners, size };
        let turn = |n: usize| cross(corners[n], corners[(n + 1) % 4], corners[(n + 3) % 4]);
        let is_convex = (0..4).all(|n| (1.0..1e9).contains(&(placement.sense() * turn(n))));
        is_convex.then_some(placement).ok_or(PictureError::BadCorners)
    }

    /// Whether the picture shows the board mirrored, so that its corners go anticlockwise.
    pub fn is_mirrored(&self) -> bool {
        self.sense() < 0.0
    }

    /// Returns 1 if the corners go clockwise, and -1 if not.
    fn sense(&self) -> f32 {
        cross(self.corners[0], self.corners[1], self.corners[3]).signum()
    }

    pub(super) fn upright(Rectangle { x, y }: Rectangle, size: Size) -> Placement {
        let (left, right, top, bottom) = (x.start, x.end, y.start, y.end);
        Placement { corners: [[left, top], [right, top], [right, bottom], [left, bottom]], size }
    }

    /// The corners, from the board's top left to its top right and onwards.
    pub fn corners(&self) -> [Point; 4] {
        self.corners
    }

    /// The board's size, in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a point of the picture lies on the board.
    pub(super) fn contains(&self, point: Point) -> bool {
        (0..4)
            .all(|n| self.sense() * cross(self.corners[n], self.corners[(n + 1) % 4], point) >= 0.0)
    }

    /// The centre of a cell, in coordinates that run from 0 to 1 across the board.
    pub(super) fn centre_of(&self, cell: Cell) -> Point {
        let (row, column) = self.size.row_and_column(cell);
        [(column, self.size.width()), (row, self.size.height())]
            .map(|(n, of)| (n as f32 + 0.5) / of as f32)
    }

    /// The lengths of the board's top edge and left edge, in pixels.
    pub(super) fn lengths(&self) -> [f32; 2] {
        let first = self.corners[0];
        [1, 3].map(|n| (self.corners[n][0] - first[0]).hypot(self.corners[n][1] - first[1]))
    }

    /// Returns the perspective transform (homography) from board coordinates to pixels. `[0, 0]`
    /// maps to the board's top left corner, and `[1, 1]` to its bottom right.
    #[cfg_attr(feature = "unstable", visibility::make(pub))]
    pub(crate) fn projection(&self) -> impl Fn(Point) -> Point + use<> {
        let [a, b, c, d] = self.corners;
        // With these weights, the other three corners add up to the fourth.
        let (across, down) = (cross(a, c, d) / cross(b, c, d), cross(a, b, c) / cross(b, c, d));
        move |[u, v]| {
            let weights = [1.0 - u - v, u * across, v * down];
            let total: f32 = weights.iter().sum();
            [0, 1].map(|n| (weights[0] * a[n] + weights[1] * b[n] + weights[2] * d[n]) / total)
        }
    }
}
