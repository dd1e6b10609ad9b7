//! Cuts a segment out of a solution, so that a beam can look for a shorter way between its ends.

use std::ops::Range;

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::puzzle::{Layout, Metric, Move};

/// A range of a solution's moves, treated as a puzzle of its own: to get from the board at one end
/// to the board at the other.
pub struct Segment {
    solution: Vec<Move>,
    range: Range<usize>,
    /// Whether the segment is solved from its last board to its first.
    backwards: bool,
}

impl Segment {
    pub fn whole(solution: Vec<Move>, backwards: bool) -> Segment {
        Segment { range: 0..solution.len(), solution, backwards }
    }

    /// Picks a segment of a quarter to three quarters of the solution, and a direction.
    ///
    /// A beam wastes the most moves near its goal, and the solution may have been found in either
    /// direction. So the segment is usually at one end of the solution, and is solved from that
    /// end.
    pub fn random(solution: Vec<Move>, random: &mut Pcg32) -> Segment {
        let length = (solution.len() * random.random_range(25..75)).div_ceil(100);
        let last = solution.len() - length;
        let backwards = random.random();
        let at_its_end = if backwards { last } else { 0 };
        let start =
            if random.random_ratio(3, 4) { at_its_end } else { random.random_range(0..=last) };
        Segment { solution, range: start..start + length, backwards }
    }

    /// The segment's length in single moves.
    pub fn moves(&self) -> usize {
        self.range.len()
    }

    pub fn length(&self, metric: Metric) -> usize {
        metric.length(&self.solution[self.range.clone()])
    }

    /// Returns the segment as a puzzle. `start` is the board on which the whole solution starts.
    pub fn puzzle(&self, start: &Layout) -> Layout {
        let after = |moves: usize| start.after(&self.solution[..moves]);
        let (from, to) = (after(self.range.start), after(self.range.end));
        if self.backwards { to.towards(&from) } else { from.towards(&to) }
    }

    /// Returns the whole solution with the segment replaced by `moves`, which must solve
    /// [`Self::puzzle`]. Moves that undo each other at the joins are removed.
    ///
    /// Another thread may have shortened the solution meanwhile, to `latest`. If its changes lie
    /// entirely before or entirely after the segment, both improvements are kept.
    pub fn replaced_by(mut self, mut moves: Vec<Move>, latest: &[Move]) -> Vec<Move> {
        if self.backwards {
            Move::reverse(&mut moves);
        }
        let Range { start, end } = self.range;
        if latest.starts_with(&self.solution[..end]) {
            self.solution = latest.to_vec();
        } else if let Some(before) = latest.strip_suffix(&self.solution[start..]) {
            self.range = before.len()..before.len() + end - start;
            self.solution = latest.to_vec();
        }
        self.solution.splice(self.range, moves);
        Move::rejoin(&[], &self.solution)
    }
}
