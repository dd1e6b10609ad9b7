//! Infers the moves that were made between two frames, by a short IDA* search.

use crate::puzzle::{BLANK, Board, Cell, Move, Size};

/// The longest sequence that is searched for: four unseen seconds at three moves a second. A new
/// scramble is seldom this close to the previous board.
const MOST_MOVES: usize = 12;

/// Returns a shortest move sequence from one board to another. Returns `None` if the sizes differ,
/// or if it takes more than 12 moves, which are too many to have gone unseen.
pub fn way_between(from: &Board, to: &Board) -> Option<Vec<Move>> {
    if from.size() != to.size() {
        return None;
    }
    nearest(from, |cell, tile| usize::from(to.tiles()[cell]) == tile)
}

/// Returns a shortest move sequence after which `fits(cell, tile)` holds for every tile, or `None`
/// if that takes more than `MOST_MOVES`. The blank may end on any cell.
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
    for limit in least..=MOST_MOVES {
        if search.deepen(least, limit) {
            return Some(search.moves);
        }
    }
    None
}

/// The state of the IDA* search.
///
/// The heuristic is the sum of each tile's Manhattan distance to the nearest cell that it fits. It
/// is admissible, because a move shifts one tile by one cell, and the blank is not counted.
struct Search {
    size: Size,
    /// `steps[tile][cell]` is the distance from `cell` to the nearest cell that `tile` fits.
    steps: Vec<Vec<usize>>,
    board: Board,
    moves: Vec<Move>,
}

impl Search {
    /// Searches depth first for a solution of at most `limit` moves, and leaves it in `self.moves`.
    /// `least` is the heuristic's value for the current board.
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
