//! IDA* in taps, on a count of the tiles that must cross each line between two rows or columns.
//!
//! A vertical run takes at most one tile across the line between two rows, and a horizontal run
//! takes none. So if three tiles must cross one such line, a solution has at least three vertical
//! runs. Runs alternate between the axes, so it has at least five runs in all.
//!
//! The heuristic is admissible, because it counts only runs that every solution must make: it takes
//! the busiest line of each axis, and never adds the counts of different lines.

use crate::puzzle::{Axis, Layout, Move, Run, Size};
use crate::solve::incumbent::Incumbent;

/// The moves tried in one step: under a millisecond's work, so that the caller can stop promptly.
const MOVES_PER_STEP: usize = 10_000;

/// A board, and how many of its tiles must cross each line between two rows or two columns.
pub struct Crossings {
    pub layout: Layout,
    /// By the axis along which the line is crossed, and then by line.
    counts: [[u16; Size::MAX_SIDE]; 2],
}

impl Crossings {
    pub fn new(layout: Layout) -> Crossings {
        let mut counts = [[0; Size::MAX_SIDE]; 2];
        for cell in (0..layout.size.cells()).filter(|&cell| cell != layout.blank) {
            for (axis, counts) in Axis::BOTH.into_iter().zip(&mut counts) {
                let [at, home] =
                    [cell, layout.home(cell)].map(|cell| layout.size.along(axis, cell));
                counts[at.min(home)..at.max(home)].iter_mut().for_each(|count| *count += 1);
            }
        }
        Crossings { layout, counts }
    }

    /// A lower bound on the runs of a solution whose first run is along `axis`. As the axes
    /// alternate, `n` runs along that axis take `2n - 1` in all, and `n` along the other take `2n`.
    fn runs_from(&self, axis: Axis) -> usize {
        let most = |axis: Axis| self.counts[axis as usize].into_iter().max().map_or(0, usize::from);
        (2 * most(axis)).saturating_sub(1).max(2 * most(axis.turned(1)))
    }

    /// A lower bound on the runs of any solution. It is 0 only if the board is solved.
    pub fn lower_bound(&self) -> usize {
        self.runs_from(Axis::Horizontal).min(self.runs_from(Axis::Vertical))
    }

    /// Slides one tile, and updates the count of the line that it crosses. The move must be legal.
    pub fn slide(&mut self, slide: Move) {
        let (axis, to) = (slide.axis(), self.layout.blank);
        self.layout.slide(slide);
        let cells = [self.layout.blank, to, self.layout.home(to)];
        let [old, new, home] = cells.map(|cell| self.layout.size.along(axis, cell));
        let count = &mut self.counts[axis as usize][old.min(new)];
        if new.abs_diff(home) < old.abs_diff(home) { *count -= 1 } else { *count += 1 }
    }
}

/// An IDA* search that makes and undoes runs on one board, and can pause after any move.
pub struct CrossingsSearch {
    board: Crossings,
    /// The current iteration's bound. No solution has fewer runs.
    length: usize,
    /// The runs made so far. The last is being extended a tile at a time, and may still be empty.
    path: Vec<Run>,
}

const FIRST_RUN: Run = Run { direction: Move::Up, tiles: 0 };

impl CrossingsSearch {
    pub fn new(layout: Layout, known: usize) -> CrossingsSearch {
        let board = Crossings::new(layout);
        CrossingsSearch { length: board.lower_bound().max(known), board, path: vec![FIRST_RUN] }
    }

    pub fn lower_bound(&self) -> usize {
        self.length
    }

    pub fn step(&mut self, best: &Incumbent) {
        for _ in 0..MOVES_PER_STEP {
            if self.board.lower_bound() == 0 {
                best.offer(Run::spelled_out(self.path.iter().copied()));
                break;
            }
            self.advance();
        }
        best.raise(self.length);
    }

    /// Visits the next node. It extends the last run by one tile, and goes deeper if the bound
    /// allows. If the run has reached the edge of the board, it undoes the run and tries the next
    /// direction, or backtracks. After the last direction at the root, the bound rises by one.
    fn advance(&mut self) {
        let (layout, depth) = (&self.board.layout, self.path.len());
        let run = &mut self.path[depth - 1];
        if layout.size.source(layout.blank, run.direction).is_some() {
            self.board.slide(run.direction);
            run.tiles += 1;
            let axis = run.direction.axis().turned(1);
            if depth + self.board.runs_from(axis) <= self.length {
                let direction = if axis == Axis::Vertical { Move::Up } else { Move::Left };
                self.path.push(Run { direction, tiles: 0 });
            }
            return;
        }
        run.opposite().moves().for_each(|slide| self.board.slide(slide));
        match run.direction {
            Move::Up | Move::Left => *run = Run { tiles: 0, ..run.opposite() },
            Move::Down if depth == 1 => *run = Run { direction: Move::Left, tiles: 0 },
            Move::Right if depth == 1 => (*run, self.length) = (FIRST_RUN, self.length + 1),
            Move::Down | Move::Right => self.path.truncate(depth - 1),
        }
    }
}
