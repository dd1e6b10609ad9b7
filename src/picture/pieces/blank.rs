//! Which cells look like a hole, whatever the pieces show.

use crate::picture::raster::{Colour, mean, squared_distance, variance};

/// A hole may show a tray's grain, so a variance below this is no plainer.
const GRAIN: f32 = 12.0;

/// Squared distances in colour below the first are noise, and above the second no stranger.
const STRANGE: [f32; 2] = [4.0, 400.0];

/// How much a strange colour counts, beside plainness.
const STRANGENESS: f32 = 0.6;

/// By cell, on a logarithmic scale: what it costs to take it for the blank. A hole is fairly plain,
/// and has a colour of its own, while that of a plain piece goes on in other pieces.
pub fn blank_costs(patches: &[Vec<Colour>]) -> Vec<f32> {
    let cost = |(cell, patch): (usize, &Vec<Colour>)| {
        let own = mean(patch.iter().copied());
        let others = patches.iter().enumerate().filter(|&(other, _)| other != cell);
        let distances = others.flat_map(|(_, patch)| patch).map(|&c| squared_distance(own, c));
        let nearest = distances.fold(STRANGE[1], f32::min);
        (variance(patch) + GRAIN).ln() - STRANGENESS * (nearest / STRANGE[0]).ln_1p()
    };
    patches.iter().enumerate().map(cost).collect()
}
