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

/// The blank costs this much less as a blank than most cells do, and it or its rim has at most this
/// variance.
const HOLE_LEAD: f32 = 1.5;
const BUSIEST_HOLE: f32 = 400.0;

/// A picture runs to the rim of its pieces, which therefore has this variance. An icon, a key or a
/// number sits on plain ground. The rims of a smooth picture are plainer, but must then fit.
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
