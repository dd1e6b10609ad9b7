//! A finished picture, and a quick measure of whether pieces come from it.

use super::colours::matched_overall;
use super::cut::{Patches, Pieces};
use super::framing::{Framing, without_margins};
use super::locate::Locator;
use super::summed_area::SummedArea;
use crate::picture::raster::{Colour, Raster, mismatch};
use crate::picture::shapes::{Extent, Rectangle, Side};
use crate::puzzle::Size;

/// The quick measure takes about this many pieces, at this many pixels a side.
const SAMPLED: usize = 16;
const SIDE: usize = 4;

/// A mismatch this small is noise.
const NOISE: f32 = 10.0;

/// A board's edge is sought this far from its framing, as a share of a piece: enough for a gap.
const EDGE_REACH: f32 = 0.1;

pub struct Finished {
    sums: SummedArea,
    locator: Locator,
    /// The whole picture, and the same without its margins if it has any.
    outlines: Vec<Rectangle>,
}

impl Finished {
    pub fn new(raster: &Raster) -> Finished {
        let locator = Locator::new(raster);
        let mut outlines = vec![raster.bounds()];
        outlines.push(without_margins(raster));
        outlines.dedup();
        Finished { sums: SummedArea::new(raster), locator, outlines }
    }

    pub fn framings(&self, pieces: &Pieces) -> Vec<Framing> {
        Framing::likely(&self.outlines, self.locator.outlines(pieces.size, pieces.aspect), pieces)
    }

    /// Whether the picture has a straight edge along one side of a board that lies in it.
    pub fn has_edge(&self, framing: &Framing, size: Size, side: Side) -> bool {
        let pitch = framing.board[side.axis].length() / side.axis.cells(size) as f32;
        self.locator.has_edge(framing.board, side, EDGE_REACH * pitch)
    }

    /// What the piece of each home shows.
    pub fn homes(&self, framing: &Framing, size: Size, side: usize) -> Patches {
        (0..size.cells())
            .map(|cell| self.sums.patch(framing.home(size, cell), Extent { x: side, y: side }))
            .collect()
    }

    /// On a logarithmic scale: how much more like one home than any other a piece is, on average.
    pub fn resemblance(&self, pieces: &Pieces) -> f32 {
        let patches = pieces.patches(SIDE);
        let shown = pieces.without_hole(&patches);
        let sample: Patches =
            patches.iter().step_by(patches.len().div_ceil(SAMPLED)).cloned().collect();
        let resemblance = |framing: &Framing| {
            let homes = self.homes(framing, pieces.size, SIDE);
            let lead = |patch: &Vec<Colour>| {
                let mismatches = homes.iter().map(|home| mismatch(patch, home) + NOISE);
                let [least, next] = mismatches.fold([f32::MAX; 2], |[least, next], new| {
                    [least.min(new), next.min(least.max(new))]
                });
                (next / least).ln()
            };
            let adjusted = matched_overall(&sample, &shown, &homes.concat());
            adjusted.iter().map(lead).sum::<f32>() / sample.len() as f32
        };
        self.framings(pieces).iter().map(resemblance).fold(1e-3, f32::max)
    }
}
