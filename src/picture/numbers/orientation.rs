//! The rotations and mirrorings that a board can have in a picture.

use std::f32::consts::FRAC_PI_4;

use super::blobs::Blob;
use super::pose::Pose;
use crate::picture::geometry::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// The board's turn clockwise, in steps of 45 degrees.
    pub eighths: u8,
    pub is_mirrored: bool,
}

impl Orientation {
    pub const UPRIGHT: Orientation = Orientation { eighths: 0, is_mirrored: false };

    /// Returns the pose of a number that fills this blob, or `None` if the blob is too small or too
    /// wide to be a number.
    pub fn pose_in(self, blob: &Blob) -> Option<Pose> {
        const LEAST_HEIGHT: f32 = 5.0;
        const WIDEST: f32 = 2.3;
        let (sin, cos) = (f32::from(self.eighths) * FRAC_PI_4).sin_cos();
        let right = Vector::new(cos, sin);
        let outline = if self.eighths.is_multiple_of(2) { blob.upright } else { blob.diagonal };
        let is_sideways = self.eighths % 4 >= 2;
        let (width, height) = if is_sideways {
            (outline.height, outline.width)
        } else {
            (outline.width, outline.height)
        };
        (height >= LEAST_HEIGHT && width <= WIDEST * height).then(|| Pose {
            centre: outline.centre,
            right: right * if self.is_mirrored { -height } else { height },
            down: right.turned_clockwise() * height,
        })
    }
}
