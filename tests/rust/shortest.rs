//! Best first moves and the count of shortest solutions, against a plain breadth-first search.

use std::collections::{BTreeSet, HashMap};

use slidepath::coach::{AllSolutions, best_moves};
use slidepath::notation::blank_letters;
use slidepath::{Board, Goal, Metric, Puzzle, Solver, Step};

use crate::support::oracle::{self, Tiles};
use crate::support::{board, goal};

/// Each board's distance and its number of shortest solutions, up to a largest distance.
struct Census {
    width: usize,
    metric: Metric,
    boards: HashMap<Tiles, (usize, u64)>,
}

impl Census {
    fn new(goal: &Board, metric: Metric, largest: usize) -> Census {
        let boards = HashMap::from([(goal.tiles().to_vec(), (0, 1))]);
        let mut census = Census { width: goal.size().width(), metric, boards };
        let mut layer = vec![goal.tiles().to_vec()];
        for distance in 1..=largest {
            for tiles in std::mem::take(&mut layer) {
                let ways = census.boards[&tiles].1;
                for next in census.neighbours(&tiles) {
                    let entry = census.boards.entry(next.clone()).or_insert_with(|| {
                        layer.push(next);
                        (distance, 0)
                    });
                    if entry.0 == distance {
                        entry.1 += ways;
                    }
                }
            }
        }
        census
    }

    fn neighbours(&self, tiles: &[u16]) -> Vec<Tiles> {
        if self.metric == Metric::Multi {
            return oracle::after_a_tap(self.width, tiles);
        }
        "udlr".chars().filter_map(|letter| oracle::step(self.width, tiles, letter)).collect()
    }

    /// The boards that are one move nearer to the goal.
    fn nearer(&self, tiles: &Tiles) -> BTreeSet<Tiles> {
        let distance = self.boards[tiles].0;
        let is_nearer = |next: &Tiles| self.boards.get(next).is_some_and(|at| at.0 + 1 == distance);
        self.neighbours(tiles).into_iter().filter(is_nearer).collect()
    }
}

fn all_solutions(solver: &Solver, puzzle: &Puzzle) -> AllSolutions {
    let mut all = AllSolutions::new(solver, puzzle, &solver.solve(puzzle, || false)).unwrap();
    while all.step() != Step::Finished {}
    all
}

/// Checks about `samples` boards, spread over all those within `largest` moves of the goal.
fn assert_agrees(goal: &Board, metric: Metric, largest: usize, samples: usize) {
    let (census, solver) = (Census::new(goal, metric, largest), Solver::default());
    let mut boards: Vec<&Tiles> = census.boards.keys().collect();
    boards.sort();
    for &tiles in boards.iter().step_by(boards.len().div_ceil(samples)) {
        let start = board(census.width, tiles);
        let puzzle = Puzzle::new(start.clone(), goal.clone()).unwrap().with_metric(metric);
        let solution = solver.solve(&puzzle, || false);
        let runs = best_moves(&solver, &puzzle, &solution, || false).unwrap();
        let reached = runs.iter().map(|run| {
            oracle::replay(census.width, tiles, &blank_letters(&run.moves().collect::<Vec<_>>()))
        });
        assert_eq!(reached.collect::<BTreeSet<_>>(), census.nearer(tiles), "{start} in {metric:?}");

        let all = all_solutions(&solver, &puzzle);
        let (distance, count) = census.boards[tiles];
        assert_eq!(all.count(), Some(count), "{start} in {metric:?}");
        assert_eq!(all.best_moves(), Some(runs));
        let listed: BTreeSet<String> = all.blank_letters(1000).unwrap().into_iter().collect();
        assert_eq!(listed.len() as u64, count.min(1000));
        for letters in listed {
            assert_eq!(oracle::replay(census.width, tiles, &letters), goal.tiles());
            let is_one_move = |a: &u8, b: &u8| metric == Metric::Multi && a == b;
            assert_eq!(letters.as_bytes().chunk_by(is_one_move).count(), distance);
        }
    }
}

#[test]
fn every_shape_with_a_complete_table_agrees() {
    for metric in [Metric::Single, Metric::Multi] {
        for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
            assert_agrees(&goal(width, height), metric, 40, 360);
        }
        assert_agrees(&Goal::Spiral.board(goal(3, 3).size()).unwrap(), metric, 40, 100);
        // The 2x5 and 5x2 have 1,814,400 boards each, so limit the depth to keep the oracle fast.
        let largest = if metric == Metric::Single { 26 } else { 14 };
        assert_agrees(&goal(2, 5), metric, largest, 100);
        assert_agrees(&goal(5, 2), metric, largest, 100);
    }
}

#[test]
fn shapes_that_need_a_search_agree() {
    for (width, height, moves, taps) in [(4, 3, 18, 9), (4, 4, 14, 7), (6, 6, 11, 4)] {
        assert_agrees(&goal(width, height), Metric::Single, moves, 25);
        assert_agrees(&goal(width, height), Metric::Multi, taps, 25);
    }
}

#[test]
fn known_boards_have_their_known_counts() {
    for (text, side, count) in
        [("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", 4, 2), ("8 6 7/2 5 4/3 0 1", 3, 40)]
    {
        let puzzle = Puzzle::new(text.parse().unwrap(), goal(side, side)).unwrap();
        assert_eq!(all_solutions(&Solver::default(), &puzzle).count(), Some(count));
    }
}
