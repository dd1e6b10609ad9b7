//! Decides whether a lattice holds a board, and what about its reading is in doubt.

use super::lattice::{Lattice, sites};
use super::window::{Bounds, Survey, Window};
use crate::picture::{Doubt, Faces, PictureReading, Placement, Raster};
use crate::puzzle::{Board, Size, Tile};

/// A board that may be the one in the picture.
pub struct Candidate {
    pub reading: PictureReading,
    /// The log-likelihood ratio against there being no board.
    pub score: f32,
}

impl Candidate {
    pub fn new(
        raster: &Raster,
        lattice: &Lattice,
        survey: &Survey,
        size: Option<Size>,
    ) -> Option<Candidate> {
        let (window, has_rival) = survey.best_window(size)?;
        let seen: Vec<_> = sites(&window.bounds).map(|site| survey.at(site)?.number).collect();
        let shown =
            seen.iter().zip(&window.tiles).filter_map(|(seen, tile)| Some((*seen)? == *tile));
        let (agreeing, differing): (Vec<_>, Vec<_>) = shown.partition(|agrees| *agrees);
        // A hand may hide many numbers, but a table of other figures contradicts them.
        if 2 * agreeing.len() <= seen.len() || 4 * differing.len() > seen.len() {
            return None;
        }
        let goes_on = sides(&window.bounds).any(|line| {
            // The side of a frame passes for a line of ones.
            let numbers = sites(&line).filter_map(|site| survey.at(site)?.number);
            let count = numbers.filter(|number| ![1, 11].contains(number)).count();
            count >= 2 && 2 * count >= sites(&line).count()
        });
        let gaps = seen.iter().filter(|number| number.unwrap_or(0) == 0).count();
        let is_blank_numbered = gaps == 0;
        // Each box of a sudoku holds the numbers of a board, but has no gap and does not stand alone.
        if is_blank_numbered && goes_on {
            return None;
        }
        // Keypads and calendars count along their rows. They have no gap, or go on beyond the
        // window, or have the four or more gaps that a month leaves in five weeks.
        if (is_blank_numbered || goes_on || gaps >= 4) && counts_along_rows(&window, &seen) {
            return None;
        }

        let placement = placement(lattice, &window)?;
        let mut doubtful = window.doubtful();
        if is_blank_numbered {
            doubtful.extend(window.tiles.iter().position(|&tile| tile == 0));
            doubtful.sort_unstable();
            doubtful.dedup();
        }
        let is_oblong = window.size.width() != window.size.height();
        let is_cut_off = !sites(&window.bounds).all(|site| is_in_picture(survey, site))
            || (is_oblong && size.is_none() && could_go_on_unseen(raster, lattice, &window));
        let doubts = [
            (is_cut_off, Doubt::CutOff),
            (has_rival || goes_on, Doubt::Size),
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
            exchanged: None,
            identical: Vec::new(),
            remembered: None,
        };
        Some(Candidate { reading, score: window.score })
    }
}

fn is_in_picture(survey: &Survey, site: [i32; 2]) -> bool {
    survey.at(site).is_some_and(|evidence| evidence.is_in_picture)
}

/// The lines of sites just outside a window: left, right, above and below.
fn sides([columns, rows]: &Bounds) -> impl Iterator<Item = Bounds> {
    let beyond = |span: &std::ops::RangeInclusive<i32>| [span.start() - 1, span.end() + 1];
    let upright = beyond(columns).map(|column| [column..=column, rows.clone()]);
    upright.into_iter().chain(beyond(rows).map(|row| [columns.clone(), row..=row]))
}

/// Whether a line that would make the board squarer lies partly outside the picture.
fn could_go_on_unseen(raster: &Raster, lattice: &Lattice, window: &Window) -> bool {
    let first = if window.size.width() < window.size.height() { 0 } else { 2 };
    let is_outside = |site| {
        let pose = lattice.pose(site);
        let corners = [[-0.4, -0.4], [0.4, 0.4]].map(|corner| pose.point(corner));
        corners.iter().any(|at| (0..2).any(|n| !(0.0..raster.extent[n] as f32).contains(&at[n])))
    };
    sides(&window.bounds).skip(first).take(2).any(|line| sites(&line).any(is_outside))
}

fn counts_along_rows(window: &Window, seen: &[Option<usize>]) -> bool {
    let pairs = seen.chunks(window.size.width()).flat_map(|row| row.windows(2));
    pairs.filter_map(|pair| pair[0].zip(pair[1])).all(|(left, right)| right == left + 1)
}

fn placement(lattice: &Lattice, window: &Window) -> Option<Placement> {
    let [[left, right], [top, bottom]] =
        window.bounds.clone().map(|span| [*span.start() as f32 - 0.5, *span.end() as f32 + 0.5]);
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    Placement::new(corners.map(|corner| lattice.point(corner)), window.size).ok()
}
