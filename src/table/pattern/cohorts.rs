//! Numbers the cohorts of a pattern database, and lists the moves between them.
//!
//! A *cohort* is the set of cells that the pattern's tiles occupy, together with the *region* that
//! holds the blank. A region is a connected group of free cells, meaning cells without a pattern
//! tile. With `#` for a pattern tile, these three cells leave two regions, and so make two cohorts:
//!
//! ```text
//! a # b
//! # b b
//! b b #
//! ```
//!
//! The blank travels within its region by moving other tiles, which a pattern database does not
//! count. All cells of a region therefore have the same distance, and the table needs only one
//! entry for them. The cohort is the first part of a state's [index](super::space).
//!
//! [`Cohorts::find`] looks the cohort's number up in a *directory*, which has a 64-bit entry for
//! each set of cells. The entry gives the set's first cohort, and each free cell's region number.
//! Their sum is the cohort.

use std::iter;

use crate::puzzle::{Cell, Size};

/// A set of cells, as a bit mask: bit `n` stands for cell `n`.
pub type Cells = u32;

/// The most cells that a pattern's board may have. A directory entry has room for a two-bit region
/// number for this many cells.
pub const MAX_CELLS: usize = 25;
/// How many low bits of a directory entry hold region numbers.
const REGIONS_BITS: usize = 2 * MAX_CELLS;

/// Cells below this number are *low*, and the rest are *high*. A set's directory entry is found
/// with one small table for each half, where a single table would need 2^25 entries.
const LOW_CELLS: usize = 13;
const LOW_SETS: usize = 1 << LOW_CELLS;
const HIGH_SETS: usize = 1 << (MAX_CELLS - LOW_CELLS);

/// Boards of up to this many cells also get a directory that is indexed by the bit mask itself.
/// That costs up to 512 KiB, and saves a search two look-ups for each cohort that it finds.
const DIRECT_CELLS: usize = 16;
const DIRECT_REGION_BITS: usize = 3;
const DIRECT_COHORT_SHIFT: usize = DIRECT_REGION_BITS * DIRECT_CELLS;

/// Iterates over the cells of a set, in rising order.
pub fn members(mut cells: Cells) -> impl Iterator<Item = Cell> {
    iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as Cell)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// Returns a cell's *place* in reading order: how many of `cells` come before it. In the set {1, 3,
/// 8}, cell 8 has place 2.
#[inline(always)]
pub fn place(cells: Cells, cell: Cell) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// Returns the lowest cell of the blank's region, which serves as a name for the region.
pub fn first_in_region(size: Size, occupied: Cells, blank: Cell) -> Cell {
    let grid = Grid::new(size);
    let region = grid.regions(grid.all & !occupied).find(|region| region >> blank & 1 == 1);
    region.map_or(blank, |region| region.trailing_zeros() as Cell)
}

/// A move that leads into a cohort. It packs the cohort that the move leaves (24 bits), and the
/// moved tile's old and new place in the reading order (4 bits each).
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

    /// The tile's place in the reading order before the move, and after it. The two are equal if
    /// the tile passes no other tile of the pattern, as in every horizontal move.
    #[inline(always)]
    pub fn places(self) -> (usize, usize) {
        ((self.0 >> 4 & 15) as usize, (self.0 & 15) as usize)
    }
}

/// The sets that have the same high cells are numbered consecutively, and form a block. This says
/// where a block's directory entries and cohorts begin.
#[derive(Clone, Copy, Default)]
struct Block {
    first_entry: u32,
    first_cohort: u32,
}

/// All the cohorts of a given count of tiles on one size of board.
pub struct Cohorts {
    /// For each set of low cells, its rank among the sets of low cells of equal size. That is also
    /// the position of a set's entry within its block.
    low_ranks: [u16; LOW_SETS],
    /// The block of each set of high cells.
    blocks: [Block; HIGH_SETS],
    /// An entry for each set of occupied cells. The low `REGIONS_BITS` hold each cell's region
    /// number. The bits above hold the set's first cohort, counted from the start of its block.
    directory: Vec<u64>,
    /// Like `directory`, but indexed by the bit mask, and with cohorts counted from 0. It is empty
    /// for a board of more than `DIRECT_CELLS`.
    direct: Vec<u64>,
    /// The width of one region number: 3 bits on up to 16 cells, and 2 bits above that.
    region_bits: usize,
    /// The occupied cells of each cohort.
    occupied: Vec<Cells>,
    /// The moves into every cohort, in one list that is sorted by cohort.
    arrivals: Vec<Arrival>,
    /// Where each cohort's moves begin in `arrivals`. A last element marks the end.
    arrival_starts: Vec<u32>,
}

