//! Proposes where an upright board lies: the grids whose seams show most clearly.

use super::ranking::best_distinct;
use super::seams::{GridLines, Seams};
use super::summed_area::{Frame, Span};
use crate::picture::placement::{MOST_PIECES_A_SIDE, Placement};
use crate::picture::raster::Raster;
use crate::puzzle::Size;

/// Texture alone makes grids this clear.
const FAINT: f32 = 0.4;

/// How much the faintest line counts. A grid that is finer than the board has lines with no seam.
const FAINTEST_LINE: f32 = 0.3;

/// A piece is at most this many times as long as it is wide.
const MOST_OBLONG: f32 = 2.0;

/// A grid's merit grows with this power of its number of cells.
const WEIGHT_OF_CELLS: f32 = 0.7;

const MOST_PROPOSALS: usize = 10;

#[derive(Clone, Copy)]
pub struct Grid {
    pub grid_lines: [GridLines; 2],
    /// From 0 to 1.
    pub clarity: f32,
}

impl Grid {
    pub fn size(&self) -> Size {
        Size::new(self.grid_lines[0].count, self.grid_lines[1].count).expect("the counts are sides")
    }

    pub fn frame(&self) -> Frame {
        self.grid_lines.map(|lines| lines.span)
    }

    pub fn placement(&self) -> Placement {
        Placement::upright(self.frame(), self.size())
    }

    /// Whether it cuts out all the pieces that the other does, and perhaps more.
    pub fn includes(&self, other: &Grid) -> bool {
        self.grid_lines.iter().zip(other.grid_lines).all(|(own, other)| {
            let places = other.span.map(|end| (end - own.span[0]) / own.pitch());
            let [first, last] = places.map(f32::round);
            let is_aligned = places.iter().all(|place| (place - place.round()).abs() < 0.25);
            is_aligned
                && first >= 0.0
                && last <= own.count as f32
                && last - first == other.count as f32
        })
    }

    fn is_like(&self, other: &Grid) -> bool {
        self.size() == other.size() && self.includes(other)
    }

    /// Part of a grid is as clear as the whole, so more cells count for more.
    pub fn merit(&self) -> f32 {
        (self.clarity - FAINT).max(0.0) * (self.size().cells() as f32).powf(WEIGHT_OF_CELLS)
    }
}

/// A picture's seams along both axes.
pub struct Locator {
    seams: [Seams; 2],
    whole: Frame,
}

impl Locator {
    pub fn new(raster: &Raster) -> Locator {
        Locator {
            seams: [0, 1].map(|axis| Seams::new(raster, axis)),
            whole: raster.extent.map(|length| [0.0, length as f32]),
        }
    }

    /// The likeliest grids, of one size or of any, best first.
    pub fn proposals(&self, size: Option<Size>) -> Vec<Grid> {
        let counts = match size {
            Some(size) => [size.width(), size.height()].map(|count| vec![count]),
            None => [(); 2].map(|()| (2..=MOST_PIECES_A_SIDE).collect()),
        };
        let ranked = |grids: &[Grid]| {
            let clear = grids.iter().filter(|grid| grid.clarity > FAINT);
            best_distinct(clear.map(|&grid| (grid.merit(), grid)), MOST_PROPOSALS, Grid::is_like)
        };
        let mut grids = self.grids(&counts, self.whole);
        // The seams of a small board stand out only from the part of the picture that it spans.
        if let Some(first) = ranked(&grids).first() {
            grids.extend(self.grids(&counts, first.frame()));
        }
        ranked(&grids)
    }

