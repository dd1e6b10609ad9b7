use crate::puzzle::{Board, Metric};
use crate::solve::complete::DepthCounts;

/// By the short and the long side: the largest distance from a goal whose blank is in a corner, if
/// that is known, and the largest at which a board is found in a second or so.
type Known = ((usize, usize), Option<usize>, usize);

/// The largest distances are from OEIS A151944.
const IN_SINGLE_MOVES: [Known; 6] = [
    ((2, 6), Some(80), 60),
    ((2, 7), Some(108), 70),
    ((2, 8), Some(140), 70),
    ((3, 4), Some(53), 45),
    ((3, 5), Some(84), 60),
    ((4, 4), Some(80), 60),
];

/// Up to 10 cells, some board lies that far from every goal.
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
    pub most: usize,
    /// Whether it is known that no board is farther than `most`.
    pub is_largest: bool,
    pub quick: usize,
}

impl DistanceRange {
    pub fn of(goal: &Board, metric: Metric) -> DistanceRange {
        let counts = DepthCounts::new(goal, metric);
        counts.map_or_else(|_| Self::without_table(goal, metric), |counts| Self::up_to(&counts))
    }

    /// Returns `quick` alone. It builds no table of taps, since the page asks on its main thread.
    pub fn quick(goal: &Board, metric: Metric) -> usize {
        match DepthCounts::new(goal, Metric::Single) {
            Ok(counts) if metric == Metric::Single => Self::up_to(&counts).quick,
            _ => Self::without_table(goal, metric).quick,
        }
    }

    fn up_to(DepthCounts { counts, .. }: &DepthCounts) -> DistanceRange {
        DistanceRange { most: counts.len() - 1, is_largest: true, quick: counts.len() - 1 }
    }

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
        let row = known.iter().find(|row| row.0 == sides);
        let (largest, quick) = row.map_or((None, usual), |row| (row.1, row.2));
        let most = largest.unwrap_or(2 * quick);
        DistanceRange { most, is_largest: in_corner && largest.is_some(), quick }
    }
}
