//! Finds where an upright board may lie, by looking for evenly spaced seams along both axes.

use super::ranking::best_distinct;
use super::seams::{GridLines, Seams};
use crate::picture::placement::{MOST_PIECES_A_SIDE, Placement};
use crate::picture::raster::Raster;
use crate::picture::shapes::{Axis, End, PerAxis, Rectangle, Side, Span};
use crate::puzzle::Size;

/// Grids with this clarity or less are discarded, because texture alone can reach it.
const FAINT: f32 = 0.4;

/// The edge of a board is at least this clear. Lower, and texture would pass for an edge.
const CLEAR_EDGE: f32 = 0.55;

/// The weight of the faintest inner line in a grid's clarity. It penalises a grid that is finer
/// than the real board, because some of that grid's lines follow no seam.
const FAINTEST_LINE: f32 = 0.3;

/// A piece is at most this many times as long as it is wide.
const MOST_OBLONG: f32 = 2.0;

/// A grid's merit grows with this power of its number of cells.
const WEIGHT_OF_CELLS: f32 = 0.7;

const MOST_PROPOSALS: usize = 10;

/// A possible board: evenly spaced columns and rows in the picture.
#[derive(Clone, Copy)]
pub struct Grid {
    pub grid_lines: PerAxis<GridLines>,
    /// How clearly the grid's lines show as seams, from about 0 to 1.
    pub clarity: f32,
}

impl Grid {
    pub fn size(&self) -> Size {
        Size::new(self.grid_lines.x.count, self.grid_lines.y.count).expect("the counts are sides")
    }

    pub fn frame(&self) -> Rectangle {
        self.grid_lines.map(|lines| lines.span)
    }

    pub fn placement(&self) -> Placement {
        Placement::upright(self.frame(), self.size())
    }

    /// Whether every cell of `other` is also a cell of this grid, to within a quarter of a cell.
    pub fn includes(&self, other: &Grid) -> bool {
        Axis::BOTH.into_iter().all(|axis| {
            let (own, other) = (self.grid_lines[axis], other.grid_lines[axis]);
            let places = End::BOTH.map(|end| (other.span[end] - own.span.start) / own.pitch());
            let [first, last] = places.map(f32::round);
            let is_aligned = places.iter().all(|place| (place - place.round()).abs() < 0.25);
            is_aligned
                && first >= 0.0
                && last <= own.count as f32
                && last - first == other.count as f32
        })
    }

    /// Returns the grid without its outermost row or column on one side. The grid must have at
    /// least three rows or columns on that axis.
    pub fn without(mut self, side: Side) -> Grid {
        self.grid_lines[side.axis] = self.grid_lines[side.axis].shortened(side.end);
        self
    }

    fn is_like(&self, other: &Grid) -> bool {
        self.size() == other.size() && self.includes(other)
    }

    /// The score by which grids are ranked. It grows with the number of cells, because part of a
    /// grid is as clear as the whole grid and would otherwise tie with it.
    pub fn merit(&self) -> f32 {
        (self.clarity - FAINT).max(0.0) * (self.size().cells() as f32).powf(WEIGHT_OF_CELLS)
    }
}

/// A picture's seams along both axes.
pub struct Locator {
    seams: PerAxis<Seams>,
    whole: Rectangle,
}

impl Locator {
    pub fn new(raster: &Raster) -> Locator {
        Locator { seams: PerAxis::from_fn(|axis| Seams::new(raster, axis)), whole: raster.bounds() }
    }

