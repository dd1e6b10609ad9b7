//! Fills a plan's tables by breadth-first search from all goal placements, a little at a time.
//!
//! A byte holds a *level*, which is 255 less the distance. So zeroed memory means "not reached",
//! and a state that stays so reads as 255 moves away, which is still a lower bound.

use std::sync::Arc;

use super::graph::{ANY, BLANK, Cells, Graph, Shape, each};
use super::plan::{Allowance, Counted, MOST_MEMBERS, Pattern, Plan, unit};
use super::subsets;
use crate::puzzle::{Metric, Move};
use crate::table::{Blueprint, Footprint, OutOfMemory, Word, Words};

const GOAL_LEVEL: u8 = u8::MAX;

/// Rows are passed over this many at a time when none of them is due.
const ROWS_PER_CHUNK: usize = 64;

/// Names all the tables of one plan in the cache.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub shape: Shape,
    pub metric: Metric,
    pub allowance: Allowance,
    /// The tables count as at least this large. The cache searches its entries one by one, so it
    /// must not fill up with thousands of tiny ones.
    pub least_charge: usize,
}

pub struct Design {
    graph: Graph,
    plan: Plan,
    order: Order,
}

pub struct Tables {
    design: Arc<Design>,
    levels: Words,
}

impl Tables {
    pub fn plan(&self) -> &Plan {
        &self.design.plan
    }

    #[inline]
    pub fn distance(&self, index: usize) -> u32 {
        (GOAL_LEVEL - self.levels.bytes()[index]).into()
    }
}

pub struct Build {
    tables: Tables,
    /// For each row of the table being filled, its highest level that has yet to be expanded.
    due: Vec<u8>,
    pattern: usize,
    /// The level being expanded, or `None` while the goal placements are being marked.
    level: Option<u8>,
    row: usize,
    /// The lowest level that has been written in this table.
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
        Footprint { space: size_of::<Design>(), table, build: table + design.plan.most_rows() }
    }

    fn start(self, design: Arc<Design>) -> Result<Build, OutOfMemory> {
        let levels = Words::zeroed(design.plan.bytes.div_ceil(size_of::<Word>()))?;
        let due = bytemuck::try_zeroed_vec(design.plan.most_rows()).map_err(|()| OutOfMemory)?;
        let tables = Tables { design, levels };
        Ok(Build { tables, due, pattern: 0, level: None, row: 0, lowest: GOAL_LEVEL })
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

    /// Works through one chunk of rows. Returns about how many states that took.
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
            lowest: &mut self.lowest,
        };
        let rows = self.row..pattern.rows.min(self.row + ROWS_PER_CHUNK);
        self.row = rows.end;
        let mut work = 1;
        match self.level {
            None => {
                work += 4 * rows.len();
                rows.for_each(|row| table.mark_goals(row));
            }
            Some(level) if table.due[rows.clone()].contains(&level) => {
                for row in rows {
                    if table.due[row] == level {
                        table.expand(row, level);
                        work += graph.cells;
                    }
                }
            }
            Some(_) => {}
        }
        if self.row == pattern.rows {
            self.begin_next_pass();
        }
        work
    }

    fn begin_next_pass(&mut self) {
        self.row = 0;
        self.level = match self.level {
            None => Some(GOAL_LEVEL),
            Some(level) if level > self.lowest => Some(level - 1),
            Some(_) => {
                self.pattern += 1;
                self.lowest = GOAL_LEVEL;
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
    due: &'a mut [u8],
    lowest: &'a mut u8,
}

impl Table<'_> {
    fn placement(&self, row: usize) -> Placement {
        let (mut placement, mut rest) = ([0; MOST_MEMBERS], row as u32);
        for (cells, member) in placement.iter_mut().zip(&self.pattern.members) {
            let (ranks, tiles) = (member.ranks as u32, self.graph.count(member.class));
            *cells = subsets::unrank((rest % ranks) as usize, self.graph.cells, tiles);
            rest /= ranks;
        }
        placement
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.levels[row * self.graph.cells..][..self.graph.cells]
    }

    /// Records a way to a state, unless one as short is known.
    #[inline]
    fn reach(&mut self, row: usize, blank: usize, level: u8) {
        let known = &mut self.levels[row * self.graph.cells + blank];
        if level > *known {
            *known = level;
            self.due[row] = self.due[row].max(level);
            *self.lowest = level.min(*self.lowest);
        }
    }

    /// In a goal placement each class covers its homes, and has its other tiles on free cells.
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
        let placement = self.placement(row);
        let taken = placement.iter().fold(0, |taken, cells| taken | cells);
        let levels = self.row(row).iter().rev();
        let mut blanks = levels.fold(0, |blanks, &own| blanks << 1 | Cells::from(own == level));
        if self.pattern.counted != Counted::All {
            blanks = self.flood(row, blanks, taken, level);
        }
        match self.metric {
            Metric::Single => self.make_moves(row, &placement, blanks, taken, level),
            Metric::Multi => {
                for blank in each(blanks) {
                    for slide in Move::ALL {
                        self.make_runs(row, placement, blank, slide, level);
                    }
                }
            }
        }
        let later = self.row(row).iter().map(|&own| if own < level { own } else { 0 });
        self.due[row] = later.max().unwrap_or(0);
    }

    /// Gives the level to all cells that the blank reaches at no cost, and returns them.
    fn flood(&mut self, row: usize, mut blanks: Cells, taken: Cells, level: u8) -> Cells {
        let mut waiting = blanks;
        while waiting != 0 {
            let cell = waiting.trailing_zeros() as usize;
            self.levels[row * self.graph.cells + cell] = level;
            let new = self.graph.neighbours[cell] & !taken & !blanks;
            blanks |= new;
            waiting = waiting & (waiting - 1) | new;
        }
        blanks
    }

    fn make_moves(&mut self, row: usize, at: &Placement, blanks: Cells, taken: Cells, level: u8) {
        if self.pattern.counted == Counted::All {
            for blank in each(self.graph.around(blanks) & !taken) {
                self.reach(row, blank, level - 1);
            }
        }
        for (&cells, member) in at.iter().zip(&self.pattern.members) {
            for tile in each(cells) {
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
