//! Fills a plan's pattern databases by breadth-first search from all goal placements. The work is
//! done in short steps, which the table cache drives through `Blueprint`.
//!
//! Each byte holds a *level*, which is 255 minus the distance, so zeroed memory means "not
//! reached". A state that is never reached reads as 255 moves away, which is still a lower bound.

use std::array;
use std::ops::Range;
use std::sync::Arc;

use super::graph::{ANY, BLANK, Cells, Graph, Shape, each};
use super::plan::{Allowance, Counted, MOST_MEMBERS, Pattern, Plan, unit};
use super::{rows, subsets};
use crate::puzzle::{Metric, Move};
use crate::table::{Blueprint, Footprint, OutOfMemory, Word, Words};

const GOAL_LEVEL: u8 = u8::MAX;

/// Rows are scanned in chunks of this many, so that a chunk with nothing to expand is quickly
/// skipped.
const ROWS_PER_CHUNK: usize = 64;

/// The cost of expanding a row, in the cache's units of work. 100,000 units take a millisecond.
const WORK_PER_ROW: usize = 10;

/// A set of levels, with a bit for each level modulo 32. No move costs more than 31, so the levels
/// that wait at any one time have different bits.
type LevelSet = u32;

fn level_bit(level: u8) -> LevelSet {
    1 << (u32::from(level) % LevelSet::BITS)
}

/// The cache key for all the tables of one plan.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub shape: Shape,
    pub metric: Metric,
    pub allowance: Allowance,
    /// The fewest bytes that these tables count for against the cache's limit. The cache looks
    /// entries up by linear search, so it must not fill with thousands of tiny entries.
    pub least_charge: usize,
}

/// The graph and the plan that follow from an `Order`.
pub struct Design {
    graph: Graph,
    plan: Plan,
    order: Order,
}

/// All the pattern databases of one plan, end to end in one allocation.
pub struct Tables {
    design: Arc<Design>,
    levels: Words,
}

impl Tables {
    pub fn plan(&self) -> &Plan {
        &self.design.plan
    }

    /// Returns the distance stored at `pattern.offset + row * cells + blank`.
    #[inline]
    pub fn distance(&self, index: usize) -> u32 {
        (GOAL_LEVEL - self.levels.bytes()[index]).into()
    }
}

/// A build in progress. It fills one table at a time, with one pass over the rows for each level.
pub struct Build {
    tables: Tables,
    /// For each row of the table being filled, the levels at which it has states to expand.
    due: Vec<LevelSet>,
    neighbourhoods: Neighbourhoods,
    pattern: usize,
    /// The level being expanded, or `None` while the goal placements are being marked.
    level: Option<u8>,
    row: usize,
    /// The lowest level at which a state may be waiting in this table.
    lowest: u8,
}

impl Blueprint for Order {
    type Space = Design;
    type Build = Build;
    type Table = Tables;

    fn shares_space_with(self, other: Order) -> bool {
        self == other
    }

    fn space(self) -> Design {
        let graph = Graph::new(self.shape);
        Design { plan: Plan::new(&graph, self.metric, self.allowance), graph, order: self }
    }

    fn footprint(design: &Design) -> Footprint {
        let table = design.plan.bytes.max(design.order.least_charge);
        let build = table + design.plan.most_rows() * size_of::<LevelSet>();
        Footprint { space: size_of::<Design>(), table, build }
    }

    fn start(self, design: Arc<Design>) -> Result<Build, OutOfMemory> {
        let levels =
            Words::zeroed((design.plan.bytes + rows::PADDING).div_ceil(size_of::<Word>()))?;
        let due = bytemuck::try_zeroed_vec(design.plan.most_rows()).map_err(|()| OutOfMemory)?;
        let neighbourhoods = Neighbourhoods::new(&design.graph);
        let tables = Tables { design, levels };
        Ok(Build {
            tables,
            due,
            neighbourhoods,
            pattern: 0,
            level: None,
            row: 0,
            lowest: GOAL_LEVEL,
        })
    }

    fn step(build: &mut Build, budget: usize) -> bool {
        let mut work = 0;
        while work < budget && !build.is_finished() {
            work += build.advance();
        }
        build.is_finished()
    }

    fn finish(mut build: Build) -> Tables {
        Order::step(&mut build, usize::MAX);
        build.tables
    }
}

