//! The board on which the first solution is played out. It can walk the blank, carry one tile to a
//! cell and rotate a ring, and it records the moves.

use crate::puzzle::{Cell, Move, Variant};

/// A position and the moves that led to it. A tile is named by its home.
pub struct Slider {
    /// The legal moves with the blank on each cell, and where the blank then goes.
    neighbours: Vec<Vec<(Move, Cell)>>,
    tiles_by_cell: Vec<Cell>,
    cells_by_tile: Vec<Cell>,
    blank: Cell,
    moves: Vec<Move>,
    /// The cells that routes may use. They must be 2-connected, so that the blank can always get
    /// around a tile.
    is_open: Vec<bool>,
}

impl Slider {
    /// Starts from the variant's start, where the tile on `cell` belongs on `target[cell]`. No cell
    /// is open at first.
    pub fn new(variant: &Variant, target: &[Cell]) -> Slider {
        let mut cells_by_tile = vec![0; target.len()];
        for (cell, &tile) in target.iter().enumerate() {
            cells_by_tile[tile] = cell;
        }
        Slider {
            neighbours: (0..target.len()).map(|cell| variant.moves(cell).collect()).collect(),
            tiles_by_cell: target.to_vec(),
            cells_by_tile,
            blank: variant.blank,
            moves: Vec::new(),
            is_open: vec![false; target.len()],
        }
    }

    pub fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    pub fn blank(&self) -> Cell {
        self.blank
    }

    pub fn tile_on(&self, cell: Cell) -> Cell {
        self.tiles_by_cell[cell]
    }

    pub fn cell_of(&self, tile: Cell) -> Cell {
        self.cells_by_tile[tile]
    }

    /// Allows or forbids routes through these cells. Closing a cell protects its tile.
    pub fn set_open(&mut self, cells: &[Cell], is_open: bool) {
        for &cell in cells {
            self.is_open[cell] = is_open;
        }
    }

    pub fn open_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.neighbours[cell].iter().map(|&(_, next)| next).filter(|&next| self.is_open[next])
    }

    /// Moves the blank to an adjacent cell. A move that undoes the last one cancels it.
    pub fn step(&mut self, to: Cell) {
        let legal = self.neighbours[self.blank].iter().find(|&&(_, next)| next == to);
        let &(slide, _) = legal.expect("the blank steps to an adjacent cell");
        slide.add_to(&mut self.moves);
        self.cells_by_tile.swap(self.tiles_by_cell[self.blank], self.tiles_by_cell[to]);
        self.tiles_by_cell.swap(self.blank, to);
        self.blank = to;
    }

    /// Moves the blank along a path. The path's first cell must be adjacent to the blank.
    pub fn follow<'a>(&mut self, cells: impl IntoIterator<Item = &'a Cell>) {
        for &cell in cells {
            self.step(cell);
        }
    }

    /// Takes the tile on `ring[turns]` to `ring[0]` by the shorter way round. The blank's cell
    /// closes the ring, and the blank returns to it.
    pub fn rotate(&mut self, ring: &[Cell], turns: usize) {
        let gap = self.blank;
        for _ in 0..turns.min(ring.len() - turns) {
            if 2 * turns <= ring.len() {
                self.follow(ring);
            } else {
                self.follow(ring.iter().rev());
            }
            self.step(gap);
        }
    }

    /// Moves the blank to an open cell without touching the tile on `avoided`.
    pub fn walk_to(&mut self, cell: Cell, avoided: Option<Cell>) {
        let route = self.route(self.blank, cell, avoided);
        self.follow(&route[1..]);
    }

    /// Moves a tile to an open cell. Tiles on other open cells may end anywhere among them.
    pub fn bring(&mut self, tile: Cell, to: Cell) {
        for step in self.route(self.cell_of(tile), to, None).windows(2) {
            self.walk_to(step[1], Some(step[0]));
            self.step(step[0]);
        }
    }

    /// Returns a shortest path through open cells, including both ends, by breadth-first search.
    /// Panics if there is none.
    pub fn route(&self, from: Cell, to: Cell, avoided: Option<Cell>) -> Vec<Cell> {
        let mut is_seen = vec![false; self.is_open.len()];
        is_seen[to] = true;
        // The search runs backwards. Each entry is a cell and the index of the entry that found it.
        let mut found = vec![(to, 0)];
        let mut index = 0;
        while found[index].0 != from {
            for next in self.open_neighbours(found[index].0) {
                if !is_seen[next] && Some(next) != avoided {
                    is_seen[next] = true;
                    found.push((next, index));
                }
            }
            index += 1;
        }
        let mut path = vec![from];
        while index != 0 {
            index = found[index].1;
            path.push(found[index].0);
        }
        path
    }
}
