//! Brings the top row home, on a board of three rows or more whose blank belongs lower down.
//!
//! While two cells of the row are free, no single tile can cut the free cells apart, so the blank
//! can always get round the tile that it is pushing. The last two tiles go in together.

use super::router::Router;
use crate::puzzle::{Cell, Layout, Move};

/// The last two columns of the first three rows.
const CORNER_CELLS: usize = 6;

pub fn fix_top_row(layout: Layout) -> Vec<Move> {
    let (width, cells) = (layout.size.width(), layout.size.cells());
    let router = Router::new(cells.max(CORNER_CELLS.pow(3)));
    let mut row = Row { layout, router, fixed: vec![false; cells], moves: Vec::new() };
    for home in 0..width - 2 {
        row.push(home, |cell| cell == home);
        row.fixed[home] = true;
    }
    row.fix_last_two();
    row.moves
}

struct Row {
    layout: Layout,
    router: Router,
    fixed: Vec<bool>,
    moves: Vec<Move>,
}

impl Row {
    fn find(&self, home: Cell) -> Cell {
        self.layout.homes.iter().position(|&other| usize::from(other) == home).expect("a tile")
    }

    fn play(&mut self, moves: Vec<Move>) {
        moves.iter().for_each(|&slide| self.layout.slide(slide));
        self.moves.extend(moves);
    }

    /// Takes the blank to the nearest accepted cell, moving neither `held` nor a fixed tile.
    fn send_blank(&mut self, held: Cell, arrived: impl Fn(Cell) -> bool) {
        let (size, fixed) = (self.layout.size, &self.fixed);
        let next =
            |blank, slide| size.source(blank, slide).filter(|&cell| cell != held && !fixed[cell]);
        let moves = self.router.route(self.layout.blank, next, arrived);
        self.play(moves);
    }

    /// Pushes a tile towards its home, a cell at a time, until it stands on an accepted cell.
    fn push(&mut self, home: Cell, arrived: impl Fn(Cell) -> bool) {
        let (size, mut tile) = (self.layout.size, self.find(home));
        while !arrived(tile) {
            let steps = size.steps_between(tile, home);
            self.send_blank(tile, |cell| {
                size.steps_between(cell, tile) == 1 && size.steps_between(cell, home) < steps
            });
            let blank = self.layout.blank;
            let (slide, _) = size.moves(blank).find(|&(_, cell)| cell == tile).expect("adjacent");
            self.play(vec![slide]);
            tile = blank;
        }
    }

    fn fix_last_two(&mut self) {
        let (size, width) = (self.layout.size, self.layout.size.width());
        let (first, last) = (width - 2, width - 1);
        if self.layout.home(first) == first && self.layout.home(last) == last {
            return;
        }
        let corner: [Cell; CORNER_CELLS] = std::array::from_fn(|n| n / 2 * width + first + n % 2);
        self.push(last, |cell| cell == last);
        self.fixed[last] = true;
        self.push(first, |cell| corner.contains(&cell));
        self.send_blank(self.find(first), |cell| corner.contains(&cell));

        // A state is where in the corner the blank and the two tiles are.
        let place = |cell| corner.iter().position(|&other| other == cell);
        let encode =
            |places: [usize; 3]| places.iter().fold(0, |code, place| code * CORNER_CELLS + place);
        let decode =
            |code: usize| [2, 1, 0].map(|digit| code / CORNER_CELLS.pow(digit) % CORNER_CELLS);
        let next = |code, slide| {
            let [blank, a, b] = decode(code);
            let source = place(size.source(corner[blank], slide)?)?;
            let after = |tile| if tile == source { blank } else { tile };
            Some(encode([source, after(a), after(b)]))
        };
        let start = [self.layout.blank, self.find(first), last]
            .map(|cell| place(cell).expect("in the corner"));
        let moves = self.router.route(encode(start), next, |code| decode(code)[1..] == [0, 1]);
        self.play(moves);
    }
}
