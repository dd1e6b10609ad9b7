//! A cohort is the set of cells that a pattern's tiles occupy, with the connected region of free
//! cells that holds the blank. Moves of other tiles never change it.

use std::iter;

use crate::puzzle::{Cell, Size};

/// A set of cells, one bit each.
pub type Cells = u32;

/// The most cells that a pattern's board may have. Their regions fill a directory entry.
pub const MAX_CELLS: usize = 25;
const REGIONS_BITS: usize = 2 * MAX_CELLS;

/// A set of cells is numbered by two small tables: one for these first cells, one for the rest.
const LOW_CELLS: usize = 13;
const LOW_SETS: usize = 1 << LOW_CELLS;
const HIGH_SETS: usize = 1 << (MAX_CELLS - LOW_CELLS);

/// Up to here every set of cells also has an entry of its own, which spares a search the two tables.
const DIRECT_CELLS: usize = 16;
const DIRECT_REGION_BITS: usize = 3;
const DIRECT_COHORT_SHIFT: usize = DIRECT_REGION_BITS * DIRECT_CELLS;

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
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// The first of the free cells that the blank can reach without moving an occupied one.
pub fn first_in_region(size: Size, occupied: Cells, blank: Cell) -> Cell {
    let grid = Grid::new(size);
    let region = grid.regions(grid.all & !occupied).find(|region| region >> blank & 1 == 1);
    region.map_or(blank, |region| region.trailing_zeros() as Cell)
}

/// A move into a cohort, which carries a tile between two places of the order.
#[derive(Clone, Copy)]
pub struct Arrival(u32);

impl Arrival {
    fn new(origin: usize, from: usize, to: usize) -> Arrival {
        Arrival((origin << 8 | from << 4 | to) as u32)
    }

    /// The cohort that the move leaves.
    #[inline(always)]
    pub fn origin(self) -> usize {
        (self.0 >> 8) as usize
    }

    /// The tile's old place, and its new one.
    #[inline(always)]
    pub fn places(self) -> (usize, usize) {
        ((self.0 >> 4 & 15) as usize, (self.0 & 15) as usize)
    }
}

/// Where the sets that have the same high cells begin.
#[derive(Clone, Copy, Default)]
struct Block {
    first_entry: u32,
    first_cohort: u32,
}

pub struct Cohorts {
    /// For each set of low cells, its rank among those with as many members.
    low_ranks: [u16; LOW_SETS],
    blocks: [Block; HIGH_SETS],
    /// For each set of cells: its first cohort within its block, and below that the region of
    /// each free cell.
    directory: Vec<u64>,
    /// The same by the set itself, with no blocks. It is empty for a larger board.
    direct: Vec<u64>,
    region_bits: usize,
    occupied: Vec<Cells>,
    arrivals: Vec<Arrival>,
    arrival_starts: Vec<u32>,
}

impl Cohorts {
    pub fn new(size: Size, tiles: usize) -> Cohorts {
        let grid = Grid::new(size);
        let mut cohorts = Cohorts {
            low_ranks: [0; LOW_SETS],
            blocks: [Block::default(); HIGH_SETS],
            directory: Vec::with_capacity(count_sets(size, tiles)),
            direct: vec![0; usize::from(size.cells() <= DIRECT_CELLS) << size.cells()],
            region_bits: (REGIONS_BITS / size.cells()).min(DIRECT_REGION_BITS),
            occupied: Vec::new(),
            arrivals: Vec::new(),
            arrival_starts: vec![0],
        };
        let mut lows_by_count = vec![Vec::new(); MAX_CELLS + 1];
        for low in 0..=grid.all % LOW_SETS as Cells {
            let alike = &mut lows_by_count[low.count_ones() as usize];
            cohorts.low_ranks[low as usize] = alike.len() as u16;
            alike.push(low);
        }
        let mut regions = Vec::new();
        for high in 0..=grid.all >> LOW_CELLS {
            if let Some(count) = tiles.checked_sub(high.count_ones() as usize) {
                cohorts.add_block(&grid, high, &lows_by_count[count], &mut regions);
            }
        }
        cohorts.list_arrivals(&grid, &regions);
        cohorts
    }