impl Build {
    fn is_finished(&self) -> bool {
        self.pattern == self.tables.plan().patterns.len()
    }

    /// Works through one chunk of rows. Returns about how much work that took.
    fn advance(&mut self) -> usize {
        let Design { graph, plan, order } = &*self.tables.design;
        let pattern = &plan.patterns[self.pattern];
        let levels: &mut [u8] = bytemuck::cast_slice_mut(self.tables.levels.words());
        let mut table = Table {
            graph,
            pattern,
            metric: order.metric,
            levels: &mut levels[pattern.offset..],
            due: &mut self.due,
            neighbourhoods: &self.neighbourhoods,
        };
        let chunk = self.row..pattern.rows.min(self.row + ROWS_PER_CHUNK);
        self.row = chunk.end;
        let mut work = 4;
        match self.level {
            None => {
                work += 4 * chunk.len();
                chunk.for_each(|row| table.mark_goals(row));
            }
            Some(level) => {
                let dearest_move = unit(graph, order.metric) as u8;
                for offset in each(table.due_rows(chunk.clone(), level)) {
                    table.expand(chunk.start + offset, level);
                    self.lowest = level.saturating_sub(dearest_move).max(1);
                    work += match order.metric {
                        Metric::Single => WORK_PER_ROW,
                        Metric::Multi => WORK_PER_ROW + 2 * graph.cells,
                    };
                }
            }
        }
        if self.row == pattern.rows {
            self.begin_next_pass();
        }
        work
    }

    /// Moves on to the next level, or to the next table if no state is left to expand.
    fn begin_next_pass(&mut self) {
        self.row = 0;
        self.level = match self.level {
            None => Some(GOAL_LEVEL),
            Some(level) if level > self.lowest => Some(level - 1),
            Some(_) => {
                self.pattern += 1;
                self.lowest = GOAL_LEVEL;
                self.due.fill(0);
                None
            }
        };
    }
}

/// The cells of each member of a pattern.
type Placement = [Cells; MOST_MEMBERS];

/// The one table that is being filled.
struct Table<'a> {
    graph: &'a Graph,
    pattern: &'a Pattern,
    metric: Metric,
    levels: &'a mut [u8],
    due: &'a mut [LevelSet],
    neighbourhoods: &'a Neighbourhoods,
}

