//! Prepares the finished picture for matching, and quickly estimates whether pieces come from it.

use super::colours::matched_overall;
use super::cut::{Patches, Pieces};
use super::framing::{Framing, without_margins};
use super::locate::Locator;
use super::summed_area::SummedArea;
use crate::picture::raster::{Colour, Raster, mismatch};
use crate::picture::shapes::{Extent, Rectangle, Side};
use crate::puzzle::Size;

/// [`Finished::resemblance`] samples at most `SAMPLED` pieces, at `SIDE` pixels a side. Larger
/// values would cost time for every pair of a grid and a picture.
const SAMPLED: usize = 16;
const SIDE: usize = 4;

/// Added to each mismatch, so that differences at the level of noise do not decide a ratio.
const NOISE: f32 = 10.0;

/// A board's edge is sought this far from its framing, as a share of a piece: enough for a gap.
const EDGE_REACH: f32 = 0.1;

/// The picture that the pieces make when solved, prepared for sampling at any scale.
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

    /// Lists the parts of this picture that the board of `pieces` may show.
    pub fn framings(&self, pieces: &Pieces) -> Vec<Framing> {
        Framing::likely(&self.outlines, self.locator.outlines(pieces.size, pieces.aspect), pieces)
    }

    /// Whether the picture has a straight edge along one side of a board that lies in it.
    pub fn has_edge(&self, framing: &Framing, size: Size, side: Side) -> bool {
        let pitch = framing.board[side.axis].length() / side.axis.cells(size) as f32;
        self.locator.has_edge(framing.board, side, EDGE_REACH * pitch)
    }

    /// Returns the image that belongs on each cell under a framing, at `side` pixels a side.
    pub fn homes(&self, framing: &Framing, size: Size, side: usize) -> Patches {
        (0..size.cells())
            .map(|cell| self.sums.patch(framing.home(size, cell), Extent { x: side, y: side }))
            .collect()
    }

    /// Estimates whether the pieces come from this picture. Higher means more likely.
    ///
    /// Each sampled piece scores the log of its second-best mismatch with a home over its best. A
    /// true piece matches one home much better than the rest. The result is the mean score, under
    /// the best framing.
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
