//! Decides whether a lattice holds a board, and what about its reading is in doubt.

use super::evidence::Evidence;
use super::gap::{have_tile_colour, looks_like_a_tile};
use super::lattice::Lattice;
use super::pose::Pose;
use super::sites::{Bounds, Site};
use super::window::{Survey, Window};
use crate::picture::geometry::Vector;
use crate::picture::pyramid::Pyramid;
use crate::picture::{Doubt, Faces, PictureError, PictureReading, Placement};
use crate::puzzle::{Axis, Board, Cell, Size, Tile};

/// A board that may be the one in the picture.
pub struct BoardCandidate {
    pub reading: PictureReading,
    /// The log-likelihood ratio against there being no board.
    pub score: f32,
    /// Whether several cells lie outside the picture, so that their tiles are only guesses.
    lacks_cells: bool,
}

impl BoardCandidate {
    /// Returns `None` if the numbers on the lattice are not those of a board.
    pub fn new(
        pyramid: &Pyramid,
        lattice: &Lattice,
        survey: &Survey,
        size: Option<Size>,
    ) -> Option<BoardCandidate> {
        let (mut window, has_rival) = survey.best_window(size)?;
        let cells: Vec<&Evidence> = survey.within(window.bounds).collect();
        let seen: Vec<Option<usize>> = cells.iter().map(|cell| cell.number).collect();
        let goes_on = goes_on(survey, window.bounds);
        let outside = cells.iter().filter(|cell| !cell.is_in_picture).count();
        let is_in_a_table = goes_on && repeats_around(survey, window.bounds, &seen);
        if is_in_a_table || !is_board(&window, &seen, goes_on || outside > 0) {
            return None;
        }

        let mut doubtful = window.doubtful();
        // Hexadecimal tiles are numbers for the most part, and letters for the rest.
        let letters = survey.within(window.bounds.grown()).filter(|site| site.is_letter).count();
        if !doubtful.is_empty() && letters >= 2 {
            return None;
        }
        let has_no_gap = settle_blank(pyramid, lattice, &mut window, &seen, &mut doubtful);

        let placement = placement(lattice, window.bounds, window.size)?;
        let is_cut_off =
            outside > 0 || (size.is_none() && could_go_on_unseen(pyramid, lattice, &window));
        let doubts = [
            (placement.is_mirrored(), Doubt::Mirrored),
            (is_cut_off, Doubt::CutOff),
            (!has_no_gap && has_tile_in_pocket(survey, window.bounds), Doubt::TileInPocket),
            // Without a gap, a window that takes in an empty line always comes close.
            ((has_rival && !has_no_gap) || goes_on, Doubt::Size),
            (has_no_gap && seen.contains(&Some(seen.len())), Doubt::NoGap),
            (has_no_gap && !seen.contains(&Some(seen.len())), Doubt::LogoTile),
            (!doubtful.is_empty(), Doubt::Tiles),
        ];
        let tiles = window.tiles.iter().map(|&tile| tile as Tile).collect();
        let reading = PictureReading {
            faces: Faces::Numbers,
            placement,
            board: Board::from_permutation(window.size, tiles),
            goal: None,
            doubts: doubts
                .into_iter()
                .filter_map(|(holds, doubt)| holds.then_some(doubt))
                .collect(),
            doubtful,
            identical: Vec::new(),
            boards: Vec::new(),
            remembered: None,
        };
        Some(BoardCandidate { reading, score: window.score, lacks_cells: outside > 1 })
    }

    /// Whether the reading is good enough to skip the search for a crowded board. An oblong board
    /// never is, since it may be a square board with one crowded line unread.
    pub fn is_settled(&self) -> bool {
        let size = self.reading.board.size();
        self.reading.doubtful.is_empty()
            && !self.reading.doubts.contains(&Doubt::Size)
            && size.width() == size.height()
    }

    /// Whether so many numbers are clear that the board's orientation must be right.
    pub fn is_mostly_read(&self) -> bool {
        4 * self.reading.doubtful.len() <= self.reading.board.size().cells()
            && !self.reading.doubts.contains(&Doubt::Size)
    }

    pub fn into_result(self) -> Result<PictureReading, PictureError> {
        if self.lacks_cells { Err(PictureError::CutOff) } else { Ok(self.reading) }
    }
}

/// Whether the numbers `seen` in a window form a puzzle, rather than some other table of numbers.
fn is_board(window: &Window, seen: &[Option<usize>], goes_on: bool) -> bool {
    let agreeing =
        seen.iter().zip(&window.tiles).filter(|&(seen, &tile)| *seen == Some(tile)).count();
    let differing = seen.iter().flatten().count() - agreeing;
    // Tolerate unread numbers, which a hand may hide, but only a few that contradict their tiles.
    if 2 * agreeing <= seen.len() || 4 * differing > seen.len() {
        return false;
    }
    let gaps = seen.iter().filter(|number| number.unwrap_or(0) == 0).count();
    if gaps == 0 && goes_on {
        return false;
    }
    // Keypads and calendars count along their rows. They have no gap, or go on beyond the
    // window, or have the four or more gaps that a month leaves in five weeks.
    !((gaps == 0 || goes_on || gaps >= 4) && counts_along_rows(window, seen))
}

/// Whether each visible number is one more than its visible left neighbour, as on a calendar.
fn counts_along_rows(window: &Window, seen: &[Option<usize>]) -> bool {
    let pairs = seen.chunks(window.size.width()).flat_map(|row| row.windows(2));
    pairs.filter_map(|pair| pair[0].zip(pair[1])).all(|(left, right)| right == left + 1)
}