    /// The likeliest grids, of one size or of any, best first.
    pub fn proposals(&self, size: Option<Size>) -> Vec<Grid> {
        let counts = match size {
            Some(size) => PerAxis::from_fn(|axis| vec![axis.cells(size)]),
            None => PerAxis::from_fn(|_| (2..=MOST_PIECES_A_SIDE).collect()),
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

    /// Returns the rectangles where the puzzle's image may lie in a screenshot: a solved board of
    /// this size, and the clearest rectangles with this aspect ratio.
    pub fn outlines(&self, size: Size, aspect: f32) -> Vec<Rectangle> {
        let spans = PerAxis::from_fn(|axis| self.seams[axis].spans(self.whole[axis.other()], 24));
        let mut rectangles = Vec::new();
        for &x in &spans.x {
            for &y in &spans.y {
                let rectangle = Rectangle { x, y };
                if (rectangle.aspect() / aspect - 1.0).abs() < 0.04 && x.length() > 48.0 {
                    let sides = self.seams.x.at_ends(x, y).sum() + self.seams.y.at_ends(y, x).sum();
                    rectangles.push((sides + 0.2 * x.length().ln(), rectangle));
                }
            }
        }
        let are_alike = |a: &Rectangle, b: &Rectangle| {
            Axis::BOTH.into_iter().all(|axis| a[axis].is_near(b[axis], 0.03 * a.x.length()))
        };
        let solved = self.grids(&PerAxis::from_fn(|axis| vec![axis.cells(size)]), self.whole);
        let with_gaps = |grid: &Grid| {
            grid.grid_lines.map(|g| Span::new(g.span.start - g.gap / 2.0, g.span.end + g.gap / 2.0))
        };
        let clearest = best_distinct(rectangles.into_iter(), 3, are_alike);
        solved.iter().map(with_gaps).chain(clearest).collect()
    }

    /// Returns the clearest grid of each size. Seams are measured only where they cross `beside`.
    fn grids(&self, counts: &PerAxis<Vec<usize>>, beside: Rectangle) -> Vec<Grid> {
        let PerAxis { x: columns, y: rows } = PerAxis::from_fn(|axis| {
            let lines = |&count| self.seams[axis].grid_lines(count, beside[axis.other()], |_| true);
            counts[axis].iter().map(lines).collect::<Vec<_>>()
        });
        let clearest = |columns: &[GridLines], rows: &[GridLines]| {
            let pairs = columns.iter().flat_map(|&x| rows.iter().map(move |&y| PerAxis { x, y }));
            pairs.filter_map(|pair| self.grid(pair)).max_by(|a, b| a.clarity.total_cmp(&b.clarity))
        };
        let with_rows = |columns| rows.iter().filter_map(move |rows| clearest(columns, rows));
        columns.iter().flat_map(|columns| with_rows(columns)).collect()
    }

    /// Scores a combination of columns and rows. Returns `None` if its pieces would be too oblong.
    fn grid(&self, grid_lines: PerAxis<GridLines>) -> Option<Grid> {
        let PerAxis { x: wide, y: high } = grid_lines.map(|lines| lines.pitch());
        let oblong = Some((wide / high).max(high / wide)).filter(|&ratio| ratio <= MOST_OBLONG)?;
        let (mut sum, mut faintest) = (0.0, 1.0);
        for axis in Axis::BOTH {
            let lines = grid_lines[axis];
            sum += lines.gap_bonus();
            for index in 0..lines.count {
                let ends =
                    self.seams[axis].at_ends(lines.piece(index), grid_lines[axis.other()].span);
                sum += ends.sum() / (4 * lines.count) as f32;
                if index > 0 {
                    faintest = ends.start.min(faintest);
                }
            }
        }
        let clarity = sum + FAINTEST_LINE * (faintest - sum) - 0.2 * (oblong - 1.0);
        Some(Grid { grid_lines, clarity })
    }

    /// The distance from one side of a grid to the picture's edge, unless the two nearly touch.
    fn room_beyond(&self, grid: &Grid, Side { axis, end }: Side) -> Option<f32> {
        let lines = grid.grid_lines[axis];
        let room = end.outwards() * (self.whole[axis][end] - lines.span[end]);
        (room > lines.gap + 0.15 * lines.pitch()).then_some(room)
    }

    /// Whether any side of the grid touches, or nearly touches, the edge of the picture.
    pub fn is_at_edge(&self, grid: &Grid) -> bool {
        Side::ALL.into_iter().any(|side| self.room_beyond(grid, side).is_none())
    }

    /// Whether the seams between a grid's pieces go on beyond one side, as into a further row.
    pub fn seams_go_on(&self, grid: &Grid, side: Side) -> bool {
        let Some(room) = self.room_beyond(grid, side) else { return false };
        let Side { axis, end } = side;
        let (lines, crossing) = (grid.grid_lines[axis], grid.grid_lines[axis.other()]);
        let outside = |reach: f32| lines.span[end] + end.outwards() * reach;
        let beyond = Span::between(outside(lines.gap), outside(room.min(lines.pitch())));
        let inner_seams = |across: Span| {
            let ends = |index| self.seams[axis.other()].at_ends(crossing.piece(index), across);
            let pairs = (1..crossing.count).map(|index| ends(index - 1).end + ends(index).start);
            pairs.sum::<f32>() / (2 * crossing.count - 2) as f32
        };
        inner_seams(beyond) > FAINT.max(0.7 * inner_seams(lines.span))
    }

    /// Returns an entry for each side where the seams continue beyond the grid. `true` means that
    /// the picture ends within one piece, so the board may be cut off. `false` means that there is
    /// room for another row or column, so the size may be wrong.
    pub fn continuations(&self, grid: &Grid) -> Vec<bool> {
        let sides = Side::ALL.into_iter().filter(|&side| self.seams_go_on(grid, side));
        let ends_soon =
            |side: Side| self.room_beyond(grid, side) < Some(grid.grid_lines[side.axis].pitch());
        sides.map(ends_soon).collect()
    }

    /// Whether a clear seam runs along one side of a rectangle, within `reach` pixels of it.
    pub fn has_edge(&self, rectangle: Rectangle, Side { axis, end }: Side, reach: f32) -> bool {
        let near = Span::new(rectangle[axis][end] - reach, rectangle[axis][end] + reach);
        self.seams[axis].clearest(near, rectangle[axis.other()]) > CLEAR_EDGE
    }
}
