//! Two-colour pattern databases: the heuristic for taps on 5x5.
//!
//! A two-colour table tells only whether each tile belongs to one chosen set. The heuristic is the
//! largest of the distances in several [views](View) of such tables, and of a bound from the number
//! of tiles that must cross each line between two rows or columns.
//!
//! The heuristic is admissible, because each part is. A solution of the real board also brings each
//! set of tiles to that set's cells in the same runs. And a run takes at most one tile across a
//! line, so a line needs at least as many runs as there are tiles to cross it.
//!
//! As in `coloured`, the tables hold distances between classes of boards, runs alternate between
//! the axes, and there is one search for each axis of the last run.

mod sets;
#[cfg(test)]
mod tests;
mod view;

use std::array;
use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Simd;
use view::{Class, DISTANCE_SHIFT, View};

use super::heuristic::{BATCH, Heuristic, Tier};
use super::pruning::Prunings;
use crate::puzzle::{Axis, Cell, Layout, Metric, Size};
use crate::table::Bit;
use crate::table::two_colour::{CELLS, Goals, SIDE, Table};

/// Each set of tiles is looked up twice: on the plain board and on its mirror image.
const MAX_VIEWS: usize = 2 * sets::SETS.len();

const MAX_CHILDREN: usize = (SIDE - 1) * BATCH;

/// The moves to try before the table is built, which is 120 steps of the tableless search. The wait
/// spares the easiest boards a build of half a second, and delays other boards by about a tenth of
/// a second.
const BUILD_THRESHOLD: u64 = 6_000_000;

/// Four counts of one byte each. Each says how many tiles must still cross one of the lines between
/// two rows, or between two columns.
type LineCounts = u32;

/// The heuristic for one puzzle.
pub struct TwoColour {
    /// By the axis of the last run.
    views: [Vec<View>; 2],
    /// By axis, cell and home: a count of 1 for each line that the tile must cross to get home.
    lines: [[[LineCounts; CELLS]; CELLS]; 2],
    start: Node,
}

/// A board in the search, with its class and distance in each view.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// By view: the board's class along the axis of the next run.
    classes: [Class; MAX_VIEWS],
    /// By the axis along which the lines are crossed.
    counts: [LineCounts; 2],
    /// The home of the tile on each cell. The blank's cell holds a stale value.
    board: [u8; CELLS],
    blank: u8,
    /// The parent's index in its batch.
    parent: u8,
    /// The axis of the next run.
    axis: Axis,
    /// The axis of the solution's final run.
    last: Axis,
}

/// A child, given by its parent and the blank's new cell. Most children are pruned, so a full
/// [`Node`] is made only for the survivors.
#[derive(Clone, Copy, Default)]
struct UnmadeChild {
    /// The line counts along the run's axis, after the run.
    counts: LineCounts,
    parent: u8,
    blank: u8,
    /// The child's index in [`Scratch::classes`].
    number: u16,
}

/// Buffers for one batch: the children, their classes, the addresses of their table bits, and the
/// bits as read.
pub struct Scratch<'a> {
    candidates: [UnmadeChild; MAX_CHILDREN],
    classes: [[Class; MAX_VIEWS]; MAX_CHILDREN],
    located: [Bit<'a>; MAX_CHILDREN],
    bits: [u8; MAX_CHILDREN],
}

impl Default for Scratch<'_> {
    #[inline(always)]
    fn default() -> Self {
        Scratch {
            candidates: [UnmadeChild::default(); MAX_CHILDREN],
            classes: [[0; MAX_VIEWS]; MAX_CHILDREN],
            located: [Bit::ZERO; MAX_CHILDREN],
            bits: [0; MAX_CHILDREN],
        }
    }
}

/// Describes the table for goals whose blank is in this row.
fn goals(row: usize) -> Goals {
    Goals { row, sets: sets::SETS }
}

/// The difference between the numbers of two cells that are neighbours along the axis.
fn stride(axis: Axis) -> usize {
    if axis == Axis::Horizontal { 1 } else { SIDE }
}

impl Heuristic for TwoColour {
    const METRIC: Metric = Metric::Multi;

