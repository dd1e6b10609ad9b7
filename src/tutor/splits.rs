//! A game divided by the rows that it placed, as speed-solvers divide theirs.

use std::collections::VecDeque;

use super::fewest::fewest_moves;
use super::order::groups;
use crate::puzzle::{Cell, IllegalMove, Layout, Metric, Move, Puzzle};

/// The part of a game that placed one row, or the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
pub struct Split {
    /// Counted from 0. The last two rows have none.
    pub row: Option<usize>,
    /// How many single moves of the game had been made at its start.
    pub from: usize,
    /// The same at its end: after the first move of the metric that left its tiles and all earlier
    /// ones home. A tap is never divided, so the lengths add up to the game's.
    pub to: usize,
    /// Its length in the puzzle's metric.
    pub length: usize,
    /// The fewest that place its tiles without moving those of earlier splits, where that is known.
    /// Placing them so soon may lengthen later splits, so even a shortest game can exceed this.
    pub fewest: Option<usize>,
}

/// The splits that a game has finished. Their fewest moves are found a step at a time.
pub struct Splits {
    metric: Metric,
    splits: Vec<Split>,
    /// For each split that is still to be searched: the board at its start, and the homes it fills.
    waiting: VecDeque<(Layout, Vec<Cell>)>,
    locked: Vec<bool>,
}

impl Splits {
    /// Fails at a move that cannot be made.
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Result<Splits, IllegalMove> {
        let mut end = puzzle.start().clone();
        end.play(moves)?;
        let (mut layout, metric) = (Layout::new(puzzle.start(), puzzle.goal()), puzzle.metric());
        let (mut splits, mut waiting) = (Vec::new(), VecDeque::new());
        let (mut placed, mut to) = (Vec::new(), 0);
        let mut runs = metric.runs(moves);
        'game: for part in groups(layout.size, layout.blank_home()).chunk_by(|a, b| a.row == b.row)
        {
            let (start, from) = (layout.clone(), to);
            let homes: Vec<Cell> = part.iter().flat_map(|group| group.homes.clone()).collect();
            // The newest come first, as they are the likeliest to be away.
            placed.splice(..0, homes.iter().copied());
            while !layout.are_home(&placed) {
                let Some(run) = runs.next() else { break 'game };
                run.moves().for_each(|slide| layout.slide(slide));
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

    /// In the order of the game.
    pub fn all(&self) -> &[Split] {
        &self.splits
    }

    /// Whether every split has been searched.
    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Searches one split, which may take a few tenths of a second.
    pub fn step(&mut self) {
        let index = self.splits.len() - self.waiting.len();
        let Some((start, homes)) = self.waiting.pop_front() else { return };
        let split = &mut self.splits[index];
        // A game that moved earlier rows can be shorter still, and then the two do not compare.
        split.fewest = fewest_moves(&start, &homes, &self.locked, self.metric)
            .filter(|&fewest| fewest <= split.length);
        homes.into_iter().for_each(|home| self.locked[home] = true);
    }
}
