//! Moves tiles into place one at a time, as a person does, without disturbing fixed tiles. Both
//! peeling and the tutor are built on it.
//!
//! As long as two cells of the line being solved are not fixed, no single tile can disconnect the
//! free cells. So the blank can always get round the tile that it is pushing.

use super::router::Router;
use crate::puzzle::{Cell, Layout, Move};

/// The block of six cells in which the last two tiles of a line are placed. For the top row:
///
/// ```text
/// . . 0 1
/// . . 2 3
/// . . 4 5
/// ```
pub type Corner = [Cell; CORNER_CELLS];

const CORNER_CELLS: usize = 6;

/// A board, and the moves that have been made on it.
pub struct Mover {
    pub layout: Layout,
    /// For each cell, whether the blank must keep out of it on its way to a tile.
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
        for &slide in &moves {
            self.layout.slide(slide);
        }
        self.moves.extend(moves);
    }

    /// Takes the blank to the nearest cell that `arrived` accepts, avoiding `held` and fixed cells.
    fn send_blank(&mut self, held: &[Cell], arrived: impl Fn(Cell) -> bool) {
        let (size, fixed) = (self.layout.size, &self.fixed);
        let is_free = |cell: &Cell| !held.contains(cell) && !fixed[*cell];
        let next = |blank, slide| size.source(blank, slide).filter(is_free);
        let moves = self.router.route(self.layout.blank, next, arrived);
        self.play(moves);
    }

    /// Slides the tile on the cell `tile`, which must be next to the blank.
    fn slide(&mut self, tile: Cell) {
        let mut moves = self.layout.size.moves(self.layout.blank);
        let (slide, _) = moves.find(|&(_, cell)| cell == tile).expect("it is next to the blank");
        self.play(vec![slide]);
    }

    /// Moves the tile whose home is `home` to the cell `target`.
    pub fn bring(&mut self, home: Cell, target: Cell) {
        self.push(home, target, |cell| cell == target);
    }

    /// Moves the tile whose home is `home` towards `target`, a cell at a time, until `arrived`
    /// accepts its cell.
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

    /// Takes the blank to `front` without disturbing the tiles on the cells of `train`. Then slides
    /// those tiles in order, each into the cell that the tile before it left.
    pub fn advance_train(&mut self, front: Cell, train: &[Cell]) {
        self.send_blank(train, |cell| cell == front);
        for &tile in train {
            self.slide(tile);
        }
    }

    /// Rearranges two tiles inside the cells `within`, of which there are at most six. The tiles
    /// are named by their `homes`, and must be inside already.
    ///
    /// The blank first enters those cells. It then makes the fewest moves among them after which
    /// `arrived` accepts the cells of the blank, the first tile and the second tile.
    pub fn rearrange(
        &mut self,
        within: &[Cell],
        homes: [Cell; 2],
        arrived: impl Fn([Cell; 3]) -> bool,
    ) {
        let (size, [a, b]) = (self.layout.size, homes.map(|home| self.layout.find(home)));
        self.send_blank(&[a, b], |cell| within.contains(&cell));

        // A state is a three-digit number in base 6: the indices in `within` of those three cells.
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