impl Table<'_> {
    /// Decodes a row's index into the cells that each class occupies.
    fn placement(&self, row: usize) -> Placement {
        let (mut placement, mut rest) = ([0; MOST_MEMBERS], row as u32);
        for (cells, member) in placement.iter_mut().zip(&self.pattern.members) {
            let (ranks, tiles) = (member.ranks as u32, self.graph.count(member.class));
            *cells = subsets::unrank((rest % ranks) as usize, self.graph.cells, tiles);
            rest /= ranks;
        }
        placement
    }

    /// Returns a bit for each row of a chunk, which is set if the row has states at this level.
    fn due_rows(&self, chunk: Range<usize>, level: u8) -> u64 {
        let (due, bit) = (&self.due[chunk], level_bit(level));
        if due.iter().fold(0, |any, levels| any | levels) & bit == 0 {
            return 0;
        }
        due.iter().rev().fold(0, |rows, levels| rows << 1 | u64::from(levels & bit != 0))
    }

    /// Records that a state can be reached at `level`, unless a path as short is known. It is
    /// branchless, because a branch would be mispredicted about half of the time.
    #[inline]
    fn reach(&mut self, row: usize, blank: usize, level: u8) {
        let known = &mut self.levels[row * self.graph.cells + blank];
        self.due[row] |= level_bit(level) * LevelSet::from(level > *known);
        *known = level.max(*known);
    }

    /// Marks the row's states as goals, if each class covers its homes and has any other tiles on
    /// `?` cells.
    fn mark_goals(&mut self, row: usize) {
        let homes = &self.graph.homes;
        let mut taken = 0;
        for (cells, member) in self.placement(row).into_iter().zip(&self.pattern.members) {
            if cells & !homes[usize::from(ANY)] != homes[member.class] || cells & taken != 0 {
                return;
            }
            taken |= cells;
        }
        for blank in each(homes[usize::from(BLANK)] & !taken) {
            self.reach(row, blank, GOAL_LEVEL);
        }
    }

    /// Makes every move from the states of one row that are at this level.
    fn expand(&mut self, row: usize, level: u8) {
        self.due[row] &= !level_bit(level);
        let (cells, start) = (self.graph.cells, row * self.graph.cells);
        let mut blanks = rows::cells_with(&self.levels[start..], cells, level);
        let placement = self.placement(row);
        let taken = placement.iter().fold(0, |taken, cells| taken | cells);
        if self.pattern.counted != Counted::All {
            // Moves of other tiles cost nothing here.
            blanks = self.neighbourhoods.flood(blanks, taken);
            rows::fill(&mut self.levels[start..], cells, blanks, level);
        }
        match self.metric {
            Metric::Single => {
                if self.pattern.counted == Counted::All {
                    self.move_other_tiles(row, blanks, taken, level);
                }
                self.move_own_tiles(row, &placement, blanks, level);
            }
            Metric::Multi => {
                for blank in each(blanks) {
                    for slide in Move::ALL {
                        self.make_runs(row, placement, blank, slide, level);
                    }
                }
            }
        }
    }

    /// Makes the single moves of tiles that the table does not follow, which stay within the row.
    fn move_other_tiles(&mut self, row: usize, blanks: Cells, taken: Cells, level: u8) {
        let (cells, levels) = (self.graph.cells, &mut self.levels[row * self.graph.cells..]);
        let unreached = rows::cells_with(levels, cells, 0);
        let reached = self.neighbourhoods.around(blanks) & !taken & unreached;
        rows::fill(levels, cells, reached, level - 1);
        self.due[row] |= level_bit(level - 1) * LevelSet::from(reached != 0);
    }

    /// Makes the single moves of the tiles that the table follows, which lead to other rows.
    fn move_own_tiles(&mut self, row: usize, at: &Placement, blanks: Cells, level: u8) {
        let movable = self.neighbourhoods.around(blanks);
        for (&cells, member) in at.iter().zip(&self.pattern.members) {
            for tile in each(cells & movable) {
                for blank in each(self.graph.neighbours[tile] & blanks) {
                    let change = subsets::change(cells, tile, blank) * member.stride as isize;
                    self.reach(row.wrapping_add_signed(change), tile, level - 1);
                }
            }
        }
    }

    /// Makes the runs of every length in one direction.
    fn make_runs(
        &mut self,
        mut row: usize,
        mut at: Placement,
        from: usize,
        slide: Move,
        level: u8,
    ) {
        let (graph, members) = (self.graph, &self.pattern.members);
        let (mut blank, mut own_tiles) = (from, 0);
        for (tile, length) in graph.line(from, slide).zip(1..) {
            if let Some(mover) = at[..members.len()].iter().position(|cells| cells >> tile & 1 == 1)
            {
                let change = subsets::change(at[mover], tile, blank);
                row = row.wrapping_add_signed(change * members[mover].stride as isize);
                at[mover] ^= 1 << tile | 1 << blank;
                own_tiles += 1;
            }
            blank = tile;
            let cost = match self.pattern.counted {
                Counted::All => 1,
                Counted::Own { .. } => unit(graph, Metric::Multi) * own_tiles / length,
            };
            self.reach(row, blank, level.saturating_sub(cost as u8));
        }
    }
}

/// The neighbours of any set of cells, looked up for eight cells at a time.
struct Neighbourhoods(Vec<[Cells; 256]>);

impl Neighbourhoods {
    fn new(graph: &Graph) -> Neighbourhoods {
        let table = |first: usize| array::from_fn(|cells| graph.around((cells as Cells) << first));
        Neighbourhoods((0..graph.cells).step_by(8).map(table).collect())
    }

    #[inline]
    fn around(&self, cells: Cells) -> Cells {
        let parts = self.0.iter().zip(cells.to_le_bytes());
        parts.fold(0, |around, (table, eight_cells)| around | table[usize::from(eight_cells)])
    }

    /// Returns all cells that the blank reaches from these without entering a taken one.
    #[inline]
    fn flood(&self, mut cells: Cells, taken: Cells) -> Cells {
        loop {
            let more = cells | self.around(cells) & !taken;
            if more == cells {
                return cells;
            }
            cells = more;
        }
    }
}
