//! The heuristic for runs on 5x5: the largest of a count of line crossings and the distances in
//! several [views](View) of two-colour tables.
//!
//! It is admissible, because a solution of the board also brings each set of tiles to that set's
//! cells, in the same runs. As on smaller boards, there is a search for each axis of the last run.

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

/// Each set is seen plain and mirrored.
const MAX_VIEWS: usize = 2 * sets::SETS.len();

const MAX_CHILDREN: usize = (SIDE - 1) * BATCH;

/// The search without tables has 120 steps first. That spares the easiest boards a build of half a
/// second, and delays the others by about a tenth of a second.
const BUILD_THRESHOLD: u64 = 6_000_000;

/// A byte for each line between two rows, or two columns: how many tiles must still cross it.
/// A run takes at most one tile across a line.
type LineCounts = u32;

pub struct TwoColour {
    /// By the axis of the last run.
    views: [Vec<View>; 2],
    /// By axis, cell and home: the lines that a tile must cross.
    lines: [[[LineCounts; CELLS]; CELLS]; 2],
    start: Node,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// By view: the board's class along the axis of the next run.
    classes: [Class; MAX_VIEWS],
    /// By the axis along which the lines are crossed.
    counts: [LineCounts; 2],
    /// The home of the tile on each cell. The blank's cell holds a stale value.
    board: [u8; CELLS],
    blank: u8,
    parent: u8,
    /// The axes of the next run and of the last.
    axis: Axis,
    last: Axis,
}

/// A child that has not been made yet, as most are pruned.
#[derive(Clone, Copy, Default)]
struct UnmadeChild {
    counts: LineCounts,
    parent: u8,
    blank: u8,
    /// Its row of [`Scratch::classes`].
    number: u16,
}

/// The runs of one batch.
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

fn goals(row: usize) -> Goals {
    Goals { row, sets: sets::SETS }
}

/// How far apart two cells are numbered that are neighbours along the axis.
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

    /// The two are the same table if the blank's home is on a diagonal.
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

    /// A class at distance 0 still needs a run to reach the goal, which the start is not.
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
    /// Makes a run, in all but the classes.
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
    /// Lists the runs that leave few enough line crossings, and returns how many there are.
    /// The axes alternate, so only half of the runs left, rounded down, are along this one.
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
            // The blank goes back one tile at a time, and then starts again to go forwards.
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

    /// Looks the first `count` candidates up in one view, and keeps those that are near enough.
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
            // The class is one nearer, not one farther, if bit 1 of that distance does not match.
            *class -= (*class ^ Class::from(bit) << (DISTANCE_SHIFT + 1)) & 2 << DISTANCE_SHIFT;
            candidates[kept] = candidate;
            kept += usize::from(((*class >> DISTANCE_SHIFT) as usize) < moves_left);
        }
        kept
    }
}
