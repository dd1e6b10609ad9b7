//! Reading a finished table.

use std::sync::Arc;

use super::blocks::Blocks;
use super::cohorts::{self, Cells, MAX_CELLS};
use super::orders::Orders;
use super::{Build, Space, State};
use crate::puzzle::{Cell, Layout, Move, Size, Symmetry};
use crate::table::memory::OutOfMemory;
use crate::table::word::Word;
use crate::table::{Bit, Blueprint, Footprint};

/// The tiles that a table follows, named by their homes. Only their moves are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub size: Size,
    pub homes: Cells,
    pub blank_home: Cell,
}

impl Pattern {
    /// Only the region of the blank's home matters, so patterns that differ within it are equal.
    pub fn new(size: Size, homes: Cells, blank_home: Cell) -> Pattern {
        Pattern { size, homes, blank_home: cohorts::first_in_region(size, homes, blank_home) }
    }

    /// The mirror image whose table serves all of them, and the symmetry that leads to it.
    pub fn representative(self) -> (Pattern, Symmetry) {
        let Pattern { size, homes, blank_home } = self;
        let turned = |symmetry: Symmetry| {
            let homes = cohorts::members(homes).map(|home| 1 << symmetry.cell(size, home));
            (Pattern::new(size, homes.sum(), symmetry.cell(size, blank_home)), symmetry)
        };
        let images = Symmetry::all().filter(|symmetry| symmetry.size(size) == size).map(turned);
        images.min_by_key(|(image, _)| (image.homes, image.blank_home)).expect("it is its own")
    }

    /// Every tile, so that the table's distances are the puzzle's own.
    pub fn complete(size: Size, blank_home: Cell) -> Pattern {
        let homes = (0..size.cells()).filter(|&cell| cell != blank_home).map(|cell| 1 << cell);
        Pattern { size, homes: homes.sum(), blank_home }
    }

    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Starts a table that is small enough to need no care about memory.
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

/// Bit 1 of every state's distance from the goal.
///
/// Bit 0 is known without looking, as it flips with every move. A neighbour is always exactly one
/// nearer or one farther, and the distance modulo 4 tells which.
pub struct Table {
    space: Arc<Space>,
    pattern: Pattern,
    bits: Blocks,
    goal_index: usize,
}

/// A state in a table, which follows moves without being ranked again.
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

    /// Slides one of the pattern's tiles into the blank, and finds the new state's bit.
    #[inline(always)]
    fn slide(&self, state: State, tile: Cell, blank: Cell) -> (State, Bit<'_>) {
        let state = self.space.slide(state, tile, blank);
        (state, self.locate(state, tile))
    }

    #[inline(always)]
    pub fn space(&self) -> &Space {
        &self.space
    }

    #[inline(always)]
    pub fn locate(&self, state: State, blank: Cell) -> Bit<'_> {
        self.bits.bit(self.space.index(state, blank))
    }

    /// How many moves of the pattern's tiles bring them home: the number of steps downhill.
    pub fn distance(&self, cursor: Cursor) -> usize {
        let mut index = self.rank(cursor);
        let (mut residue, mut distance) = (cursor.residue, 0);
        while index != self.goal_index {
            residue = (residue + 3) % 4;
            index = (self.space.neighbours(index))
                .find(|&next| self.bits.bit(next).read() == residue / 2)
                .expect("every reachable state but the goal has a nearer neighbour");
            distance += 1;
        }
        distance
    }

    pub fn cursor(&self, layout: &Layout) -> Cursor {
        let (homes, blank) = (self.pattern.homes, layout.blank);
        let state = self.space.state_of(layout, homes);
        let changed = cohorts::members(state.cells ^ homes);
        let steps: usize = changed.map(|cell| layout.size.steps_between(0, cell)).sum();
        let bit = self.bits.bit(self.space.index(state, blank)).read();
        Cursor { state, blank, residue: bit * 2 + (steps % 2) as u8 }
    }

    /// Slides one of the pattern's tiles into the blank, if that leads nearer to the goal.
    #[inline(always)]
    pub(super) fn downhill(&self, cursor: Cursor, tile: Cell) -> Option<Cursor> {
        let (state, bit) = self.slide(cursor.state, tile, cursor.blank);
        let residue = (cursor.residue + 3) % 4;
        (bit.read() == residue / 2).then_some(Cursor { state, blank: tile, residue })
    }

    pub fn rank(&self, cursor: Cursor) -> usize {
        self.space.index(cursor.state, cursor.blank)
    }

    /// The states one move nearer to the goal. The table must be complete.
    pub fn nearer(&self, cursor: Cursor) -> impl Iterator<Item = Cursor> {
        self.pattern
            .size
            .moves(cursor.blank)
            .filter_map(move |(_, tile)| self.downhill(cursor, tile))
    }

    /// Counts the shortest paths to the goal. The table must be complete.
    pub fn count_walks(&self, cursor: Cursor) -> usize {
        self.nearer(cursor).map(|next| self.count_walks(next)).sum::<usize>().max(1)
    }

    /// The states whose first step downhill leads to this one. In a complete table, that makes
    /// a tree in which every state but the goal has one parent.
    pub fn children(&self, cursor: Cursor) -> impl Iterator<Item = Cursor> {
        let residue = (cursor.residue + 1) % 4;
        self.pattern.size.moves(cursor.blank).filter_map(move |(_, tile)| {
            let (state, bit) = self.slide(cursor.state, tile, cursor.blank);
            let child = Cursor { state, blank: tile, residue };
            (bit.read() == residue / 2 && self.nearer(child).next() == Some(cursor))
                .then_some(child)
        })
    }

    /// A shortest way to the goal of a complete table, from a layout that can reach it.
    /// Wherever there is a choice, it makes the move that stands first in `preference`.
    pub fn walk(&self, layout: &Layout, preference: [Move; 4]) -> Vec<Move> {
        let size = self.pattern.size;
        let mut sources = [[None; 4]; MAX_CELLS];
        for (blank, sources) in sources.iter_mut().enumerate().take(size.cells()) {
            *sources = preference.map(|slide| size.source(blank, slide));
        }
        let (mut cursor, mut moves) = (self.cursor(layout), Vec::with_capacity(32));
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
