use crate::puzzle::Move;

/// A breadth-first search over numbered states, cheap to run many times over a few of them.
pub struct Router {
    /// For each state: the search that last reached it, from which state, and by which move.
    reached: Vec<(u32, usize, Move)>,
    search: u32,
    queue: Vec<usize>,
}

impl Router {
    pub fn new(states: usize) -> Router {
        Router { reached: vec![(0, 0, Move::Up); states], search: 0, queue: Vec::new() }
    }

    /// The fewest moves to a state that `arrived` accepts, of which there must be one.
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
                if let Some(new) =
                    next(state, slide).filter(|&new| self.reached[new].0 != self.search)
                {
                    self.reached[new] = (self.search, state, slide);
                    self.queue.push(new);
                }
            }
            (state, expanded) = (self.queue[expanded], expanded + 1);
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
