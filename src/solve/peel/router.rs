//! The breadth-first search with which [`Mover`](super::Mover) routes the blank and rearranges
//! tiles.

use crate::puzzle::Move;

/// A breadth-first search over numbered states. It reuses its buffers without clearing `reached`,
/// so a short search is cheap even on a large board.
pub struct Router {
    /// For each state: the search that last reached it, from which state, and by which move.
    reached: Vec<(u32, usize, Move)>,
    /// The number of the current search. An entry of `reached` with another number is stale.
    search: u32,
    queue: Vec<usize>,
}

impl Router {
    pub fn new(states: usize) -> Router {
        Router { reached: vec![(0, 0, Move::Up); states], search: 0, queue: Vec::new() }
    }

    /// Returns the fewest moves from `start` to a state that `arrived` accepts. `next` gives the
    /// state after a move, or `None` if the move is not allowed. Panics if no such state can be
    /// reached.
    pub fn route(
        &mut self,
        start: usize,
        next: impl Fn(usize, Move) -> Option<usize>,
        arrived: impl Fn(usize) -> bool,
    ) -> Vec<Move> {
        self.search += 1;
        self.reached[start].0 = self.search;
        self.queue.clear();
        let (mut state, mut expanded) = (start, 0);
        while !arrived(state) {
            for slide in Move::ALL {
                if let Some(new) = next(state, slide)
                    && self.reached[new].0 != self.search
                {
                    self.reached[new] = (self.search, state, slide);
                    self.queue.push(new);
                }
            }
            state = self.queue[expanded];
            expanded += 1;
        }
        let mut moves = Vec::new();
        while state != start {
            moves.push(self.reached[state].2);
            state = self.reached[state].1;
        }
        moves.reverse();
        moves
    }
}
