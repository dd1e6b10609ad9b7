//! Linear least squares with a few unknowns, for fitting lattices, corners and lighting.

use std::array;

/// The normal equations of a linear fit in `N` unknowns. They are solved here, since a linear
/// algebra crate would take more of the reader's download than all its other code.
pub struct LeastSquares<const N: usize>([([f64; N], f64); N]);

impl<const N: usize> LeastSquares<N> {
    /// Starts a fit with no equations. `stiffness` is each unknown's ridge penalty, which pulls the
    /// unknown towards zero and must be positive.
    pub fn new(stiffness: [f64; N]) -> Self {
        let row = |row| array::from_fn(|column| if row == column { stiffness[row] } else { 0.0 });
        LeastSquares(array::from_fn(|n| (row(n), 0.0)))
    }

    /// Adds the equation `terms[0] * x[0] + terms[1] * x[1] + ... = wanted` in the unknowns `x`.
    pub fn add(&mut self, terms: [f64; N], wanted: f64) {
        for ((factors, sum), term) in self.0.iter_mut().zip(terms) {
            *factors = array::from_fn(|n| factors[n] + term * terms[n]);
            *sum += term * wanted;
        }
    }

    /// Returns the unknowns, by Gauss-Jordan elimination. The matrix is positive definite, so no
    /// pivot is zero.
    pub fn solve(mut self) -> [f64; N] {
        for n in 0..N {
            let (factors, sum) = self.0[n];
            let pivot = (factors.map(|factor| factor / factors[n]), sum / factors[n]);
            self.0 = self.0.map(|(factors, sum)| {
                let left = array::from_fn(|column| factors[column] - factors[n] * pivot.0[column]);
                (left, sum - factors[n] * pivot.1)
            });
            self.0[n] = pivot;
        }
        self.0.map(|(_, sum)| sum)
    }
}
