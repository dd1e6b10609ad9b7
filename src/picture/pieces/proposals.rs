//! Lists the places where the board may lie, with the pieces of each roughly cut out. Also finds
//! the doubts about the chosen place: whether the board is cut off, or has another size.

use std::sync::Arc;

use super::cut::Pieces;
use super::finished::Finished;
use super::jigsaw::Jigsaw;
use super::locate::{Grid, Locator};
use super::plausibility::is_hole;
use super::summed_area::SummedArea;
use crate::picture::shapes::Side;
use crate::picture::{Clues, Doubt, Placement, Raster};
use crate::puzzle::Cell;

/// A grid's merit is divided by this if the grid is neither square nor of the expected size.
const HANDICAP: f32 = 1.15;

/// How much the fit of its pieces counts towards a grid's merit, and the most fit that counts.
const WEIGHT_OF_FIT: f32 = 3.0;
const AMPLE_FIT: f32 = 0.15;

/// The share of its merit that a grid keeps if no cell looks like a hole.
const WITHOUT_HOLE: f32 = 0.5;

/// A grid outranks a smaller grid inside it if the larger one has at least this share of the
/// smaller one's resemblance to the finished picture.
const AS_ITS_PARTS: f32 = 0.3;

/// One place where the board may lie, and the pieces that it would have.
#[derive(Clone)]
pub struct Proposal {
    pub placement: Placement,
    pub pieces: Pieces,
    merit: f32,
    /// Whether the board is oblong, and the clues did not predict that size.
    is_surprising: bool,
    /// `None` where the user placed the board.
    grid: Option<Grid>,
}

impl Proposal {
    /// The proposal's merit, adjusted for how well its pieces fit and whether it has a hole. The
    /// fit of a small grid is discounted, because a few pieces can fit by chance.
    pub fn jigsaw_merit(&self, usual_home: Cell) -> f32 {
        let pieces = &self.pieces;
        let fit = Jigsaw::rough_fit(pieces, usual_home) - 1.0 / pieces.size.cells() as f32;
        let kept = if is_hole(pieces, pieces.holes(1)[0]) { 1.0 } else { WITHOUT_HOLE };
        self.merit * kept * (WEIGHT_OF_FIT * fit.clamp(-AMPLE_FIT, AMPLE_FIT)).exp()
    }

    fn includes(&self, other: &Proposal) -> bool {
        self.grid.zip(other.grid).is_none_or(|(own, other)| own.includes(&other))
    }

    pub fn clarity(&self) -> f32 {
        self.grid.map_or(1.0, |grid| grid.clarity)
    }
}

/// All the proposals for one picture. If the user placed the board, that is the only proposal.
pub struct Proposals {
    /// The clearest first.
    pub all: Vec<Proposal>,
    locator: Option<Locator>,
}

impl Proposals {
    pub fn new(raster: &Raster, clues: &Clues) -> Proposals {
        if let Some(placement) = clues.placement {
            let pieces = Pieces::cut(raster, &placement);
            let given =
                Proposal { placement, pieces, merit: 1.0, is_surprising: false, grid: None };
            return Proposals { all: vec![given], locator: None };
        }
        let locator = Locator::new(raster);
        let sums = Arc::new(SummedArea::new(raster));
        let expected = clues.size.or(clues.expected.map(|goal| goal.size()));
        let propose = |grid: Grid| {
            let (size, grid_lines) = (grid.size(), grid.grid_lines);
            let is_surprising = size.width() != size.height() && Some(size) != expected;
            Proposal {
                placement: grid.placement(),
                pieces: Pieces::along(sums.clone(), size, grid_lines),
                merit: grid.merit() / if is_surprising { HANDICAP } else { 1.0 },
                is_surprising,
                grid: Some(grid),
            }
        };
        let all = locator.proposals(clues.size).into_iter().map(propose).collect();
        Proposals { all, locator: Some(locator) }
    }

    /// Compares the first `count` proposals with a finished picture. Returns a score for each
    /// proposal whose resemblance is at least `least`.
    pub fn resembling(
        &self,
        finished: &Finished,
        count: usize,
        least: f32,
    ) -> Vec<(f32, &Proposal)> {
        let sifted =
            self.all.iter().take(count).map(|each| (finished.resemblance(&each.pieces), each));
        let mut sifted: Vec<_> = sifted.collect();
        sifted.retain(|&(resemblance, _)| resemblance >= least);
        // Part of a board resembles the picture as much as the whole does, and may be clearer.
        let score = |own: f32, whole: &Proposal| {
            let parts = sifted
                .iter()
                .filter(|(of_part, part)| whole.includes(part) && own > AS_ITS_PARTS * of_part);
            let tie_break = 1e-3 * whole.pieces.size.cells() as f32;
            parts.map(|(of_part, part)| of_part * part.merit).fold(0.0, f32::max) + tie_break
        };
        sifted.iter().map(|&(own, whole)| (score(own, whole), whole)).collect()
    }

    /// Returns the proposal without its outermost row or column on one side, provided that no seams
    /// divide that line into pieces.
    pub fn without_seamless_line(
        &self,
        raster: &Raster,
        whole: &Proposal,
        side: Side,
    ) -> Option<Proposal> {
        let (locator, grid) = self.locator.as_ref().zip(whole.grid)?;
        if side.axis.cells(grid.size()) <= 2 {
            return None;
        }
        let rest = grid.without(side);
        if locator.seams_go_on(&rest, side) {
            return None;
        }
        let placement = rest.placement();
        Some(Proposal {
            placement,
            pieces: Pieces::cut(raster, &placement),
            merit: rest.merit(),
            is_surprising: rest.size().width() != rest.size().height(),
            grid: Some(rest),
        })
    }

    /// Returns the doubts about the chosen grid, the most serious first. `has_rival` says that
    /// another grid scored nearly as well.
    pub fn doubts(&self, chosen: &Proposal, has_rival: bool) -> Vec<Doubt> {
        let Some((locator, grid)) = self.locator.as_ref().zip(chosen.grid) else {
            return Vec::new();
        };
        let continuations = locator.continuations(&grid);
        let is_cut_off =
            continuations.contains(&true) || (chosen.is_surprising && locator.is_at_edge(&grid));
        let may_differ = continuations.contains(&false) || has_rival;
        let mut doubts = Vec::new();
        if is_cut_off {
            doubts.push(Doubt::CutOff);
        }
        if may_differ {
            doubts.push(Doubt::Size);
        }
        doubts
    }
}