    type Blueprint = Goals;
    type Node = Node;
    type Scratch<'a> = Scratch<'a>;

    fn tiers(_: Size) -> RangeInclusive<Tier> {
        0..=0
    }

    fn build_threshold(_: &Layout, _: Tier) -> u64 {
        BUILD_THRESHOLD
    }

    /// Returns a table for each axis of the last run. Both are the same table if the blank's home
    /// is on a diagonal.
    fn blueprints(layout: &Layout, _: Tier) -> Vec<Goals> {
        Axis::BOTH.map(|last| goals(view::turns(layout, last).1)).into()
    }

    fn new(layout: &Layout, _: Tier, tables: &[Arc<Table>], _: &Prunings) -> TwoColour {
        let views = Axis::BOTH
            .map(|last| view::views(layout, view::turns(layout, last).0, &tables[last as usize]));
        let between = |axis: Axis, cell: Cell, home: Cell| -> LineCounts {
            let [from, to] = [cell, home].map(|cell| layout.size.along(axis, cell));
            (from.min(to)..from.max(to)).map(|line| 1 << (8 * line)).sum()
        };
        let lines = Axis::BOTH
            .map(|axis| array::from_fn(|cell| array::from_fn(|home| between(axis, cell, home))));
        let tiles = || (0..CELLS).filter(|&cell| cell != layout.blank);
        let start = Node {
            counts: Axis::BOTH
                .map(|axis| tiles().map(|cell| between(axis, cell, layout.home(cell))).sum()),
            board: array::from_fn(|cell| layout.home(cell) as u8),
            blank: layout.blank as u8,
            ..Node::default()
        };
        TwoColour { views, lines, start }
    }

    /// Takes the best case over both axes of the first run and both axes of the last. The start
    /// must not be the goal, so even a class at distance 0 needs one more run.
    fn lower_bound(&self) -> usize {
        let roots = [1, 2].into_iter().flat_map(|bound| self.roots(bound));
        let farthest = roots.filter_map(|root| root.classes.into_iter().max());
        1 + farthest.min().map_or(0, |class| (class >> DISTANCE_SHIFT) as usize)
    }

    fn roots(&self, bound: usize) -> Vec<Node> {
        let root = |last: Axis| {
            let (axis, views) = (last.turned(bound - 1), &self.views[last as usize]);
            let classes =
                array::from_fn(|n| views.get(n).map_or(0, |view| view.start[axis as usize]));
            Node { classes, axis, last, ..self.start }
        };
        Axis::BOTH.map(root).into()
    }

    #[inline(always)]
    fn expand<'a, S: Simd>(
        &'a self,
        _: S,
        scratch: &mut Scratch<'a>,
        parents: &[Node],
        moves_left: usize,
        children: &mut Vec<Node>,
    ) -> (usize, usize) {
        let mut kept = self.list_candidates(parents, moves_left, &mut scratch.candidates);
        if moves_left > 0 {
            for view in 0..self.views[parents[0].last as usize].len().min(MAX_VIEWS) {
                kept = self.keep_within_bound(view, scratch, kept, parents, moves_left);
            }
        } else {
            let across = parents[0].axis.turned(1) as usize;
            // The board is solved if no tile has a line to cross on the other axis either.
            let is_solved =
                |run: &UnmadeChild| parents[usize::from(run.parent)].counts[across] == 0;
            let solved = scratch.candidates[..kept].iter().position(is_solved);
            scratch.candidates.swap(0, solved.unwrap_or(0));
            kept = solved.is_some().into();
        }
        if children.len() < kept {
            children.resize(kept, Node::default());
        }
        for (candidate, child) in scratch.candidates[..kept].iter().zip(children) {
            *child = parents[usize::from(candidate.parent)];
            child.classes = scratch.classes[usize::from(candidate.number) % MAX_CHILDREN];
            child.push(candidate);
        }
        // A run takes about three times as long to try as a move in the other heuristics.
        (kept, 3 * (SIDE - 1) * parents.len())
    }

    fn parent(node: &Node) -> usize {
        node.parent.into()
    }

    fn blank(node: &Node) -> Cell {
        node.blank.into()
    }
}

