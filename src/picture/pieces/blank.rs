//! Scores how much each cell looks like the hole (the blank), without knowing the finished picture.

use super::ranking::median;
use crate::picture::raster::{Colour, mean, squared_distance, variance};

/// Added to each variance, so that a hole that shows the tray's grain still counts as plain.
const GRAIN: f32 = 12.0;

/// The range of the squared distance from a cell's mean colour to the nearest colour in any other
/// cell. Less than the first value is noise, and the distance is capped at the second.
const STRANGE: [f32; 2] = [4.0, 400.0];

/// The weight of that colour distance in a cell's cost, relative to the cell's variance.
const STRANGENESS: f32 = 0.6;

/// The extra cost of treating a cell as a hole with an icon in it. A piece that shows one small
/// object on a plain background looks the same, so a plain hole must score better.
const ICON: f32 = 1.5;

/// A hole with an icon is considered only if the median variance of the pieces' rims exceeds this.
/// On a board of letters every rim is plain, so a plain rim says nothing.
const BUSY_RIM: f32 = 100.0;

/// Returns the cost of taking each cell for the blank, on a logarithmic scale. The cost is low if
/// the cell is plain and no other cell has its colour. A plain piece, such as sky, usually shares
/// its colour with other pieces. A hole with an icon in its middle is judged by its rim.
pub fn blank_costs(patches: &[Vec<Colour>], rims: &[Vec<Colour>]) -> Vec<f32> {
    let cost = |cell: usize, colours: &[Colour]| {
        let own = mean(colours.iter().copied());
        let others = patches.iter().enumerate().filter(|&(other, _)| other != cell);
        let distances = others.flat_map(|(_, patch)| patch).map(|&c| squared_distance(own, c));
        let nearest = distances.fold(STRANGE[1], f32::min);
        (variance(colours) + GRAIN).ln() - STRANGENESS * (nearest / STRANGE[0]).ln_1p()
    };
    let may_hold_icon = median(rims.iter().map(|rim| variance(rim))) > BUSY_RIM;
    let mut costs = Vec::new();
    for (cell, (patch, rim)) in patches.iter().zip(rims).enumerate() {
        let with_icon = if may_hold_icon { cost(cell, rim) + ICON } else { f32::MAX };
        costs.push(cost(cell, patch).min(with_icon));
    }
    costs
}
