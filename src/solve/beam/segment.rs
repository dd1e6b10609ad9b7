use std::ops::Range;

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::puzzle::{Layout, Metric, Move};

/// A stretch of a solution, taken as a puzzle of its own: from one of its ends to the other.
pub struct Segment {
    solution: Vec<Move>,
    range: Range<usize>,
    backwards: bool,
}

impl Segment {
    pub fn whole(solution: Vec<Move>, backwards: bool) -> Segment {
        Segment { range: 0..solution.len(), solution, backwards }
    }

    /// A beam wastes most near its goal. So a segment is often one end, and is solved from that end.
    pub fn random(solution: Vec<Move>, random: &mut Pcg32) -> Segment {
        let length = (solution.len() * random.random_range(25..75)).div_ceil(100);
        let last = solution.len() - length;
        let backwards = random.random();
        let at_its_end = if backwards { last } else { 0 };
        let start =
            if random.random_ratio(3, 4) { at_its_end } else { random.random_range(0..=last) };
        Segment { solution, range: start..start + length, backwards }
    }

    /// Its length in single moves.
    pub fn moves(&self) -> usize {
        self.range.len()
    }

    pub fn length(&self, metric: Metric) -> usize {
        metric.length(&self.solution[self.range.clone()])
    }

    /// `start` is where the whole solution starts.
    pub fn puzzle(&self, start: &Layout) -> Layout {
        let after = |moves: usize| start.after(&self.solution[..moves]);
        let (from, to) = (after(self.range.start), after(self.range.end));
        if self.backwards { to.towards(&from) } else { from.towards(&to) }
    }

    /// A whole solution, with moves that solve the segment's puzzle in place of the segment.
    /// Moves that undo each other where they meet are left out.
    ///
    /// Another thread may have shortened the solution meanwhile. If the `latest` one still begins
    /// or ends with the segment and all beyond it, both gains are kept.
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
