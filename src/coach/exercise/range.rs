//! The distances at which exercises can be made, for each goal and metric.

use crate::puzzle::{Board, Metric};
use crate::solve::complete::DepthCounts;

/// What is known about one size: its short and long side; the largest distance from a goal with the
/// blank in a corner, if known; and the largest distance at which a board is found in a second or
/// so.
type Known = ((usize, usize), Option<usize>, usize);

/// The sizes with known limits in single moves. The largest distances are from OEIS A151944.
const IN_SINGLE_MOVES: [Known; 6] = [
    ((2, 6), Some(80), 60),
    ((2, 7), Some(108), 70),
    ((2, 8), Some(140), 70),
    ((3, 4), Some(53), 45),
    ((3, 5), Some(84), 60),
    ((4, 4), Some(80), 60),
];

/// The sizes with known limits in taps. Up to 10 cells, every goal has a board at the quick
/// distance.
const IN_RUNS: [Known; 11] = [
    ((2, 2), None, 6),
    ((2, 3), None, 20),
    ((2, 4), None, 25),
    ((2, 5), None, 36),
    ((3, 3), None, 24),
    ((2, 6), Some(41), 34),
    ((2, 7), None, 34),
    ((2, 8), None, 32),
    ((3, 4), Some(33), 28),
    ((3, 5), None, 32),
    ((4, 4), Some(43), 32),
];

/// The distances at which exercises can be made for one goal.
pub struct DistanceRange {
    /// The largest distance that may be asked for.
    pub most: usize,
    /// Whether it is known that no board is farther than `most`.
    pub is_largest: bool,
    /// The largest distance at which a board is found without a long wait.
    pub quick: usize,
}

impl DistanceRange {
    /// Returns the range. It is exact if the size has a complete table, which this builds.
    pub fn of(goal: &Board, metric: Metric) -> DistanceRange {
        match DepthCounts::new(goal, metric) {
            Ok(counts) => Self::up_to(&counts),
            Err(_) => Self::without_table(goal, metric),
        }
    }

    /// Returns only the `quick` limit. Unlike `of`, it never builds a table of taps, because the
    /// page calls it on its main thread.
    pub fn quick(goal: &Board, metric: Metric) -> usize {
        match DepthCounts::new(goal, Metric::Single) {
            Ok(counts) if metric == Metric::Single => Self::up_to(&counts).quick,
            _ => Self::without_table(goal, metric).quick,
        }
    }

    /// Returns the exact range, from a complete table's counts of boards by distance.
    fn up_to(DepthCounts { counts, .. }: &DepthCounts) -> DistanceRange {
        DistanceRange { most: counts.len() - 1, is_largest: true, quick: counts.len() - 1 }
    }

    /// Looks the size up in the lists above. Other sizes get a limit that grows with their cells.
    fn without_table(goal: &Board, metric: Metric) -> DistanceRange {
        let size = goal.size();
        let (width, height) = (size.width(), size.height());
        let (row, column) = size.row_and_column(goal.blank());
        let in_corner = row % (height - 1) == 0 && column % (width - 1) == 0;
        let (known, usual) = match metric {
            Metric::Single => (&IN_SINGLE_MOVES[..], (2 * size.cells()).min(200)),
            Metric::Multi => (&IN_RUNS[..], size.cells().min(100)),
        };
        let sides = (width.min(height), width.max(height));
        let (largest, quick) = match known.iter().find(|entry| entry.0 == sides) {
            Some(&(_, largest, quick)) => (largest, quick),
            None => (None, usual),
        };
        let most = largest.unwrap_or(2 * quick);
        DistanceRange { most, is_largest: in_corner && largest.is_some(), quick }
    }
}
