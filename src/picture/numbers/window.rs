//! Chooses the part of a lattice that is the board, and the tile on each of its cells.

use std::ops::RangeInclusive;

use super::evidence::Evidence;
use super::lattice::{Lattice, Site, sites};
use super::sightings::Sighting;
use crate::picture::assignment::cheapest_assignment;
use crate::picture::placement::MOST_PIECES_A_SIDE;
use crate::picture::pyramid::Pyramid;
use crate::puzzle::{Cell, Size};

const SIDES: RangeInclusive<i32> = 3..=MOST_PIECES_A_SIDE as i32;

/// All margins are in nats. A window that comes this near the best leaves the size in doubt.
const WINDOW_MARGIN: f32 = 3.0;

/// Two tiles are in doubt if exchanging them would cost less than this.
const TILE_MARGIN: f32 = 5.0;

/// A tile with less evidence than this was placed only because no other was left.
const LEAST_EVIDENCE: f32 = 1.0;

/// The blank looks like any place outside the board, so at best there is no evidence against it.
const LEAST_FOR_BLANK: f32 = -1.0;

/// An assignment takes cubic time, so only the most promising windows get one.
const MOST_ASSIGNMENTS: usize = 12;

pub type Bounds = [RangeInclusive<i32>; 2];

/// What was seen on a rectangle of sites.
pub struct Survey {
    bounds: Bounds,
    /// Row by row.
    sites: Vec<Evidence>,
}

/// A rectangle of sites, read as a board.
pub struct Window {
    pub bounds: Bounds,
    pub size: Size,
    pub tiles: Vec<usize>,
    /// By cell and tile.
    evidence: Vec<Vec<f32>>,
    pub score: f32,
}

impl Survey {
    /// Reads every site of a lattice again, and a ring around them.
    pub fn new(pyramid: &Pyramid, lattice: &Lattice, sightings: &[Sighting]) -> Survey {
        let bounds = lattice.bounds(1);
        let read = |site| Evidence::at(pyramid, lattice, sightings, site);
        Survey { sites: sites(&bounds).map(read).collect(), bounds }
    }

    pub fn at(&self, site: Site) -> Option<&Evidence> {
        let [column, row] = [0, 1].map(|n| (site[n] - self.bounds[n].start()) as usize);
        let is_inside = (0..2).all(|n| self.bounds[n].contains(&site[n]));
        is_inside.then(|| &self.sites[row * self.bounds[0].clone().count() + column])
    }

    /// The best window, of this size if one is given, and whether another comes close.
    pub fn best_window(&self, size: Option<Size>) -> Option<(Window, bool)> {
        let mut ranked: Vec<_> =
            self.windows(size).map(|each| (self.ceiling(&each), each)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut best, mut second): (Option<Window>, f32) = (None, f32::MIN);
        for (ceiling, bounds) in ranked.into_iter().take(MOST_ASSIGNMENTS) {
            let leading = best.as_ref().map_or(0.0, |best| best.score);
            if ceiling < leading - WINDOW_MARGIN {
                break;
            }
            let window = self.assign(bounds);
            second = second.max(window.score.min(leading));
            best = if window.score > leading { Some(window) } else { best };
        }
        let has_rival = second > best.as_ref()?.score - WINDOW_MARGIN;
        Some((best?, has_rival))
    }

    fn windows(&self, size: Option<Size>) -> impl Iterator<Item = Bounds> {
        let [columns, rows] = [0, 1].map(|axis| {
            let given = size.map(|size| [size.width(), size.height()][axis] as i32);
            let (sides, all) = (given.map_or(SIDES, |side| side..=side), &self.bounds[axis]);
            let from = |first: i32| sides.clone().map(move |side| first..=first + side - 1);
            all.clone().flat_map(from).filter(|span| span.end() <= all.end()).collect::<Vec<_>>()
        });
        let pairs: Vec<_> =
            rows.iter().flat_map(|y| columns.iter().map(|x| [x.clone(), y.clone()])).collect();
        pairs.into_iter()
    }

    fn cells<'a>(&'a self, bounds: &'a Bounds) -> impl Iterator<Item = &'a Evidence> {
        sites(bounds).filter_map(|site| self.at(site))
    }

    /// Roughly the most that a window could score: each number counts once, and one cell is the blank.
    fn ceiling(&self, bounds: &Bounds) -> f32 {
        let cells = self.cells(bounds).count();
        let mut is_taken = vec![false; cells];
        let gain = |site: &Evidence| {
            let tile = site.number.filter(|&number| number < cells).unwrap_or(0);
            let is_repeat = std::mem::replace(&mut is_taken[tile], true);
            if is_repeat { site.vaguest() } else { site.for_tile(tile, cells).max(site.vaguest()) }
        };
        self.cells(bounds).map(gain).sum()
    }

    fn assign(&self, bounds: Bounds) -> Window {
        let [width, height] = bounds.clone().map(Iterator::count);
        let size = Size::new(width, height).expect("a window has the sides of a board");
        let row = |site: &Evidence| {
            (0..size.cells()).map(|tile| site.for_tile(tile, size.cells())).collect()
        };
        let evidence: Vec<Vec<f32>> = self.cells(&bounds).map(row).collect();
        let costs: Vec<Vec<_>> =
            evidence.iter().map(|row| row.iter().map(|x| -x).collect()).collect();
        let tiles = cheapest_assignment(&costs);
        let score = tiles.iter().zip(&evidence).map(|(&tile, row)| row[tile]).sum();
        Window { bounds, size, tiles, evidence, score }
    }
}

impl Window {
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