impl Node {
    /// Applies a run to the node. The caller updates `classes`.
    #[inline(always)]
    fn push(&mut self, run: &UnmadeChild) {
        let (mut gap, end, stride) = (self.blank.into(), run.blank.into(), stride(self.axis));
        while gap != end {
            let tile: Cell = if gap < end { gap + stride } else { gap - stride };
            (self.board[gap], gap) = (self.board[tile], tile);
        }
        self.counts[self.axis as usize] = run.counts;
        (self.blank, self.parent, self.axis) = (run.blank, run.parent, self.axis.turned(1));
    }
}

impl TwoColour {
    /// Lists the runs after which no line has more tiles to cross than there are runs to take them,
    /// and returns how many there are. The axes alternate, so only half of `moves_left`, rounded
    /// down, are along the axis of this run.
    #[inline(always)]
    fn list_candidates(
        &self,
        parents: &[Node],
        moves_left: usize,
        candidates: &mut [UnmadeChild; MAX_CHILDREN],
    ) -> usize {
        let axis = parents[0].axis;
        let (lines, stride) = (&self.lines[axis as usize], stride(axis));
        // Adding this sets the top bit of each count that is too high.
        let headroom = 0x0101_0101 * (127 - (moves_left / 2).min(127)) as LineCounts;
        let mut kept = 0;
        for (place, parent) in parents.iter().enumerate() {
            let blank = usize::from(parent.blank);
            let before = if axis == Axis::Horizontal { blank % SIDE } else { blank / SIDE };
            let (mut gap, mut counts) = (blank, 0);
            // Move the blank up or left one tile at a time, then restart and move it the other way.
            for run in 0..SIDE - 1 {
                if run == 0 || run == before {
                    (gap, counts) = (blank, parent.counts[axis as usize]);
                }
                let tile = if run < before { gap - stride } else { gap + stride };
                let home = usize::from(parent.board[tile]);
                (gap, counts) = (tile, counts + lines[gap][home] - lines[tile][home]);
                candidates[kept % MAX_CHILDREN] = UnmadeChild {
                    counts,
                    parent: place as u8,
                    blank: gap as u8,
                    number: kept as u16,
                };
                kept += usize::from((counts + headroom) & 0x8080_8080 == 0);
            }
        }
        kept
    }

    /// Looks up the first `count` candidates in one view, and moves those that might reach the goal
    /// in `moves_left` runs to the front. Returns how many they are.
    #[inline(always)]
    fn keep_within_bound<'a>(
        &'a self,
        view: usize,
        Scratch { candidates, classes, located, bits }: &mut Scratch<'a>,
        count: usize,
        parents: &[Node],
        moves_left: usize,
    ) -> usize {
        let View { table, crossings, .. } = &self.views[parents[0].last as usize][view];
        let crossings = &crossings[parents[0].axis.turned(1) as usize];
        let candidates = &mut candidates[..count];
        for (candidate, bit) in candidates.iter().zip(located.iter_mut()) {
            let before = parents[usize::from(candidate.parent)].classes[view];
            let crossing = &crossings[usize::from(candidate.blank)];
            let order = crossing.apply(before);
            *bit = table.locate(crossing.index(order));
            let farther = (before >> DISTANCE_SHIFT) + 1;
            classes[usize::from(candidate.number) % MAX_CHILDREN][view] =
                order | farther << DISTANCE_SHIFT;
        }
        // A loop this short keeps dozens of cache misses in flight.
        for (bit, located) in bits.iter_mut().zip(&located[..count]) {
            *bit = located.read();
        }
        let mut kept = 0;
        for (index, &bit) in (0..count).zip(bits.iter()) {
            let candidate = candidates[index];
            let class = &mut classes[usize::from(candidate.number) % MAX_CHILDREN][view];
            // The first loop assumed that the distance rose by one. If bit 1 of that distance
            // differs from the table's bit, the distance fell by one, so subtract 2.
            *class -= (*class ^ Class::from(bit) << (DISTANCE_SHIFT + 1)) & 2 << DISTANCE_SHIFT;
            candidates[kept] = candidate;
            kept += usize::from(((*class >> DISTANCE_SHIFT) as usize) < moves_left);
        }
        kept
    }
}
