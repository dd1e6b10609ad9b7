//! Names a pattern database ([`Pattern`]), and reads distances and solutions from it ([`Table`]).
//!
//! A table stores only bit 1 of each state's distance from the goal. Bit 0 flips with every move,
//! so it can be computed from the cells that the tiles occupy. Together the two bits give the
//! distance modulo 4, which is called the *residue*:
//!
//! ```text
//! distance     0 1 2 3 4 5 6 7
//! stored bit   0 0 1 1 0 0 1 1
//! ```
//!
//! A neighbour is always exactly one move nearer or one move farther, and those two distances
//! differ in the stored bit. From distance 5, a neighbour with a 0 is at 4, and a neighbour with a
//! 1 is at 6. So the table always shows the way *downhill*, and the full distance is the number of
//! steps downhill to the goal.

use std::sync::Arc;

use super::blocks::Blocks;
use super::cohorts::{self, Cells, MAX_CELLS};
use super::orders::Orders;
use super::{Build, Space, State};
use crate::puzzle::{Cell, Layout, Move, Size, Symmetry};
use crate::table::memory::OutOfMemory;
use crate::table::word::Word;
use crate::table::{Bit, Blueprint, Footprint};

/// The set of tiles that a pattern database tracks. Only moves of these tiles are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub size: Size,
    /// The tiles, named by their home cells.
    pub homes: Cells,
    /// A cell of the region in which the blank must end.
    pub blank_home: Cell,
}

impl Pattern {
    /// Makes a pattern, and replaces `blank_home` with the first cell of its region. The blank
    /// moves within a region for free, so patterns that differ only there compare equal and share a
    /// table.
    pub fn new(size: Size, homes: Cells, blank_home: Cell) -> Pattern {
        Pattern { size, homes, blank_home: cohorts::first_in_region(size, homes, blank_home) }
    }

    /// Picks one pattern to stand for all rotations and reflections of this pattern, so that they
    /// can share one table. Also returns the symmetry that turns this pattern into the chosen one.
    pub fn representative(self) -> (Pattern, Symmetry) {
        let Pattern { size, homes, blank_home } = self;
        let turned = |symmetry: Symmetry| {
            let homes = cohorts::members(homes).map(|home| 1 << symmetry.cell(size, home));
            (Pattern::new(size, homes.sum(), symmetry.cell(size, blank_home)), symmetry)
        };
        let images = Symmetry::all().filter(|symmetry| symmetry.size(size) == size).map(turned);
        images.min_by_key(|(image, _)| (image.homes, image.blank_home)).expect("it is its own")
    }

    /// Returns the pattern of all the tiles. Its table holds the puzzle's exact distances.
    pub fn complete(size: Size, blank_home: Cell) -> Pattern {
        let homes = (0..size.cells()).filter(|&cell| cell != blank_home).map(|cell| 1 << cell);
        Pattern { size, homes: homes.sum(), blank_home }
    }

    /// The number of tiles in the pattern.
    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Starts building a small table outside the cache. Panics if the memory is refused.
    pub fn build(self) -> Build {
        self.start(Arc::new(self.space())).expect("the table is small")
    }
}

impl Blueprint for Pattern {
    type Space = Space;
    type Build = Build;
    type Table = Table;

    fn shares_space_with(self, other: Pattern) -> bool {
        (self.size, self.tiles()) == (other.size, other.tiles())
    }

    fn space(self) -> Space {
        Space::new(self.size, self.tiles())
    }

    fn least_bytes(self) -> usize {
        let words = Orders::words_for(self.tiles()) * size_of::<Word>();
        cohorts::count_sets(self.size, self.tiles()).saturating_mul(words)
    }

    fn footprint(space: &Space) -> Footprint {
        let table = space.table_bytes();
        Footprint { space: space.cohorts.bytes(), table, build: 2 * table }
    }

    fn start(self, space: Arc<Space>) -> Result<Build, OutOfMemory> {
        Build::new(space, self)
    }

    fn step(build: &mut Build, budget: usize) -> bool {
        build.step(budget)
    }

    fn finish(build: Build) -> Table {
        build.finish()
    }
}

/// A finished pattern database: bit 1 of every state's distance from the goal.
///
/// Bit 0 flips with every move, so it need not be stored. A neighbour is always exactly one move
/// nearer or farther, and the distance modulo 4 tells which.
pub struct Table {
    space: Arc<Space>,
    pattern: Pattern,
    bits: Blocks,
    goal_index: usize,
}

/// A state together with its distance modulo 4. Moves update a cursor with a few look-ups, so a
/// board has to be ranked only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub state: State,
    pub blank: Cell,
    /// The distance modulo 4.
    pub residue: u8,
}

impl Table {
    pub(super) fn new(space: Arc<Space>, pattern: Pattern, bits: Blocks) -> Table {
        let goal_index = space.index(space.at_home(pattern.homes), pattern.blank_home);
        Table { space, pattern, bits, goal_index }
    }

    /// Slides the pattern's tile on the cell `tile` into the blank. Returns the new state and its
    /// bit.
    #[inline(always)]
    fn slide(&self, state: State, tile: Cell, blank: Cell) -> (State, Bit<'_>) {
        let state = self.space.slide(state, tile, blank);
        (state, self.locate(state, tile))
    }

