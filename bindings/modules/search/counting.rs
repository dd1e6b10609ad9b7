//! Counts a board's shortest solutions. It first proves one solution shortest, and then finds all
//! the others.

use slidepath::coach::AllSolutions;
use slidepath::{Puzzle, Search, Solver, Step};

/// The largest whole number that JavaScript holds exactly.
const LARGEST_SAFE_NUMBER: u64 = (1 << 53) - 1;

/// The two phases of a count.
pub enum Counting {
    Proving(Puzzle, Box<Search>),
    Listing(Box<AllSolutions>),
}

impl Counting {
    /// Does a short slice of the work.
    pub fn step(&mut self, solver: &Solver) -> Step {
        match self {
            Counting::Listing(all) => all.step(),
            Counting::Proving(puzzle, search) => {
                search.step();
                if let Some(all) = AllSolutions::new(solver, puzzle, &search.solution()) {
                    *self = Counting::Listing(all.into());
                }
                Step::Working
            }
        }
    }

    /// Returns the count, or `None` if it is unfinished or too large for a JavaScript number.
    pub fn count(&self) -> Option<f64> {
        let Counting::Listing(all) = self else { return None };
        all.count().filter(|&count| count <= LARGEST_SAFE_NUMBER).map(|count| count as f64)
    }
}
