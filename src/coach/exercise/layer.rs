use rand::RngExt;
use rand_pcg::Pcg32;

use crate::puzzle::{Board, Layout, Size, Tile};
use crate::table::coloured::Layers;
use crate::table::pattern::{Cursor, Table};

/// All the boards at one distance, from a complete table.
pub struct Layer {
    size: Size,
    /// One board after another.
    tiles: Vec<Tile>,
}

impl Layer {
    /// Some board must be that many runs away.
    pub fn by_runs(goal: &Board, distance: usize) -> Layer {
        let mut layers = Layers::new(goal);
        (0..distance).for_each(|_| layers.advance());
        Layer { size: goal.size(), tiles: layers.tiles() }
    }

    /// Some board must be that many single moves away.
    pub fn by_single_moves(table: &Table, goal: &Board, distance: usize) -> Layer {
        let mut layer = Layer { size: goal.size(), tiles: Vec::new() };
        let cursor = table.cursor(&Layout::new(goal, goal));
        layer.gather(table, cursor, &mut goal.tiles().to_vec(), distance);
        layer
    }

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

    pub fn draw(&self, random: &mut Pcg32) -> Board {
        let cells = self.size.cells();
        let first = cells * random.random_range(0..self.tiles.len() / cells);
        Board::from_permutation(self.size, self.tiles[first..first + cells].to_vec())
    }
}
