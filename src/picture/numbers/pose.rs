//! The position, size and orientation of a number or a cell in a picture.

use crate::picture::geometry::Vector;

/// A small coordinate system in the picture. For a number, the axes are as long as a digit is
/// high. For a cell, they are as long as its sides. In a mirrored picture, `right` points left.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub centre: Vector,
    /// The direction in which the number is read, from its first digit to its last.
    pub right: Vector,
    pub down: Vector,
}

impl Pose {
    pub fn height(&self) -> f32 {
        self.down.length()
    }

    /// Converts an offset from the centre, in units of the axes, to a place in the picture.
    pub fn point(&self, offset: Vector) -> Vector {
        self.centre + self.right * offset.x + self.down * offset.y
    }

    /// The inverse of [`Pose::point`].
    pub fn offset(&self, point: Vector) -> Vector {
        let step = point - self.centre;
        Vector::new(step.cross(self.down), self.right.cross(step)) / self.right.cross(self.down)
    }

    /// For a cell: the pose of its number, whose digits take this share of the cell's height.
    /// Cells may be oblong, so the cell's width is not used.
    pub fn of_digits(&self, share: f32) -> Pose {
        let height = share * self.height();
        Pose { right: self.right.with_length(height), down: self.down.with_length(height), ..*self }
    }

    /// Returns the pose shifted by `offset`, in units of its axes, and then scaled about its
    /// centre.
    pub fn moved(&self, offset: Vector, scale: f32) -> Pose {
        Pose { centre: self.point(offset), right: self.right * scale, down: self.down * scale }
    }
}

#[cfg(test)]
mod tests {
    use super::{Pose, Vector};

    #[test]
    fn an_offset_survives_the_round_trip_in_a_sheared_mirror() {
        let (right, down) = (Vector::new(-4.0, 1.0), Vector::new(0.5, 3.0));
        let pose = Pose { centre: Vector::new(10.0, 20.0), right, down };
        let offset = Vector::new(1.5, -2.0);
        assert_eq!(pose.point(offset), Vector::new(3.0, 15.5));
        assert!((pose.offset(pose.point(offset)) - offset).length() < 1e-5);
    }
}
