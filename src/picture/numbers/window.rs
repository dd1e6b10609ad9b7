//! Chooses the part of a lattice that is the board, and the tile on each of its cells.

use std::ops::RangeInclusive;

use super::evidence::{Evidence, View};
use super::lattice::Lattice;
use super::sightings::Sighting;
use super::sites::{Bounds, Lines, Site};
use crate::picture::assignment::cheapest_assignment;
use crate::picture::placement::MOST_PIECES_A_SIDE;
use crate::picture::pyramid::Pyramid;
use crate::puzzle::{Cell, Size};

const SIDES: RangeInclusive<usize> = 3..=MOST_PIECES_A_SIDE;

/// The size is in doubt if a second window scores within this margin of the best. All scores and
/// margins are log-likelihood ratios, in nats.
const WINDOW_MARGIN: f32 = 3.0;

/// Two tiles are in doubt if exchanging them would cost less than this.
const TILE_MARGIN: f32 = 5.0;

/// A tile with less evidence than this was placed only because no other was left.
const LEAST_EVIDENCE: f32 = 1.0;

/// The same threshold for the blank. It is negative because the blank looks like a site outside the
/// board, and so scores about zero even when it is right.
const LEAST_FOR_BLANK: f32 = -1.0;

/// An assignment takes cubic time, so only the most promising windows get one.
const MOST_ASSIGNMENTS: usize = 12;

/// The evidence for every site of a lattice, and for a ring of sites around it.
pub struct Survey {
    bounds: Bounds,
    /// Row by row.
    sites: Vec<Evidence>,
}

/// A rectangle of sites, read as a board.
pub struct Window {
    pub bounds: Bounds,
    pub size: Size,
    /// The tile assigned to each cell, row by row.
    pub tiles: Vec<usize>,
    /// `evidence[cell][tile]` is the log-likelihood ratio that `tile` is on `cell`.
    evidence: Vec<Vec<f32>>,
    pub score: f32,
}

impl Survey {
    /// Reads every site of a lattice again, and a ring around them.
    pub fn new(pyramid: &Pyramid, lattice: &Lattice, view: View) -> Survey {
        let bounds = lattice.bounds().grown();
        let read = |site| Evidence::at(pyramid, lattice, site, view);
        Survey { sites: bounds.sites().map(read).collect(), bounds }
    }

    /// The evidence for the sites in `bounds`, row by row, skipping sites outside the survey.
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = &Evidence> {
        bounds.sites().filter_map(|site| Some(&self.sites[self.bounds.index_of(site)?]))
    }

    /// Returns the numbers to refit the lattice to: all inside the best window, and those outside
    /// it other than 0, 1 and 11. Returns `None` if under half of the window's cells show their
    /// assigned tile, or if the numbers cover too large an area.
    pub fn numbers_of_a_board(&self) -> Option<Vec<(Site, Sighting)>> {
        let (window, _) = self.best_window(None)?;
        let mut numbers = Vec::new();
        for (site, seen) in self.bounds.sites().zip(&self.sites) {
            // A clear number beside the window may belong to a line that the lattice has missed.
            let is_member = match window.bounds.index_of(site) {
                Some(_) => seen.number.is_some(),
                None => seen.number.is_some_and(|number| number > 1 && number != 11),
            };
            if let Some(sighting) = seen.sighting.as_ref().filter(|_| is_member) {
                numbers.push((site, sighting.clone()));
            }
        }
        let agrees = |&(seen, &tile): &(&Evidence, &usize)| seen.number == Some(tile);
        let agreeing = self.within(window.bounds).zip(&window.tiles).filter(agrees).count();
        let is_small = Bounds::around(numbers.iter().map(|&(site, _)| site)).area()
            <= 2 * MOST_PIECES_A_SIDE.pow(2);
        (2 * agreeing >= window.tiles.len() && is_small).then_some(numbers)
    }

    /// Returns the best-scoring window, of the given size if there is one, and whether another
    /// window scores nearly as well. Returns `None` if no window scores above zero.
    pub fn best_window(&self, size: Option<Size>) -> Option<(Window, bool)> {
        let mut ranked: Vec<_> =
            self.windows(size).into_iter().map(|each| (self.ceiling(each), each)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut best: Option<Window> = None;
        let mut second = f32::MIN;
        for (ceiling, bounds) in ranked.into_iter().take(MOST_ASSIGNMENTS) {
            let leading = best.as_ref().map_or(0.0, |best| best.score);
            if ceiling < leading - WINDOW_MARGIN {
                break;
            }
            let window = self.assign(bounds);
            second = second.max(window.score.min(leading));
            if window.score > leading {
                best = Some(window);
            }
        }
        let best = best?;
        let has_rival = second > best.score - WINDOW_MARGIN;
        Some((best, has_rival))
    }

    /// Every rectangle of surveyed sites that has the size of a board, or the given size.
    fn windows(&self, size: Option<Size>) -> Vec<Bounds> {
        let runs = |lines: Lines, given: Option<usize>| -> Vec<Lines> {
            given.map_or(SIDES, |side| side..=side).flat_map(|side| lines.runs(side)).collect()
        };
        let all_columns = runs(self.bounds.columns, size.map(Size::width));
        let mut windows = Vec::new();
        for rows in runs(self.bounds.rows, size.map(Size::height)) {
            windows.extend(all_columns.iter().map(|&columns| Bounds { columns, rows }));
        }
        windows
    }

    /// An approximate upper bound on a window's score, which is far cheaper than an assignment.
    /// Each number counts once, and one cell is the blank.
    fn ceiling(&self, bounds: Bounds) -> f32 {
        let cells = bounds.area();
        let mut is_taken = vec![false; cells];
        let gain = |site: &Evidence| {
            let tile = site.number.filter(|&number| number < cells).unwrap_or(0);
            let is_repeat = std::mem::replace(&mut is_taken[tile], true);
            if is_repeat { site.vaguest() } else { site.for_tile(tile, cells).max(site.vaguest()) }
        };
        self.within(bounds).map(gain).sum()
    }

    /// Finds the likeliest way to put each tile on exactly one cell of a rectangle.
    fn assign(&self, bounds: Bounds) -> Window {
        let size = Size::new(bounds.columns.count(), bounds.rows.count())
            .expect("a window has the sides of a board");
        let row = |site: &Evidence| {
            (0..size.cells()).map(|tile| site.for_tile(tile, size.cells())).collect()
        };
        let evidence: Vec<Vec<f32>> = self.within(bounds).map(row).collect();
        let costs: Vec<Vec<_>> =
            evidence.iter().map(|row| row.iter().map(|x| -x).collect()).collect();
        let tiles = cheapest_assignment(&costs);
        let score = tiles.iter().zip(&evidence).map(|(&tile, row)| row[tile]).sum();
        Window { bounds, size, tiles, evidence, score }
    }
}

impl Window {
    /// Returns the cells whose tile has little evidence, or could be swapped with another cheaply.
    pub fn doubtful(&self) -> Vec<Cell> {
        let cells = 0..self.tiles.len();
        let fit = |cell: Cell, owner: Cell| self.evidence[cell][self.tiles[owner]];
        let regret = |a: Cell, b: Cell| fit(a, a) + fit(b, b) - fit(a, b) - fit(b, a);
        let is_doubtful = |&a: &Cell| {
            fit(a, a) < if self.tiles[a] == 0 { LEAST_FOR_BLANK } else { LEAST_EVIDENCE }
                || cells.clone().any(|b| a != b && regret(a, b) < TILE_MARGIN)
        };
        cells.clone().filter(is_doubtful).collect()
    }
}
