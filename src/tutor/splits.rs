//! Divides a played game into *splits*, one for each row that it placed, as speed-solvers do. The
//! last two rows form one split.
//!
//! The page's review by stage shows each split's length beside the fewest moves that would have
//! placed the same tiles.

use std::collections::VecDeque;

use super::fewest::fewest_moves;
use super::order::groups;
use crate::puzzle::{Cell, IllegalMove, Layout, Metric, Move, Puzzle};

/// The part of a game that placed one row, or the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
pub struct Split {
    /// The row, counted from 0. The split for the last two rows has none.
    pub row: Option<usize>,
    /// How many single moves of the game had been made when the split began.
    pub from: usize,
    /// How many single moves had been made when the split ended: after the first move of the metric
    /// that left its tiles and those of all earlier splits home. A tap is never divided, so the
    /// splits' lengths add up to the game's.
    pub to: usize,
    /// The split's length in the puzzle's metric.
    pub length: usize,
    /// The fewest moves that place the split's tiles without moving those of earlier splits, if
    /// known. The quickest way can make later splits longer, so even a shortest game may exceed
    /// this.
    pub fewest: Option<usize>,
}

/// The completed splits of a game. Each [`step`](Splits::step) computes `fewest` for one split.
pub struct Splits {
    metric: Metric,
    splits: Vec<Split>,
    /// For each split still to be searched: the layout at its start, and the homes that it fills.
    waiting: VecDeque<(Layout, Vec<Cell>)>,
    /// For each cell, whether it belongs to a split that has been searched.
    locked: Vec<bool>,
}

impl Splits {
    /// Replays a game and divides it into splits. Fails if a move is illegal.
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Result<Splits, IllegalMove> {
        let mut end = puzzle.start().clone();
        end.play(moves)?;
        let metric = puzzle.metric();
        let mut layout = Layout::new(puzzle.start(), puzzle.goal());
        let mut splits = Vec::new();
        let mut waiting = VecDeque::new();
        // The homes of this split and all earlier splits.
        let mut placed = Vec::new();
        let mut to = 0;
        let mut runs = metric.runs(moves);
        'game: for part in groups(layout.size, layout.blank_home()).chunk_by(|a, b| a.row == b.row)
        {
            let (start, from) = (layout.clone(), to);
            let homes: Vec<Cell> = part.iter().flat_map(|group| group.homes.clone()).collect();
            // Put the new homes first. They are the likeliest to be unsolved, so the check ends
            // early.
            placed.splice(..0, homes.iter().copied());
            while !layout.are_home(&placed) {
                let Some(run) = runs.next() else { break 'game };
                layout.push(run);
                to += run.tiles;
            }
            // A game may leave the goal and come back. Its last split includes that detour.
            if part[0].row.is_none() && end == *puzzle.goal() {
                to = moves.len();
            }
            let length = metric.length(&moves[from..to]);
            splits.push(Split { row: part[0].row, from, to, length, fewest: None });
            waiting.push_back((start, homes));
        }
        Ok(Splits { metric, splits, waiting, locked: vec![false; layout.size.cells()] })
    }

    /// Returns the splits in the order of the game.
    pub fn all(&self) -> &[Split] {
        &self.splits
    }

    /// Whether every split has been searched.
    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Computes `fewest` for the next split, which may take a few tenths of a second.
    pub fn step(&mut self) {
        let index = self.splits.len() - self.waiting.len();
        let Some((start, homes)) = self.waiting.pop_front() else { return };
        let split = &mut self.splits[index];
        // A player who moved earlier rows can beat the search, which may not move them. The two
        // numbers are then not comparable, so `fewest` is left unknown.
        split.fewest = fewest_moves(&start, &homes, &self.locked, self.metric)
            .filter(|&fewest| fewest <= split.length);
        for home in homes {
            self.locked[home] = true;
        }
    }
}
