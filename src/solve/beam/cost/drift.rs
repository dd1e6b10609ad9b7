//! The drift term, which keeps the blank from getting trapped on a large board.
//!
//! Suppose that most tiles in a region need to go right. Each step of the blank to the left slides
//! one of them right, and lowers the cost. But to leave again, the blank must pay all of that gain
//! back, over more moves than a beam can see past. So the beam would keep the blank on the left.
//!
//! To cancel this, each cell gets a height, or potential, whose slope fits those gains as closely
//! as possible. The height at the blank is added to the cost. Mere travel then gains little, while
//! the gain from a loop, which is what sorts tiles, is unchanged.

use std::f32::consts::PI;

use super::terms::{self, Displacement, Term};
use super::{COORDS_PER_ROW, Coord, Cost, Weights};
use crate::puzzle::Size;

impl Cost {
    /// Recomputes the drift of every cell from one board of the beam. The other boards of a layer
    /// are similar enough to share the result.
    pub fn cancel_drift(&mut self, grid: &[Coord]) {
        let cells = self.width * self.height;
        let (mut downwards, mut rightwards) = (vec![0.0; cells], vec![0.0; cells]);
        let (width, stride) = (self.width, self.stride());
        let places = (0..self.height).flat_map(|row| (0..width).map(move |column| (row, column)));
        for (cell, (row, column)) in places.clone().enumerate() {
            let tile = grid[(row + 1) * stride + column];
            let Some(&importance) = self.importance.get(usize::from(tile)) else { continue };
            let rows = i32::from(tile / COORDS_PER_ROW) - row as i32;
            let columns = i32::from(tile % COORDS_PER_ROW) - column as i32;
            let cost = |rows, columns| {
                let way = Displacement { rows, columns };
                self.weights.sum(&terms::of_tile(way)) + importance * terms::load(way)
            };
            // What a step of this tile down, or to the right, adds to the cost: a central
            // difference.
            downwards[cell] = (cost(rows - 1, columns) - cost(rows + 1, columns)) as f32 / 2.0;
            rightwards[cell] = (cost(rows, columns - 1) - cost(rows, columns + 1)) as f32 / 2.0;
        }
        let weight = self.weights.of(Term::Drift) as f32 / Weights::UNIT;
        for ((row, column), height) in places.zip(self.drift.potential(&downwards, &rightwards)) {
            self.places[(row + 1) * stride + column].drift = (weight * height) as i32;
        }
    }

    /// The amount of [`Term::Drift`] that a board has with its blank in each cell.
    pub fn drifts(&self) -> Vec<f32> {
        let weight = self.weights.of(Term::Drift) as f32;
        let amount = |cell| self.places[self.place(cell)].drift as f32 / weight;
        (0..self.width * self.height).map(amount).collect()
    }
}

/// Computes the potential by solving a Poisson equation with a cosine transform. Only the long
/// waves are kept: short waves come from single tiles, which the rest of the cost accounts for.
pub struct Drift {
    down: Vec<Wave>,
    across: Vec<Wave>,
}

/// A cosine along one axis, scaled to a length of 1.
struct Wave {
    heights: Vec<f32>,
    slopes: Vec<f32>,
    squared_frequency: f32,
}

/// Returns the longest cosine waves, about two fifths of all, on an axis of this many cells.
fn waves(cells: usize) -> Vec<Wave> {
    let wave = |number: usize| {
        let frequency = PI * number as f32 / cells as f32;
        let scale = (if number == 0 { 1.0 } else { 2.0 } / cells as f32).sqrt();
        let angles = (0..cells).map(|cell| frequency * (cell as f32 + 0.5));
        Wave {
            heights: angles.clone().map(|angle| scale * angle.cos()).collect(),
            slopes: angles.map(|angle| scale * frequency * (angle + PI / 2.0).cos()).collect(),
            squared_frequency: frequency * frequency,
        }
    };
    (0..=cells * 2 / 5).map(wave).collect()
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

impl Drift {
    pub fn new(size: Size) -> Drift {
        Drift { down: waves(size.height()), across: waves(size.width()) }
    }

    /// Returns the height of each cell, given the desired slopes there, downwards and to the right.
    fn potential(&self, downwards: &[f32], rightwards: &[f32]) -> Vec<f32> {
        let width = self.across[0].heights.len();
        let mut potential = vec![0.0; downwards.len()];
        for down in &self.down {
            let mut rows = [[0.0; Size::MAX_SIDE]; 3];
            let [of_downwards, of_rightwards, profile] =
                rows.each_mut().map(|row| &mut row[..width]);
            for (row, (&slope, &height)) in down.slopes.iter().zip(&down.heights).enumerate() {
                add_scaled(of_downwards, slope, &downwards[row * width..]);
                add_scaled(of_rightwards, height, &rightwards[row * width..]);
            }
            for across in &self.across {
                let squared = down.squared_frequency + across.squared_frequency;
                if squared > 0.0 {
                    let fit =
                        dot(of_downwards, &across.heights) + dot(of_rightwards, &across.slopes);
                    let damping = (1.0 + squared / 2.0).powi(2);
                    add_scaled(profile, fit / (squared * damping), &across.heights);
                }
            }
            for (row, &height) in potential.chunks_exact_mut(width).zip(&down.heights) {
                add_scaled(row, height, profile);
            }
        }
        potential
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_potential_follows_a_slope_and_ignores_a_whirl() {
        let size = Size::new(20, 30).unwrap();
        let field = |value: &dyn Fn(f32, f32) -> f32| -> Vec<f32> {
            let angle = |cell: usize, cells: f32| PI * (cell as f32 + 0.5) / cells;
            (0..600).map(|cell| value(angle(cell / 20, 30.0), angle(cell % 20, 20.0))).collect()
        };
        let (drift, none) = (Drift::new(size), vec![0.0; 600]);
        let hill = drift.potential(&field(&|row, _| -row.sin() * PI / 30.0), &none);
        assert!(hill.iter().zip(field(&|row, _| row.cos())).all(|(a, b)| (a - b).abs() < 0.02));
        let downwards = field(&|row, column| row.sin() * column.cos() / 20.0);
        let rightwards = field(&|row, column| -row.cos() * column.sin() / 30.0);
        assert!(drift.potential(&downwards, &rightwards).iter().all(|height| height.abs() < 1e-3));
    }
}