    /// Where a picture of this shape may lie: in a solved board of this size, or in a clear rectangle.
    pub fn outlines(&self, size: Size, aspect: f32) -> Vec<Frame> {
        let [xs, ys] = [0, 1].map(|axis| self.seams[axis].spans(self.whole[1 - axis], 24));
        let frames = xs.iter().flat_map(|&x| ys.iter().map(move |&y| [x, y]));
        let rectangles = frames.filter_map(|[x, y]| {
            let (width, height) = (x[1] - x[0], y[1] - y[0]);
            ((width / height / aspect - 1.0).abs() < 0.04 && width > 48.0).then(|| {
                let sides = [self.seams[0].at_ends(x, y), self.seams[1].at_ends(y, x)];
                (sides.as_flattened().iter().sum::<f32>() + 0.2 * width.ln(), [x, y])
            })
        });
        let are_alike = |a: &Frame, b: &Frame| {
            let mut ends = a.as_flattened().iter().zip(b.as_flattened());
            ends.all(|(one, other)| (one - other).abs() < 0.03 * (a[0][1] - a[0][0]))
        };
        let solved =
            self.grids(&[size.width(), size.height()].map(|count| vec![count]), self.whole);
        let with_gaps = |grid: &Grid| {
            grid.grid_lines.map(|g| [g.span[0] - g.gap / 2.0, g.span[1] + g.gap / 2.0])
        };
        solved.iter().map(with_gaps).chain(best_distinct(rectangles, 3, are_alike)).collect()
    }

    /// The clearest grid of each size, from the seams that run beside a frame.
    fn grids(&self, counts: &[Vec<usize>; 2], beside: Frame) -> Vec<Grid> {
        let [columns, rows] = [0, 1].map(|axis| {
            let lines = |&count| self.seams[axis].grid_lines(count, beside[1 - axis], |_| true);
            counts[axis].iter().map(lines).collect::<Vec<_>>()
        });
        let clearest = |columns: &[GridLines], rows: &[GridLines]| {
            let pairs = columns.iter().flat_map(|&x| rows.iter().map(move |&y| [x, y]));
            pairs.filter_map(|pair| self.grid(pair)).max_by(|a, b| a.clarity.total_cmp(&b.clarity))
        };
        let with_rows = |columns| rows.iter().filter_map(move |rows| clearest(columns, rows));
        columns.iter().flat_map(|columns| with_rows(columns)).collect()
    }

    fn grid(&self, grid_lines: [GridLines; 2]) -> Option<Grid> {
        let [wide, high] = grid_lines.map(|lines| lines.pitch());
        let oblong = Some((wide / high).max(high / wide)).filter(|&ratio| ratio <= MOST_OBLONG)?;
        let (mut sum, mut faintest) = (0.0, 1.0);
        for (axis, lines) in grid_lines.iter().enumerate() {
            sum += lines.gap_bonus();
            for index in 0..lines.count {
                let ends = self.seams[axis].at_ends(lines.piece(index), grid_lines[1 - axis].span);
                sum += (ends[0] + ends[1]) / (4 * lines.count) as f32;
                if index > 0 {
                    faintest = ends[0].min(faintest);
                }
            }
        }
        let clarity = sum + FAINTEST_LINE * (faintest - sum) - 0.2 * (oblong - 1.0);
        Some(Grid { grid_lines, clarity })
    }

    pub fn is_at_edge(&self, grid: &Grid) -> bool {
        grid.grid_lines.iter().zip(self.whole).any(|(lines, [_, length])| {
            lines.span[0].min(length - lines.span[1]) < lines.gap + 0.15 * lines.pitch()
        })
    }

    /// For each side where the seams go on beyond a grid: whether the picture ends within a piece.
    pub fn continuations(&self, grid: &Grid) -> Vec<bool> {
        let continuation = |(axis, end): (usize, usize)| {
            let (lines, crossing) = (grid.grid_lines[axis], grid.grid_lines[1 - axis]);
            let room = (self.whole[axis][end] - lines.span[end]).abs();
            let mut beyond = [lines.gap, room.min(lines.pitch())]
                .map(|reach| lines.span[end] + [-reach, reach][end]);
            beyond.rotate_left(1 - end);
            let inner_seams = |across: Span| {
                let ends = |index| self.seams[1 - axis].at_ends(crossing.piece(index), across);
                let pairs = (1..crossing.count).map(|index| ends(index - 1)[1] + ends(index)[0]);
                pairs.sum::<f32>() / (2 * crossing.count - 2) as f32
            };
            let goes_on = inner_seams(beyond) > FAINT.max(0.7 * inner_seams(lines.span));
            (room > lines.gap + 0.15 * lines.pitch() && goes_on).then_some(room < lines.pitch())
        };
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(continuation).collect()
    }
}
