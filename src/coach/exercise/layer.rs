//! A list of all the boards at one distance from a goal, to draw exercises from.

use std::collections::HashSet;

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::puzzle::{Board, Layout, Metric, Run, Size, Tile};
use crate::table::coloured::Layers;
use crate::table::pattern::{Cursor, Table};

/// The most tiles, over all boards, in a layer that `nearest` lists. It keeps that search under
/// about 100 MB.
const MOST_LISTED_TILES: usize = 2_000_000;

/// All the boards at one distance.
pub struct BoardsAtDistance {
    size: Size,
    /// The tiles of all the boards, concatenated.
    tiles: Vec<Tile>,
}

impl BoardsAtDistance {
    /// Lists the boards that are `distance` taps from the goal. At least one must exist.
    pub fn by_runs(goal: &Board, distance: usize) -> BoardsAtDistance {
        let mut layers = Layers::new(goal);
        (0..distance).for_each(|_| layers.advance());
        BoardsAtDistance { size: goal.size(), tiles: layers.tiles() }
    }

    /// Lists the boards that are `distance` single moves from the goal, using the goal's complete
    /// table. At least one must exist.
    pub fn by_single_moves(table: &Table, goal: &Board, distance: usize) -> BoardsAtDistance {
        let mut layer = BoardsAtDistance { size: goal.size(), tiles: Vec::new() };
        let cursor = table.cursor(&Layout::new(goal, goal));
        layer.gather(table, cursor, &mut goal.tiles().to_vec(), distance);
        layer
    }

    /// Walks depth-first through the table's children of `cursor`, and adds each board that is
    /// `moves_left` moves further out. `tiles` is the cursor's board, and is restored on return.
    fn gather(&mut self, table: &Table, cursor: Cursor, tiles: &mut [Tile], moves_left: usize) {
        let Some(moves_left) = moves_left.checked_sub(1) else {
            return self.tiles.extend_from_slice(tiles);
        };
        for child in table.children(cursor) {
            tiles.swap(cursor.blank, child.blank);
            self.gather(table, child, tiles, moves_left);
            tiles.swap(cursor.blank, child.blank);
        }
    }

    /// Lists the layers from distance 0 on, by a plain breadth-first search. It stops after the
    /// distance `last`, after the first layer with at least `plenty` boards, or before a layer that
    /// would exceed `MOST_LISTED_TILES`.
    pub fn nearest(
        goal: &Board,
        metric: Metric,
        last: usize,
        plenty: u64,
    ) -> Vec<BoardsAtDistance> {
        let size = goal.size();
        let mut seen = HashSet::from([goal.clone()]);
        let mut boards = vec![goal.clone()];
        let mut layers = Vec::new();
        loop {
            let tiles = boards.iter().flat_map(Board::tiles).copied().collect();
            layers.push(BoardsAtDistance { size, tiles });
            if layers.len() > last || boards.len() as u64 >= plenty {
                return layers;
            }
            for board in std::mem::take(&mut boards) {
                for run in metric.legal(size, board.blank()) {
                    let mut next = board.clone();
                    next.play(&Run::spelled_out([run])).expect("the move is legal");
                    if seen.insert(next.clone()) {
                        boards.push(next);
                    }
                }
                if boards.len() * size.cells() > MOST_LISTED_TILES {
                    return layers;
                }
            }
        }
    }

    /// The number of boards.
    pub fn len(&self) -> usize {
        self.tiles.len() / self.size.cells()
    }

    /// Returns a random board of the layer.
    pub fn draw(&self, random: &mut Pcg32) -> Board {
        let cells = self.size.cells();
        let first = cells * random.random_range(0..self.len());
        Board::from_permutation(self.size, self.tiles[first..first + cells].to_vec())
    }

    /// Removes a random board from the layer, which must not be empty, and returns it.
    pub fn take(&mut self, random: &mut Pcg32) -> Board {
        let cells = self.size.cells();
        let first = cells * random.random_range(0..self.len());
        let board = Board::from_permutation(self.size, self.tiles[first..first + cells].to_vec());
        let last = self.tiles.len() - cells;
        self.tiles.copy_within(last.., first);
        self.tiles.truncate(last);
        board
    }
}
