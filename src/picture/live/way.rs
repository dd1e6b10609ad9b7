//! The few moves that were made between two sights of a board.

use crate::puzzle::{BLANK, Board, Cell, Move, Size};

/// The longest sequence that is searched for: four unseen seconds at three moves a second. A new
/// scramble is seldom this close to the previous board.
const MOST_MOVES: usize = 12;

/// The fewest moves from one board to another, if they are few enough to have gone unseen.
pub fn way_between(from: &Board, to: &Board) -> Option<Vec<Move>> {
    let to = (from.size() == to.size()).then(|| to.tiles())?;
    nearest(from, |cell, tile| usize::from(to[cell]) == tile)
}

/// The fewest moves after which each tile is on a cell that it `fits`. The blank takes what is left.
pub fn nearest(board: &Board, fits: impl Fn(Cell, usize) -> bool) -> Option<Vec<Move>> {
    let size = board.size();
    let steps_of = |tile: usize| {
        let places: Vec<_> = (0..size.cells()).filter(|&cell| fits(cell, tile)).collect();
        let steps = |cell| places.iter().map(|&place| size.steps_between(cell, place)).min();
        (0..size.cells()).map(steps).collect::<Option<Vec<_>>>()
    };
    let mut steps = vec![vec![0; size.cells()]];
    for tile in 1..size.cells() {
        steps.push(steps_of(tile)?);
    }
    let least =
        board.tiles().iter().enumerate().map(|(cell, &tile)| steps[usize::from(tile)][cell]).sum();
    let mut search = Search { size, steps, board: board.clone(), moves: Vec::new() };
    (least..=MOST_MOVES).any(|limit| search.deepen(least, limit)).then_some(search.moves)
}

/// IDA*, on each tile's steps to the nearest cell that it fits.
struct Search {
    size: Size,
    /// By tile, then by cell.
    steps: Vec<Vec<usize>>,
    board: Board,
    moves: Vec<Move>,
}

impl Search {
    fn deepen(&mut self, least: usize, limit: usize) -> bool {
        if least == 0 || self.moves.len() + least > limit {
            return least == 0 && self.moves.len() <= limit;
        }
        let (blank, back) = (self.board.blank(), self.moves.last().map(|last| last.opposite()));
        for (slide, source) in self.size.moves(blank).filter(|&(slide, _)| Some(slide) != back) {
            let steps = &self.steps[usize::from(self.board.slide(slide).unwrap_or(BLANK))];
            self.moves.push(slide);
            if self.deepen(least + steps[blank] - steps[source], limit) {
                return true;
            }
            self.moves.pop();
            self.board.slide(slide.opposite());
        }
        false
    }
}