    #[inline(always)]
    pub fn space(&self) -> &Space {
        &self.space
    }

    /// Finds a state's bit, without reading it yet.
    #[inline(always)]
    pub fn locate(&self, state: State, blank: Cell) -> Bit<'_> {
        self.bits.bit(self.space.index(state, blank))
    }

    /// Returns the fewest moves of the pattern's tiles that bring them home, by counting the steps
    /// downhill. The time grows with the distance, so a search calls this at its start and then
    /// tracks the changes. The state must be able to reach the goal.
    pub fn distance(&self, cursor: Cursor) -> usize {
        let mut index = self.rank(cursor);
        let mut residue = cursor.residue;
        let mut distance = 0;
        while index != self.goal_index {
            // Subtract one, modulo 4. The stored bit of a nearer neighbour is `residue / 2`.
            residue = (residue + 3) % 4;
            index = (self.space.neighbours(index))
                .find(|&next| self.bits.bit(next).read() == residue / 2)
                .expect("every reachable state but the goal has a nearer neighbour");
            distance += 1;
        }
        distance
    }

    /// Ranks a layout, and reads its distance modulo 4.
    pub fn cursor(&self, layout: &Layout) -> Cursor {
        let (homes, blank) = (self.pattern.homes, layout.blank);
        let state = self.space.state_of(layout, homes);
        // Each move takes one tile a step nearer to cell 0 or a step farther. So bit 0 of the
        // distance is the parity of the steps to cell 0, summed over the tiles' cells and their
        // homes. A cell in both sets would count twice, and is left out.
        let changed = cohorts::members(state.cells ^ homes);
        let steps: usize = changed.map(|cell| layout.size.steps_between(0, cell)).sum();
        let bit = self.bits.bit(self.space.index(state, blank)).read();
        Cursor { state, blank, residue: bit * 2 + (steps % 2) as u8 }
    }

    /// Slides the pattern's tile on the cell `tile` into the blank. Returns the new cursor if it is
    /// nearer to the goal, and otherwise `None`.
    #[inline(always)]
    pub(super) fn downhill(&self, cursor: Cursor, tile: Cell) -> Option<Cursor> {
        let (state, bit) = self.slide(cursor.state, tile, cursor.blank);
        let residue = (cursor.residue + 3) % 4;
        (bit.read() == residue / 2).then_some(Cursor { state, blank: tile, residue })
    }

    /// Returns the index of the cursor's state in the table.
    pub fn rank(&self, cursor: Cursor) -> usize {
        self.space.index(cursor.state, cursor.blank)
    }

    /// Returns the states one move nearer to the goal. The pattern must be
    /// [complete](Pattern::complete).
    pub fn nearer(&self, cursor: Cursor) -> impl Iterator<Item = Cursor> {
        self.pattern
            .size
            .moves(cursor.blank)
            .filter_map(move |(_, tile)| self.downhill(cursor, tile))
    }

    /// Counts the shortest solutions, by following each of them. The pattern must be complete.
    pub fn count_walks(&self, cursor: Cursor) -> usize {
        // Only the goal has no nearer state, and it has one solution: the empty one.
        self.nearer(cursor).map(|next| self.count_walks(next)).sum::<usize>().max(1)
    }

    /// Returns the states whose first step downhill leads to `cursor`. The pattern must be
    /// complete.
    ///
    /// Every solvable state but the goal is the child of exactly one state. So the children form a
    /// tree, through which a caller can visit each state once without a visited set.
    pub fn children(&self, cursor: Cursor) -> impl Iterator<Item = Cursor> {
        let residue = (cursor.residue + 1) % 4;
        self.pattern.size.moves(cursor.blank).filter_map(move |(_, tile)| {
            let (state, bit) = self.slide(cursor.state, tile, cursor.blank);
            let child = Cursor { state, blank: tile, residue };
            (bit.read() == residue / 2 && self.nearer(child).next() == Some(cursor))
                .then_some(child)
        })
    }

    /// Returns a shortest solution, by walking downhill. The pattern must be complete, and the
    /// layout solvable. Where several moves lead downhill, the earliest in `preference` is made.
    pub fn walk(&self, layout: &Layout, preference: [Move; 4]) -> Vec<Move> {
        let size = self.pattern.size;
        // For each cell of the blank, list the cell from which each preferred move takes its tile.
        let mut sources = [[None; 4]; MAX_CELLS];
        for (blank, sources) in sources.iter_mut().enumerate().take(size.cells()) {
            *sources = preference.map(|slide| size.source(blank, slide));
        }
        let (mut cursor, mut moves) = (self.cursor(layout), Vec::with_capacity(32));
        // Undoing the previous move leads uphill, so that look-up is skipped.
        let mut came_from = None;
        while self.rank(cursor) != self.goal_index {
            let (slide, next) = (preference.into_iter().zip(sources[cursor.blank]))
                .filter(|&(_, source)| source != came_from)
                .find_map(|(slide, source)| Some((slide, self.downhill(cursor, source?)?)))
                .expect("every reachable state but the goal has a nearer neighbour");
            moves.push(slide);
            (came_from, cursor) = (Some(cursor.blank), next);
        }
        moves
    }
}
