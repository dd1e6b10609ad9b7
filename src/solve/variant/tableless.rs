//! IDA* for variants that are too large for pattern databases. Its heuristic is weak, so it proves
//! only boards near their goal, and boards that leave the blank little choice, such as rings.

use crate::puzzle::{Cell, Class, Metric, Move, Variant};
use crate::solve::incumbent::Incumbent;

/// The moves tried in one step, which takes about a millisecond.
const MOVES_PER_STEP: usize = 20_000;

/// A board on the path from the start.
struct Frame {
    blank: Cell,
    /// The move that led here.
    last: Option<Move>,
    length: usize,
    /// How many of `Move::ALL` have been tried from here.
    tried: usize,
}

/// An IDA* search with an explicit stack, so that it can pause after any move.
pub struct TablelessSearch {
    variant: Variant,
    metric: Metric,
    /// `distances[class][cell]` is the fewest moves that a tile of that class needs from that cell.
    distances: Vec<Vec<u16>>,

    /// The current board: the class of the tile on each cell.
    classes: Vec<Class>,
    blank: Cell,
    /// The sum of `distances` over the board. A single move brings one tile one cell nearer at
    /// best, so the sum is admissible.
    total_distance: usize,
    /// How many cells do not hold what the goal asks for.
    misses: usize,

    /// The depth-first search's stack. It is empty between iterations.
    path: Vec<Frame>,
    /// This iteration looks for solutions of at most this length.
    bound: usize,
}

impl TablelessSearch {
    /// The variant must be solvable.
    pub fn new(variant: Variant, metric: Metric) -> TablelessSearch {
        let classes = variant.open_cells().map(|cell| variant.start[cell]).max().unwrap_or(0);
        let mut search = TablelessSearch {
            distances: (0..=classes).map(|class| distances_home(&variant, class)).collect(),
            classes: variant.start.clone(),
            blank: variant.blank,
            variant,
            metric,
            total_distance: 0,
            misses: 0,
            path: Vec::new(),
            bound: 0,
        };
        search.total_distance = search.variant.open_cells().map(|cell| search.distance(cell)).sum();
        search.misses = search.variant.open_cells().map(|cell| search.miss(cell)).sum();
        search
    }

    /// Searches for a moment, and reports any higher lower bound or solution to `best`.
    pub fn step(&mut self, best: &Incumbent) {
        for _ in 0..MOVES_PER_STEP {
            if self.path.is_empty() {
                best.raise(self.lower_bound());
                if best.is_proven() {
                    return;
                }
                self.bound = best.lower_bound();
                self.path.push(Frame { blank: self.blank, last: None, length: 0, tried: 0 });
            }
            self.try_next_move(best);
        }
    }

    /// Tries one move from the board on top of the stack, or backtracks if all have been tried.
    fn try_next_move(&mut self, best: &Incumbent) {
        let Some(frame) = self.path.last_mut() else { return };
        let Some(&slide) = Move::ALL.get(frame.tried) else {
            self.path.pop();
            match self.path.last() {
                Some(parent) => self.slide(parent.blank),
                None => best.raise(self.bound + 1),
            }
            return;
        };
        frame.tried += 1;
        let (from, last) = (frame.blank, frame.last);
        let counts_runs = self.metric == Metric::Multi;
        let length = frame.length + usize::from(!counts_runs || last != Some(slide));
        let Some(blank) = self.variant.size.source(from, slide) else { return };
        if self.classes[blank] == Variant::WALL || last == Some(slide.opposite()) {
            return;
        }

        self.slide(blank);
        // Going on with this run may save one of the runs that the heuristic counts.
        let remaining = self.lower_bound().saturating_sub(usize::from(counts_runs));
        if length + remaining > self.bound {
            self.slide(from);
        } else if self.misses == 0 {
            best.offer(self.path.iter().filter_map(|frame| frame.last).chain([slide]).collect());
            // The search is over. Undoing the moves keeps the next step's lower bound true.
            while let Some(frame) = self.path.pop() {
                self.slide(frame.blank);
            }
        } else {
            self.path.push(Frame { blank, last: Some(slide), length, tried: 0 });
        }
    }

    /// Slides the tile on this cell into the blank, which must be next to it.
    fn slide(&mut self, from: Cell) {
        let to = self.blank;
        self.total_distance -= self.distance(from);
        self.misses -= self.miss(from) + self.miss(to);
        self.classes.swap(from, to);
        self.blank = from;
        self.total_distance += self.distance(to);
        self.misses += self.miss(from) + self.miss(to);
    }

    /// Returns an admissible heuristic: the larger of two bounds on the single moves. One is
    /// `total_distance`. The other is the number of wrong cells other than the blank's, because the
    /// blank must move onto each of them. For taps, this is divided by the longest possible run.
    fn lower_bound(&self) -> usize {
        let single_moves = self.total_distance.max(self.misses - self.miss(self.blank));
        single_moves.div_ceil(self.metric.longest_run(self.variant.size))
    }

    fn distance(&self, cell: Cell) -> usize {
        self.distances[usize::from(self.classes[cell])][cell].into()
    }

    /// Returns 1 if the cell does not hold what the goal asks for, and otherwise 0.
    fn miss(&self, cell: Cell) -> usize {
        let wanted = self.variant.goal[cell];
        usize::from(wanted != Variant::ANY && wanted != self.classes[cell])
    }
}

/// Returns each cell's distance from the nearest home of a class, by breadth-first search.
///
/// All distances are 0 for the blank. They are also 0 for a class with more tiles than homes,
/// because any given tile of that class might not have to move.
fn distances_home(variant: &Variant, class: Class) -> Vec<u16> {
    let mut distances = vec![0; variant.size.cells()];
    let mut queue: Vec<Cell> = variant.open_cells().filter(|&c| variant.goal[c] == class).collect();
    let tiles = variant.start.iter().filter(|&&each| each == class).count();
    if class == Variant::BLANK || tiles > queue.len() {
        return distances;
    }
    let mut expanded = 0;
    while let Some(&cell) = queue.get(expanded) {
        expanded += 1;
        for (_, next) in variant.moves(cell) {
            if distances[next] == 0 && variant.goal[next] != class {
                distances[next] = distances[cell] + 1;
                queue.push(next);
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::solve::Solution;
    use crate::solve::variant::oracle::{plain_bfs, random_variant};

    #[test]
    fn proofs_agree_with_a_plain_bfs() {
        let mut random = Pcg64::seed_from_u64(4);
        for _ in 0..300 {
            let (variant, walk) = random_variant(&mut random);
            let walk = variant.until_solved(&walk).unwrap();
            for metric in [Metric::Single, Metric::Multi] {
                let best = Incumbent::new(Solution::new(walk.to_vec(), metric, 0));
                let mut search = TablelessSearch::new(variant.clone(), metric);
                while !best.is_proven() {
                    search.step(&best);
                }
                assert_eq!(best.length(), plain_bfs(&variant, metric), "{metric:?} {variant:?}");
                assert!(variant.until_solved(best.solution().moves()).is_some());
            }
        }
    }
}
