use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::solvable::Parity;
use super::{Board, Move};

/// A seeded source of random boards. The boards that a seed gives may change between releases.
#[derive(Clone, Debug)]
pub struct Shuffler {
    pub(crate) random: Pcg32,
}

impl Shuffler {
    /// The same seed gives the same boards.
    pub fn new(seed: u64) -> Shuffler {
        Shuffler { random: Pcg32::seed_from_u64(seed) }
    }

    /// Draws uniformly from the boards that reach the goal, the goal itself left out.
    ///
    /// A goal with labels is shuffled by many random moves instead, so that draw is not uniform.
    pub fn shuffle(&mut self, goal: &Board) -> Board {
        if goal.is_labelled() {
            return self.walk_from(goal);
        }
        loop {
            let mut tiles = goal.tiles().to_vec();
            tiles.shuffle(&mut self.random);
            let board = Board::from_permutation(goal.size(), tiles);
            if board != *goal && Parity::between(&board, goal).is_solvable() {
                return board;
            }
        }
    }

    fn walk_from(&mut self, goal: &Board) -> Board {
        const TRIES_PER_CELL: usize = 1000;
        let mut board = goal.clone();
        for _ in 0..TRIES_PER_CELL * goal.size().cells() {
            // A move into a wall or off the board does nothing.
            board.slide(Move::ALL[self.random.next_u32() as usize % Move::ALL.len()]);
        }
        board
    }
}
