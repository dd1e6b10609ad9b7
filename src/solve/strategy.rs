use std::time::Duration;

use super::proof::SMALL_CELLS;
use crate::puzzle::{Board, Size};
use crate::table::pattern;

/// Up to here a table of all the tiles takes under half a megabyte.
pub const MAX_COMPLETE_CELLS: usize = 10;

/// How a solver goes about the puzzles of one size, and what to expect of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// The method that proves a solution shortest.
    pub prover: Prover,
    /// Whether a random board is usually proven within the time limit.
    pub proof_is_likely: bool,
    /// How long to search unless the user says otherwise.
    pub time_limit: Duration,
}

/// A method that proves a solution shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prover {
    /// A walk down a table of every board, which answers at once.
    CompleteTable,
    /// IDA* on pattern databases: additive ones for single moves, and coloured ones for runs,
    /// up to 16 cells and on 5x5. On other boards, runs are proven without tables.
    PatternDatabases,
    /// IDA* on a bound that is counted from the board, such as Manhattan distance.
    Tableless,
}

impl Strategy {
    /// The strategy for getting from one board to another. Either may have labels.
    pub fn for_boards(start: &Board, goal: &Board) -> Strategy {
        if !start.is_labelled() && !goal.is_labelled() {
            return Strategy::for_size(start.size());
        }
        let open = (0..start.size().cells()).filter(|&cell| !start.is_wall(cell)).count();
        // One cell more than on an ordinary board lets in a 4x4 with a pocket.
        let proof_is_likely = open <= SMALL_CELLS + 1;
        let time_limit = Duration::from_secs(if proof_is_likely { 60 } else { 5 });
        Strategy { prover: Prover::PatternDatabases, proof_is_likely, time_limit }
    }

    /// The strategy for every ordinary puzzle of this size, in either metric.
    pub fn for_size(size: Size) -> Strategy {
        let (prover, proof_is_likely, seconds) = match size.cells() {
            cells if cells <= MAX_COMPLETE_CELLS => (Prover::CompleteTable, true, 60),
            cells if cells <= SMALL_CELLS => (Prover::PatternDatabases, true, 60),
            cells if cells <= pattern::MAX_CELLS => (Prover::PatternDatabases, false, 2),
            _ => (Prover::Tableless, false, 2),
        };
        Strategy { prover, proof_is_likely, time_limit: Duration::from_secs(seconds) }
    }
}
