//! Recognises the pieces of a tracked board, by template matching against the first frame.

use crate::picture::observation::Observation;
use crate::picture::placement::Placement;
use crate::picture::pyramid::Pyramid;
use crate::picture::raster::{Colour, Raster, difference, mean, variance};
use crate::picture::shapes::{Extent, PerAxis};
use crate::puzzle::{Board, Cell, Size};

/// The board is straightened to this many pixels a cell, and a template is the middle of a cell.
const PITCH: usize = 16;
const SIDE: usize = 12;

/// The search for a piece's offset reaches this many pixels each way. The test of which pieces fit
/// a cell reaches only one pixel, to allow for the gaps between pieces.
const REACH: isize = 4;

/// A template fits a cell if its cost is below `NOISE` plus `TOLERANCE` times its own variance.
const NOISE: f32 = 40.0;
const TOLERANCE: f32 = 0.3;

/// A fitting template's cost must also be within about this factor of the cell's best template.
const RIVAL: f32 = 1.7;

/// The weight of a uniform difference in brightness. It is low because light falls unevenly.
const SHADING: f32 = 0.1;

/// An offset, in pixels of the straightened board.
type Shift = PerAxis<isize>;

/// How each tile of a tracked board looked in the first frame.
pub struct Templates {
    /// By tile, the blank's first, each with its variance.
    patches: Vec<(Vec<Colour>, f32)>,
    /// The board's mean brightness in the first frame. Moves do not change it, so it is used to
    /// correct for changes in the camera's exposure.
    brightness: f32,
}

/// A board with its perspective removed, and a margin of `REACH` pixels for the offset search.
struct Straight {
    raster: Raster,
    size: Size,
}

impl Templates {
    pub fn new(pyramid: &Pyramid, placement: &Placement, board: &Board) -> Templates {
        let straight = Straight::new(pyramid, placement);
        let template = |cell: Cell| {
            let patch: Vec<_> = straight.patch(cell, Shift::default()).collect();
            let variance = variance(&patch);
            (patch, variance)
        };
        Templates {
            patches: board.cells_by_tile().into_iter().map(template).collect(),
            brightness: straight.brightness(),
        }
    }

    /// Reports, for each cell of a new frame, which tiles fit it and how far its piece is offset.
    pub fn observe(&self, pyramid: &Pyramid, placement: &Placement) -> Vec<Observation> {
        let straight = Straight::new(pyramid, placement);
        let gain = (self.brightness / straight.brightness()).clamp(0.5, 2.0);
        let observe = |cell: Cell| {
            let patches = |reach: isize| -> Vec<(Shift, Vec<Colour>)> {
                let shifts =
                    (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| Shift { x, y }));
                let lit = |colour: Colour| colour.map(|part| part * gain);
                shifts
                    .map(|shift| (shift, straight.patch(cell, shift).map(lit).collect()))
                    .collect()
            };
            let near = patches(1);
            let costs: Vec<_> =
                self.patches.iter().map(|(template, _)| best_shift(template, &near).0).collect();
            let best = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
            let fits = |(cost, (_, variance)): (&f32, &(_, f32))| {
                *cost < (NOISE + TOLERANCE * variance).min(RIVAL * costs[best] + NOISE / 8.0)
            };
            // Report an offset only for a piece with detail, since a plain piece fits at any shift.
            let (template, variance) = &self.patches[best];
            let (cost, shift) = best_shift(template, &patches(REACH));
            let is_placed = best > 0 && cost < TOLERANCE * variance;
            Observation {
                fits: costs.iter().zip(&self.patches).map(fits).collect(),
                offset: is_placed
                    .then(|| [shift.x, shift.y].map(|pixels| pixels as f32 / PITCH as f32)),
            }
        };
        (0..self.patches.len()).map(observe).collect()
    }
}

fn best_shift(template: &[Colour], patches: &[(Shift, Vec<Colour>)]) -> (f32, Shift) {
    let costs = patches.iter().map(|(shift, patch)| (cost(template, patch), *shift));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a shift")
}

/// The mean squared difference between two patches, discounting a uniform change in brightness.
fn cost(template: &[Colour], patch: &[Colour]) -> f32 {
    let (mut sums, mut squares) = ([0.0; 3], [0.0; 3]);
    for (&a, &b) in template.iter().zip(patch) {
        for (channel, part) in difference(a, b).into_iter().enumerate() {
            sums[channel] += part;
            squares[channel] += part * part;
        }
    }
    let count = template.len() as f32;
    squares.iter().sum::<f32>() / count - (1.0 - SHADING) * (sums[0] / count).powi(2)
}

impl Straight {
    fn new(pyramid: &Pyramid, placement: &Placement) -> Straight {
        let (size, project) = (placement.size(), placement.projection());
        let board = Extent::from_fn(|axis| axis.cells(size) * PITCH);
        // Each pixel is the mean of four points, which should be about a pixel of the level apart.
        let (level, scale) = pyramid.level_for(placement.lengths()[0] / (2 * board.x) as f32);
        let raster = level.warped(board.map(|pixels| pixels + 2 * REACH as usize), 2, |[x, y]| {
            let within = [(x - REACH as f32) / board.x as f32, (y - REACH as f32) / board.y as f32];
            project(within).map(|place| place * scale)
        });
        Straight { raster, size }
    }

    fn patch(&self, cell: Cell, shift: Shift) -> impl Iterator<Item = Colour> {
        let PerAxis { x: left, y: top } = PerAxis::from_fn(|axis| {
            axis.place_of(self.size, cell) * PITCH
                + (PITCH - SIDE) / 2
                + (REACH + shift[axis]) as usize
        });
        (0..SIDE * SIDE).map(move |n| self.raster.pixel(left + n % SIDE, top + n / SIDE))
    }

    fn brightness(&self) -> f32 {
        mean((0..self.size.cells()).flat_map(|cell| self.patch(cell, Shift::default())))[0] + 1.0
    }
}
