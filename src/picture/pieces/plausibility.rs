//! Tells a picture puzzle from other grids, where no finished picture bears it out.

use super::cut::Pieces;
use super::jigsaw::Jigsaw;
use super::ranking::median;
use crate::picture::raster::variance;
use crate::puzzle::Cell;

/// The clarity that a grid needs. Few cells line up by chance, so they need more.
const CLEAR: f32 = 0.5;
const CLEAR_IF_SMALL: f32 = 0.65;

/// A fainter grid will do if its pieces fit this well in a quite different order. Pieces whose
/// ground has the tray's colour show few seams. An uncut picture fits only in its own order.
const TELLING_FIT: f32 = 0.05;

/// A hole's blank cost must be `HOLE_LEAD` below the median cell's, and the variance of the hole or
/// of its rim must be below `BUSIEST_HOLE`.
const HOLE_LEAD: f32 = 1.5;
const BUSIEST_HOLE: f32 = 400.0;

/// The median variance of the pieces' rims must exceed `BUSY_RIM`, which rejects icons, keys and
/// numbers on a plain background. For a smooth picture `SMOOTH_RIM` is enough, if the pieces' fit
/// exceeds `SMOOTH_FIT`.
const BUSY_RIM: f32 = 100.0;
const SMOOTH_RIM: f32 = 2.0;
const SMOOTH_FIT: f32 = 0.01;

pub fn is_hole(pieces: &Pieces, cell: Cell) -> bool {
    variance(&pieces.patches(8)[cell]).min(variance(&pieces.rims()[cell])) < BUSIEST_HOLE
        && pieces.blank_costs[cell] + HOLE_LEAD < median(pieces.blank_costs.iter().copied())
}

pub fn is_puzzle(pieces: &Pieces, jigsaw: &Jigsaw, clarity: f32) -> bool {
    let cells = pieces.size.cells();
    let rims = pieces.rims();
    let rim =
        median((0..cells).filter(|&cell| cell != jigsaw.blank).map(|cell| variance(&rims[cell])));
    let shows_picture = rim > BUSY_RIM || (rim > SMOOTH_RIM && jigsaw.fit() > SMOOTH_FIT);
    let is_clear = clarity > if cells < 9 { CLEAR_IF_SMALL } else { CLEAR };
    let proves_itself = cells >= 9 && jigsaw.is_scrambled() && jigsaw.fit() > TELLING_FIT;
    (is_clear || proves_itself) && is_hole(pieces, jigsaw.blank) && shows_picture
}
