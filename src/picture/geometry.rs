//! Small types for places and sizes in a picture. The x axis points right, and the y axis down.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// An x and a y, in pixels from the picture's top left corner.
pub type Point = [f32; 2];

/// A place in a picture, or the step from one place to another. The public API uses [`Point`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

impl Vector {
    pub const fn new(x: f32, y: f32) -> Vector {
        Vector { x, y }
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Vector) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The signed area of the parallelogram of two vectors. It is positive if `other` points
    /// clockwise of `self`, as down does of right.
    pub fn cross(self, other: Vector) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The vector after a quarter turn clockwise: right becomes down.
    pub fn turned_clockwise(self) -> Vector {
        Vector::new(-self.y, self.x)
    }

    /// The vector of this length that points the same way.
    pub fn with_length(self, length: f32) -> Vector {
        self * (length / self.length())
    }
}

impl Add for Vector {
    type Output = Vector;

    fn add(self, other: Vector) -> Vector {
        Vector::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Vector;

    fn sub(self, other: Vector) -> Vector {
        Vector::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Vector;

    fn neg(self) -> Vector {
        Vector::new(-self.x, -self.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Vector;

    fn mul(self, factor: f32) -> Vector {
        Vector::new(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Vector {
    type Output = Vector;

    fn div(self, divisor: f32) -> Vector {
        Vector::new(self.x / divisor, self.y / divisor)
    }
}

impl From<Point> for Vector {
    fn from([x, y]: Point) -> Vector {
        Vector { x, y }
    }
}

impl From<Vector> for Point {
    fn from(Vector { x, y }: Vector) -> Point {
        [x, y]
    }
}

#[cfg(test)]
mod tests {
    use super::Vector;

    #[test]
    fn down_is_clockwise_of_right() {
        let right = Vector::new(2.0, 0.0);
        let down = right.turned_clockwise();
        assert_eq!(down, Vector::new(0.0, 2.0));
        assert_eq!((right.cross(down), down.cross(right), right.dot(down)), (4.0, -4.0, 0.0));
    }
}
