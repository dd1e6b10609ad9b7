//! Chooses the proof method and the default time limit from a puzzle's size and metric.

use std::time::Duration;

use super::proof::{self, SMALL_CELLS};
use crate::puzzle::{Board, Metric, Size};

/// The most cells for which a complete table is built. Such a table takes under half a megabyte.
pub const MAX_COMPLETE_CELLS: usize = 10;

/// How a solver handles puzzles of one size and metric, and what to expect of it.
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
    /// Reads the solution from a table of every board's distance, which answers at once.
    CompleteTable,
    /// IDA* on pattern databases. It is used up to 25 cells in single moves, and in taps up to 16
    /// cells and on 5x5.
    PatternDatabases,
    /// IDA* on a heuristic that is computed from the board, such as Manhattan distance.
    Tableless,
}

impl Strategy {
    /// The strategy for getting from one board to another. Either may have labels.
    pub fn for_boards(start: &Board, goal: &Board, metric: Metric) -> Strategy {
        if !start.is_labelled() && !goal.is_labelled() {
            return Strategy::new(start.size(), metric);
        }
        let open = (0..start.size().cells()).filter(|&cell| !start.is_wall(cell)).count();
        // Allow one cell more than on an ordinary board, to include a 4x4 with one extra cell.
        let proof_is_likely = open <= SMALL_CELLS + 1;
        let time_limit = Duration::from_secs(if proof_is_likely { 60 } else { 5 });
        Strategy { prover: Prover::PatternDatabases, proof_is_likely, time_limit }
    }

    /// The strategy for an ordinary puzzle of this size in the default metric, single moves.
    pub fn for_size(size: Size) -> Strategy {
        Strategy::new(size, Metric::default())
    }

    /// The strategy for an ordinary puzzle of this size and metric.
    pub fn new(size: Size, metric: Metric) -> Strategy {
        let prover = if size.cells() <= MAX_COMPLETE_CELLS {
            Prover::CompleteTable
        } else if proof::has_tables(size, metric) {
            Prover::PatternDatabases
        } else {
            Prover::Tableless
        };
        let proof_is_likely = size.cells() <= SMALL_CELLS;
        let time_limit = Duration::from_secs(if proof_is_likely { 60 } else { 2 });
        Strategy { prover, proof_is_likely, time_limit }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prover_depends_on_the_metric() {
        let prover = |width, metric| Strategy::new(Size::new(width, 5).unwrap(), metric).prover;
        assert_eq!(prover(4, Metric::Single), Prover::PatternDatabases);
        assert_eq!(prover(4, Metric::Multi), Prover::Tableless);
        assert_eq!(prover(5, Metric::Multi), Prover::PatternDatabases);
    }
}
