//! Solves the assignment problem, which both readers use to match cells to tiles.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// The Hungarian method needs totally ordered costs, so they are counted in millionths.
const UNITS: f64 = 1e6;

/// Assigns a different column to each row of a square matrix, at the least total cost. Returns the
/// column of each row.
pub fn cheapest_assignment(costs: &[Vec<f32>]) -> Vec<usize> {
    let cost = |(row, column): (usize, usize)| (f64::from(costs[row][column]) * UNITS) as i64;
    kuhn_munkres_min(&Matrix::from_fn(costs.len(), costs.len(), cost)).1
}