impl Cohorts {
    /// Enumerates every way to put `tiles` tiles on the board, with the moves between the cohorts.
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
        // Group the sets of low cells by size, and rank each set within its group.
        let mut lows_by_count = vec![Vec::new(); MAX_CELLS + 1];
        for low in 0..=grid.all % LOW_SETS as Cells {
            let alike = &mut lows_by_count[low.count_ones() as usize];
            cohorts.low_ranks[low as usize] = alike.len() as u16;
            alike.push(low);
        }
        // Complete each set of high cells with every set of low cells that has the remaining tiles.
        // `regions` collects the blank's region of each cohort.
        let mut regions = Vec::new();
        for high in 0..=grid.all >> LOW_CELLS {
            if let Some(count) = tiles.checked_sub(high.count_ones() as usize) {
                cohorts.add_block(&grid, high, &lows_by_count[count], &mut regions);
            }
        }
        cohorts.list_arrivals(&grid, &regions);
        cohorts
    }

    /// Adds the directory entries and cohorts of the sets that join `high` with each of `lows`.
    ///
    /// If a set leaves more regions than `region_bits` can number, the extra regions are merged
    /// into the last. The blank can then jump between them for free. That can make a distance too
    /// low but never too high, so the heuristic stays admissible.
    fn add_block(&mut self, grid: &Grid, high: Cells, lows: &[Cells], regions: &mut Vec<Cells>) {
        let (first_entry, first_cohort) = (self.directory.len() as u32, regions.len() as u32);
        self.blocks[high as usize] = Block { first_entry, first_cohort };
        for cells in lows.iter().map(|low| high << LOW_CELLS | low) {
            let first = regions.len();
            let mut entry = 0;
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

    /// Lists the moves into each cohort. Every move can be undone, so this finds the moves out of
    /// the cohort, where a tile slides into an adjacent cell of the blank's region, and reverses
    /// them.
    fn list_arrivals(&mut self, grid: &Grid, regions: &[Cells]) {
        // Count the moves first, so that the long list is allocated once and with no spare room.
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

    /// The number of cohorts.
    pub fn count(&self) -> usize {
        self.occupied.len()
    }

    /// The approximate memory of the directories and lists, in bytes.
    pub fn bytes(&self) -> usize {
        8 * (self.directory.len() + self.direct.len())
            + 4 * (2 * self.count() + self.arrivals.len())
    }

    /// Returns the number of the cohort with these occupied cells and the blank on this cell.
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

    /// Returns the cells that the pattern's tiles occupy in a cohort.
    pub fn occupied(&self, cohort: usize) -> Cells {
        self.occupied[cohort]
    }

    /// Returns the moves that lead into a cohort.
    #[inline(always)]
    pub fn arrivals(&self, cohort: usize) -> &[Arrival] {
        &self.arrivals
            [self.arrival_starts[cohort] as usize..self.arrival_starts[cohort + 1] as usize]
    }
}

/// Counts the ways to choose cells for `tiles` tiles: a binomial coefficient. Each such set has at
/// least one cohort.
pub fn count_sets(size: Size, tiles: usize) -> usize {
    (0..tiles).fold(1, |ways, chosen| ways * (size.cells() - chosen) / (chosen + 1))
}

/// The board's geometry as bit masks, so that one shift moves a whole set of cells.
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

    /// Returns the set shifted by one cell to the left, right, up and down. The last may include
    /// cells below the board.
    fn shifted(&self, cells: Cells) -> [Cells; 4] {
        let inner = !self.first_column;
        [(cells & inner) >> 1, (cells << 1) & inner, cells >> self.width, cells << self.width]
    }

    /// Returns the cells that are adjacent to any of `cells`.
    fn around(&self, cells: Cells) -> Cells {
        self.shifted(cells).into_iter().fold(0, |all, next| all | next) & self.all
    }

    /// Counts the pairs of adjacent cells that have one cell in each set.
    fn count_borders(&self, one: Cells, other: Cells) -> usize {
        self.shifted(one).iter().map(|next| (next & other).count_ones() as usize).sum()
    }

    /// Splits the free cells into connected regions by flood fill, in order of their lowest cells.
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
