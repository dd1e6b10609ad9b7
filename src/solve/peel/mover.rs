//! Moves tiles one at a time, as a person does, and leaves the fixed ones alone.
//!
//! While two cells of the outer line are free, no single tile can cut the free cells apart. So the
//! blank can always get round the tile that it is pushing.

use super::router::Router;
use crate::puzzle::{Cell, Layout, Move};

/// The end of a line and the two lines behind it, by twos: the last cell but one, then the last.
pub type Corner = [Cell; CORNER_CELLS];

const CORNER_CELLS: usize = 6;

pub struct Mover {
    pub layout: Layout,
    /// By cell.
    pub fixed: Vec<bool>,
    pub moves: Vec<Move>,
    router: Router,
}

impl Mover {
    pub fn new(layout: Layout) -> Mover {
        let cells = layout.size.cells();
        let router = Router::new(cells.max(CORNER_CELLS.pow(3)));
        Mover { layout, fixed: vec![false; cells], moves: Vec::new(), router }
    }

    fn play(&mut self, moves: Vec<Move>) {
        moves.iter().for_each(|&slide| self.layout.slide(slide));
        self.moves.extend(moves);
    }

    /// Takes the blank to the nearest accepted cell, moving neither a `held` tile nor a fixed one.
    fn send_blank(&mut self, held: &[Cell], arrived: impl Fn(Cell) -> bool) {
        let (size, fixed) = (self.layout.size, &self.fixed);
        let is_free = |cell: &Cell| !held.contains(cell) && !fixed[*cell];
        let next = |blank, slide| size.source(blank, slide).filter(is_free);
        let moves = self.router.route(self.layout.blank, next, arrived);
        self.play(moves);
    }

    /// Slides the tile on a cell next to the blank.
    fn slide(&mut self, tile: Cell) {
        let mut moves = self.layout.size.moves(self.layout.blank);
        let (slide, _) = moves.find(|&(_, cell)| cell == tile).expect("it is next to the blank");
        self.play(vec![slide]);
    }

    /// Pushes the tile whose home is given to a cell.
    pub fn bring(&mut self, home: Cell, target: Cell) {
        self.push(home, target, |cell| cell == target);
    }

    /// Pushes a tile towards a target, a cell at a time, until it stands on an accepted cell.
    pub fn push(&mut self, home: Cell, target: Cell, arrived: impl Fn(Cell) -> bool) {
        let (size, mut tile) = (self.layout.size, self.layout.find(home));
        while !arrived(tile) {
            let steps = size.steps_between(tile, target);
            self.send_blank(&[tile], |cell| {
                size.steps_between(cell, tile) == 1 && size.steps_between(cell, target) < steps
            });
            let blank = self.layout.blank;
            self.slide(tile);
            tile = blank;
        }
    }

    /// Takes the blank to the first cell of a train of tiles, and lets each tile follow the one before.
    pub fn advance_train(&mut self, front: Cell, train: &[Cell]) {
        self.send_blank(train, |cell| cell == front);
        train.iter().for_each(|&tile| self.slide(tile));
    }

    /// Makes the fewest moves within some cells, at most six, after which `arrived` accepts the
    /// cells of the blank and of two tiles. The tiles, given by their homes, must be within already.
    pub fn rearrange(
        &mut self,
        within: &[Cell],
        homes: [Cell; 2],
        arrived: impl Fn([Cell; 3]) -> bool,
    ) {
        let (size, [a, b]) = (self.layout.size, homes.map(|home| self.layout.find(home)));
        self.send_blank(&[a, b], |cell| within.contains(&cell));

        let place = |cell| within.iter().position(|&other| other == cell);
        let encode = |cells: [Cell; 3]| {
            cells.into_iter().try_fold(0, |code, cell| Some(code * CORNER_CELLS + place(cell)?))
        };
        let decode = |code: usize| {
            [2, 1, 0].map(|digit| within[code / CORNER_CELLS.pow(digit) % CORNER_CELLS])
        };
        let next = |code, slide| {
            let [blank, a, b] = decode(code);
            let source = size.source(blank, slide)?;
            let after = |tile| if tile == source { blank } else { tile };
            encode([source, after(a), after(b)])
        };
        let start = encode([self.layout.blank, a, b]).expect("all three are within");
        let moves = self.router.route(start, next, |code| arrived(decode(code)));
        self.play(moves);
    }
}
