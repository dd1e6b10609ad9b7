//! Finds an upright board: the grid whose seams show most clearly.

use super::seams::{GridLines, Seams};
use super::summed_area::inset;
use crate::picture::placement::{MOST_PIECES_A_SIDE, PictureError, Placement, check_size};
use crate::picture::raster::Raster;
use crate::puzzle::Size;

/// Texture alone makes grids almost this clear.
const FAINT: f32 = 0.46;

/// Part of a grid is as clear as the whole. So each cell adds to a grid's merit, by as much as it is
/// clearer than this share of the clearest grid.
const PAR: f32 = 0.66;

/// How much more merit a grid needs if its size is not the expected one, and again if it is oblong.
const HANDICAP: f32 = 1.13;

/// A piece is at most this many times as long as it is wide.
const MOST_OBLONG: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub grid_lines: [GridLines; 2],
    clarity: f32,
}

impl Grid {
    fn counts(&self) -> [usize; 2] {
        self.grid_lines.map(|lines| lines.count)
    }
}

/// How clearly the cells are outlined, but for the faintest: the blank may have no outline.
fn clarity(seams: &[Seams; 2], [columns, rows]: [GridLines; 2]) -> f32 {
    let outline = |cell: usize| {
        let (x, y) = (columns.piece(cell % columns.count), rows.piece(cell / columns.count));
        [seams[0].at_ends(x, y), seams[1].at_ends(y, x)].as_flattened().iter().sum::<f32>() / 4.0
    };
    let cells = columns.count * rows.count;
    let outlines: Vec<_> = (0..cells).map(outline).collect();
    (outlines.iter().sum::<f32>() - outlines.iter().copied().fold(1.0, f32::min))
        / (cells - 1) as f32
}

/// The clearest grid of each size that has one of these counts each way.
pub fn grids(raster: &Raster, counts: [Vec<usize>; 2]) -> Vec<Grid> {
    let seams = [0, 1].map(|axis| Seams::new(raster, axis));
    let [columns, rows] = [0, 1].map(|axis| {
        let across = [0.0, raster.extent[1 - axis] as f32];
        let grid_lines = |&count| seams[axis].grid_lines(count, across, |_| true);
        counts[axis].iter().map(grid_lines).collect::<Vec<_>>()
    });
    let grid = |grid_lines: [GridLines; 2]| {
        let [wide, high] = grid_lines.map(|lines| lines.pitch());
        let oblong = (wide / high).max(high / wide);
        (oblong <= MOST_OBLONG).then(|| Grid {
            grid_lines,
            clarity: clarity(&seams, grid_lines) - 0.2 * (oblong - 1.0),
        })
    };
    let clearest = |columns: &[GridLines], rows: &[GridLines]| {
        let pairs = columns.iter().flat_map(|&x| rows.iter().map(move |&y| [x, y]));
        pairs.filter_map(grid).max_by(|a, b| a.clarity.total_cmp(&b.clarity))
    };
    columns
        .iter()
        .flat_map(|columns| rows.iter().filter_map(|rows| clearest(columns, rows)))
        .collect()
}

/// The size is the expected one if `keep_size`, and otherwise the one that the picture shows.
/// Where no grid shows, the answer is a box in the middle, for the user to adjust.
pub fn find_board(
    raster: &Raster,
    expected: Size,
    keep_size: bool,
) -> Result<Placement, PictureError> {
    let is_readable = check_size(expected);
    if keep_size {
        is_readable?;
    }
    let wanted = [expected.width(), expected.height()];
    let counts = wanted
        .map(|count| if keep_size { vec![count] } else { (2..=MOST_PIECES_A_SIDE).collect() });
    let grids = grids(raster, counts);
    let clearest = grids.iter().map(|grid| grid.clarity).fold(0.0, f32::max);
    let merit = |grid: &Grid| {
        let [width, height] = grid.counts();
        let surprises = if [width, height] == wanted { 0 } else { 1 + i32::from(width != height) };
        (grid.clarity - PAR * clearest) * (width * height) as f32 / HANDICAP.powi(surprises)
    };
    let plausible = grids.iter().filter(|grid| grid.clarity >= FAINT);
    let Some(grid) = plausible.max_by(|a, b| merit(a).total_cmp(&merit(b))) else {
        let middle = raster.extent.map(|length| inset([0.0, length.max(2) as f32], [0.1; 2]));
        return is_readable.map(|()| Placement::upright(middle, expected));
    };
    let [width, height] = grid.counts();
    let size = Size::new(width, height).expect("the counts are sides");
    Ok(Placement::upright(grid.grid_lines.map(|lines| lines.span), size))
}