/// Whether a line of numbers lies just outside the window.
fn goes_on(survey: &Survey, window: Bounds) -> bool {
    Axis::BOTH.into_iter().flat_map(|axis| window.flanks(axis)).any(|line| {
        // Ignore 1 and 11, because the side of a frame is misread as those numbers.
        let numbers = survey.within(line).filter_map(|site| site.number);
        let count = numbers.filter(|number| ![1, 11].contains(number)).count();
        count >= 2 && 2 * count >= line.area()
    })
}

/// Whether the numbers just outside a window repeat numbers inside it. This tells a box of a sudoku
/// from part of a larger board, whose numbers all differ.
fn repeats_around(survey: &Survey, window: Bounds, seen: &[Option<usize>]) -> bool {
    let flanks = Axis::BOTH.into_iter().flat_map(|axis| window.flanks(axis));
    let around = flanks.flat_map(|line| survey.within(line)).filter_map(|site| site.number);
    around.filter(|&number| number != 1 && seen.contains(&Some(number))).count() >= 3
}

/// Checks the cell that the window assigned to the blank, and returns `true` if the board has no
/// gap.
///
/// If that cell looks like a tile and a doubtful cell looks empty, a number went unread. The two
/// cells' tiles are then swapped.
fn settle_blank(
    pyramid: &Pyramid,
    lattice: &Lattice,
    window: &mut Window,
    seen: &[Option<usize>],
    doubtful: &mut Vec<Cell>,
) -> bool {
    let Some(blank) = window.tiles.iter().position(|&tile| tile == 0) else { return false };
    let is_tile = |cell: Cell| is_a_tile(pyramid, lattice, window, cell);
    let shows_last_number = seen[blank] == Some(seen.len());
    if seen[blank] == Some(0) || !(shows_last_number || is_tile(blank)) {
        if seen[blank].is_some_and(|number| number != 0) {
            mark(doubtful, blank);
        }
        return false;
    }
    let empty = doubtful
        .iter()
        .copied()
        .find(|&cell| cell != blank && seen[cell].is_none() && !is_tile(cell));
    match empty {
        Some(cell) if !shows_last_number => {
            window.tiles.swap(cell, blank);
            mark(doubtful, blank);
            false
        }
        _ => {
            doubtful.retain(|&cell| cell != blank);
            true
        }
    }
}

/// Adds a cell to a sorted list of cells.
fn mark(cells: &mut Vec<Cell>, cell: Cell) {
    if let Err(index) = cells.binary_search(&cell) {
        cells.insert(index, cell);
    }
}

fn is_a_tile(pyramid: &Pyramid, lattice: &Lattice, window: &Window, cell: Cell) -> bool {
    let mut cells: Vec<Pose> = window.bounds.sites().map(|site| lattice.cell(site)).collect();
    let cell = cells.swap_remove(cell);
    let flanks = window.bounds.flanks(Axis::Horizontal).into_iter().flat_map(Bounds::sites);
    let surroundings: Vec<Pose> = flanks.map(|site| lattice.cell(site)).collect();
    looks_like_a_tile(pyramid, &cell, &cells, &surroundings)
}

/// Whether an oblong board could have lost a line that would make it squarer. That is so if the
/// line lies partly outside the picture, or if a strip of its tiles shows beside the board.
fn could_go_on_unseen(pyramid: &Pyramid, lattice: &Lattice, window: &Window) -> bool {
    let (width, height) = (window.size.width(), window.size.height());
    if width == height {
        return false;
    }
    let (shorter, outwards) = if width < height {
        (Axis::Horizontal, Vector::new(1.0, 0.0))
    } else {
        (Axis::Vertical, Vector::new(0.0, 1.0))
    };
    let [before, after] = window.bounds.flanks(shorter);
    let is_outside = |site: Site| {
        let (pose, corner) = (lattice.pose(site), Vector::new(0.4, 0.4));
        !pyramid.full.contains(pose.point(corner)) || !pyramid.full.contains(pose.point(-corner))
    };
    if before.sites().chain(after.sites()).any(is_outside) {
        return true;
    }

    let tiles: Vec<Pose> = window.bounds.sites().map(|site| lattice.cell(site)).collect();
    let shows_tiles = |flank: Bounds, towards_board: Vector| {
        let patch_of = |site| lattice.cell(site).moved(towards_board * 0.33, 0.12);
        have_tile_colour(pyramid, &flank.sites().map(patch_of).collect::<Vec<_>>(), &tiles)
    };
    // Require the tiles' colour on one side only. A frame or a page in that colour shows on both.
    shows_tiles(before, outwards) != shows_tiles(after, -outwards)
}

/// Whether one tile seems to stand alone beside a full rectangle, as it does in a toy's pocket.
///
/// The window then either leaves out that tile, if it is the highest, or takes in its whole line.
fn has_tile_in_pocket(survey: &Survey, window: Bounds) -> bool {
    let numbers_in = |line: Bounds| survey.within(line).filter_map(|site| site.number);
    for axis in Axis::BOTH {
        let mut beside = window.flanks(axis).into_iter().flat_map(numbers_in);
        let is_lone = |line: Bounds| line.area() >= 3 && numbers_in(line).count() == 1;
        if beside.any(|number| number == window.area())
            || window.ends(axis).into_iter().any(is_lone)
        {
            return true;
        }
    }
    false
}

/// Returns the outer corners of a rectangle of sites, or `None` if they are not convex.
fn placement(lattice: &Lattice, Bounds { columns, rows }: Bounds, size: Size) -> Option<Placement> {
    let (left, right) = (columns.first as f32 - 0.5, columns.last as f32 + 0.5);
    let (top, bottom) = (rows.first as f32 - 0.5, rows.last as f32 + 0.5);
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    Placement::possibly_mirrored(
        corners.map(|(x, y)| lattice.point(Vector::new(x, y)).into()),
        size,
    )
    .ok()
}