    /// Regions beyond those that an entry can name count as one. That lets the blank jump between
    /// them, so a distance may be less than the truth, but never more.
    fn add_block(&mut self, grid: &Grid, high: Cells, lows: &[Cells], regions: &mut Vec<Cells>) {
        let (first_entry, first_cohort) = (self.directory.len() as u32, regions.len() as u32);
        self.blocks[high as usize] = Block { first_entry, first_cohort };
        for cells in lows.iter().map(|low| high << LOW_CELLS | low) {
            let (first, mut entry) = (regions.len(), 0);
            for (number, region) in grid.regions(grid.all & !cells).enumerate() {
                let number = number.min((1 << self.region_bits) - 1);
                regions.resize(first + number + 1, 0);
                regions[first + number] |= region;
                if number > 0 {
                    let named = |cell| (number as u64) << (self.region_bits * cell);
                    entry |= members(region).map(named).sum::<u64>();
                }
            }
            self.occupied.resize(regions.len(), cells);
            self.directory.push((first as u64 - u64::from(first_cohort)) << REGIONS_BITS | entry);
            if let Some(direct) = self.direct.get_mut(cells as usize) {
                *direct = (first as u64) << DIRECT_COHORT_SHIFT | entry;
            }
        }
    }

    /// Moves can be undone, so the arrivals are the departures reversed.
    fn list_arrivals(&mut self, grid: &Grid, regions: &[Cells]) {
        let count = |(&cells, &region)| grid.count_borders(cells, region);
        self.arrivals.reserve_exact(self.occupied.iter().zip(regions).map(count).sum());
        for (cohort, &region) in regions.iter().enumerate() {
            let cells = self.occupied[cohort];
            for tile in members(cells & grid.around(region)) {
                for free in members(region & grid.around(1 << tile)) {
                    let before = cells ^ (1 << tile) ^ (1 << free);
                    let origin = self.find(before, tile);
                    self.arrivals.push(Arrival::new(
                        origin,
                        place(before, free),
                        place(cells, tile),
                    ));
                }
            }
            self.arrival_starts.push(self.arrivals.len() as u32);
        }
    }

    pub fn count(&self) -> usize {
        self.occupied.len()
    }

    pub fn bytes(&self) -> usize {
        8 * (self.directory.len() + self.direct.len())
            + 4 * (2 * self.count() + self.arrivals.len())
    }

    #[inline(always)]
    pub fn find(&self, cells: Cells, blank: Cell) -> usize {
        if let Some(entry) = self.direct.get(cells as usize) {
            let region = (entry >> (DIRECT_REGION_BITS * blank)) % (1 << DIRECT_REGION_BITS);
            return ((entry >> DIRECT_COHORT_SHIFT) + region) as usize;
        }
        let block = self.blocks[(cells >> LOW_CELLS) as usize % HIGH_SETS];
        let rank = self.low_ranks[cells as usize % LOW_SETS];
        let entry = self.directory[block.first_entry as usize + usize::from(rank)];
        let region = (entry >> (self.region_bits * blank)) & ((1 << self.region_bits) - 1);
        block.first_cohort as usize + ((entry >> REGIONS_BITS) + region) as usize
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

/// The ways to choose the cells of so many tiles. Each has one cohort or more.
pub fn count_sets(size: Size, tiles: usize) -> usize {
    (0..tiles).fold(1, |ways, chosen| ways * (size.cells() - chosen) / (chosen + 1))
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
        Grid { width, all: (1 << size.cells()) - 1, first_column }
    }

    /// The cells next to these, by direction. Some may lie below the board.
    fn shifted(&self, cells: Cells) -> [Cells; 4] {
        let inner = !self.first_column;
        [(cells & inner) >> 1, (cells << 1) & inner, cells >> self.width, cells << self.width]
    }

    fn around(&self, cells: Cells) -> Cells {
        self.shifted(cells).into_iter().fold(0, |all, next| all | next) & self.all
    }

    /// How many pairs of adjacent cells have one in each set.
    fn count_borders(&self, one: Cells, other: Cells) -> usize {
        self.shifted(one).iter().map(|next| (next & other).count_ones() as usize).sum()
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
