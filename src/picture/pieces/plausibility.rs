//! Decides whether a grid is really a picture puzzle, and not a keyboard or a page of icons. It is
//! used when there is no finished picture to confirm the grid.

use super::cut::Pieces;
use super::jigsaw::Jigsaw;
use super::ranking::median;
use crate::picture::raster::variance;
use crate::puzzle::Cell;

/// The least clarity of a puzzle's grid. A grid of under nine cells needs more, because a few lines
/// can be evenly spaced by chance.
const CLEAR: f32 = 0.5;
const CLEAR_IF_SMALL: f32 = 0.65;

/// A fainter grid is accepted if its pieces fit this well in a very different order. Pieces whose
/// background matches the tray show few seams, while an uncut picture fits only in its own order.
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

/// Whether a cell is plain, and looks much more like the blank than the typical cell does.
pub fn is_hole(pieces: &Pieces, cell: Cell) -> bool {
    variance(&pieces.patches(8)[cell]).min(variance(&pieces.rims()[cell])) < BUSIEST_HOLE
        && pieces.blank_costs[cell] + HOLE_LEAD < median(pieces.blank_costs.iter().copied())
}

/// Whether a grid is convincing, has a hole, and shows an image that reaches its pieces' edges.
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
