//! A cohort is the set of cells that a pattern's tiles occupy, with the connected region of free
//! cells that holds the blank. Moves of other tiles never change it.

use std::iter;

use crate::puzzle::{Cell, Size};

/// A set of cells, one bit each.
pub type Cells = u16;

/// Sixteen cells hold at most eight separate regions.
const REGION_BITS: usize = 3;
const FIRST_COHORT_SHIFT: usize = REGION_BITS * Cells::BITS as usize;

pub fn members(mut cells: Cells) -> impl Iterator<Item = Cell> {
    iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as Cell)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// How many of the cells come before this one: its place in the reading order.
#[inline(always)]
pub fn place(cells: Cells, cell: Cell) -> usize {
    (u32::from(cells) & ((1 << cell) - 1)).count_ones() as usize
}

/// The first of the free cells that the blank can reach without moving an occupied one.
pub fn first_in_region(size: Size, occupied: Cells, blank: Cell) -> Cell {
    let grid = Grid::new(size);
    let region = grid.regions(grid.all & !occupied).find(|region| region >> blank & 1 == 1);
    region.map_or(blank, |region| region.trailing_zeros() as Cell)
}

/// A move into a cohort, which carries a tile between two places of the order.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub origin: u16,
    pub from: u8,
    pub to: u8,
}

pub struct Cohorts {
    /// For each set of cells: its first cohort, and below that the region of each free cell.
    directory: Box<[u64; 1 << Cells::BITS]>,
    occupied: Vec<Cells>,
    arrivals: Vec<Arrival>,
    arrival_starts: Vec<u32>,
}

impl Cohorts {
    pub fn new(size: Size, tiles: usize) -> Cohorts {
        let grid = Grid::new(size);
        let mut cohorts = Cohorts {
            directory: bytemuck::zeroed_box(),
            occupied: Vec::new(),
            arrivals: Vec::new(),
            arrival_starts: vec![0],
        };
        let mut regions = Vec::new();
        for cells in (0..=grid.all).filter(|cells| cells.count_ones() as usize == tiles) {
            let mut entry = (regions.len() as u64) << FIRST_COHORT_SHIFT;
            for (number, region) in (0..).zip(grid.regions(grid.all & !cells)) {
                members(region).for_each(|cell| entry |= number << (REGION_BITS * cell));
                regions.push(region);
                cohorts.occupied.push(cells);
            }
            cohorts.directory[usize::from(cells)] = entry;
        }
        assert!(regions.len() <= 1 << 16, "a cohort's number must fit in 16 bits");
        for (cohort, region) in regions.into_iter().enumerate() {
            cohorts.list_arrivals(&grid, cohorts.occupied[cohort], region);
        }
        cohorts
    }

    /// Moves can be undone, so the arrivals are the departures reversed.
    fn list_arrivals(&mut self, grid: &Grid, cells: Cells, region: Cells) {
        for tile in members(cells & grid.around(region)) {
            for free in members(region & grid.around(1 << tile)) {
                let before = cells ^ (1 << tile) ^ (1 << free);
                self.arrivals.push(Arrival {
                    origin: self.find(before, tile) as u16,
                    from: place(before, free) as u8,
                    to: place(cells, tile) as u8,
                });
            }
        }
        self.arrival_starts.push(self.arrivals.len() as u32);
    }

    pub fn count(&self) -> usize {
        self.occupied.len()
    }

    #[inline(always)]
    pub fn find(&self, cells: Cells, blank: Cell) -> usize {
        let entry = self.directory[usize::from(cells)];
        let region = (entry >> (REGION_BITS * blank)) % (1 << REGION_BITS);
        ((entry >> FIRST_COHORT_SHIFT) + region) as usize
    }

    pub fn occupied(&self, cohort: usize) -> Cells {
        self.occupied[cohort]
    }

    #[inline(always)]
    pub fn arrivals(&self, cohort: usize) -> &[Arrival] {
        &self.arrivals
            [self.arrival_starts[cohort] as usize..self.arrival_starts[cohort + 1] as usize]
    }
}

/// The board's geometry, for whole sets of cells at a time.
struct Grid {
    width: usize,
    all: Cells,
    first_column: Cells,
}

impl Grid {
    fn new(size: Size) -> Grid {
        let width = size.width();
        let first_column = (0..size.height()).map(|row| 1 << (row * width)).sum();
        Grid { width, all: ((1u32 << size.cells()) - 1) as Cells, first_column }
    }

    fn around(&self, cells: Cells) -> Cells {
        let sideways = (cells & !self.first_column) >> 1 | (cells << 1) & !self.first_column;
        (sideways | cells >> self.width | cells << self.width) & self.all
    }

    fn regions(&self, mut free: Cells) -> impl Iterator<Item = Cells> {
        iter::from_fn(move || {
            let mut region = 1 << members(free).next()?;
            while self.around(region) & free & !region != 0 {
                region |= self.around(region) & free;
            }
            free &= !region;
            Some(region)
        })
    }
}
