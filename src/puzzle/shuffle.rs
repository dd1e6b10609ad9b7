//! Generates random boards that can reach a given goal.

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
    /// Creates a shuffler. The same seed gives the same sequence of boards.
    pub fn new(seed: u64) -> Shuffler {
        Shuffler { random: Pcg32::seed_from_u64(seed) }
    }

    /// Returns a board drawn uniformly from all that can reach the goal, other than the goal
    /// itself.
    ///
    /// A goal with labels is shuffled by many random moves instead, so that draw is not uniform.
    pub fn shuffle(&mut self, goal: &Board) -> Board {
        if goal.is_labelled() {
            return self.walk_from(goal);
        }
        // Rejection sampling: half of all permutations are solvable.
        loop {
            let mut tiles = goal.tiles().to_vec();
            tiles.shuffle(&mut self.random);
            let board = Board::from_permutation(goal.size(), tiles);
            if board != *goal && Parity::between(&board, goal).is_solvable() {
                return board;
            }
        }
    }

    /// Shuffles by a random walk from the goal, which is solvable whatever the walls and labels.
    fn walk_from(&mut self, goal: &Board) -> Board {
        // A longer walk mixes the tiles better, and takes longer.
        const TRIES_PER_CELL: usize = 1000;
        let mut board = goal.clone();
        for _ in 0..TRIES_PER_CELL * goal.size().cells() {
            // A move into a wall or off the board does nothing.
            board.slide(Move::ALL[self.random.next_u32() as usize % Move::ALL.len()]);
        }
        board
    }
}
