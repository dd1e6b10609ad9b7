//! The benchmarks' sets of boards, published or random, and the check of each solution.

use slidepath::{Board, Goal, Metric, Puzzle, Shuffler, Size, Solution};

use crate::host;

pub struct Case {
    pub puzzle: Puzzle,
    /// The published length of its shortest solution.
    pub optimal: Option<usize>,
}

impl Case {
    /// Asserts that a solution reaches the goal, and is consistent with the published optimal
    /// length. Returns its length.
    pub fn check(&self, solution: &Solution) -> usize {
        let (mut board, length) = (self.puzzle.start().clone(), solution.length());
        board.play(solution.moves()).expect("legal moves");
        assert_eq!(&board, self.puzzle.goal());
        assert!(
            self.optimal.is_none_or(|optimal| (solution.lower_bound()..=length).contains(&optimal))
        );
        length
    }

    pub fn in_taps(self) -> Case {
        Case { puzzle: self.puzzle.with_metric(Metric::Multi), ..self }
    }
}

pub fn goal(side: usize) -> Board {
    Goal::BlankLast.board(Size::new(side, side).expect("a size")).expect("a named goal")
}

pub fn puzzle(start: &str, goal: &str) -> Puzzle {
    let board = |text: &str| text.parse().expect("a board");
    Puzzle::new(board(start), board(goal)).expect("solvable")
}

pub fn random(side: usize, count: usize, seed: u64) -> Vec<Case> {
    let (goal, mut shuffler) = (goal(side), Shuffler::new(seed));
    let puzzles = (0..count).map(|_| Puzzle::new(shuffler.shuffle(&goal), goal.clone()));
    puzzles.map(|puzzle| Case { puzzle: puzzle.expect("solvable"), optimal: None }).collect()
}

/// Loads a published set. If `SLIDEPATH_DATA` is not set, returns `count` random square boards with
/// the given side instead.
pub fn published(file: &str, side: usize, count: usize) -> Vec<Case> {
    let Some(text) = host::published(file) else {
        host::print(&format!("  (SLIDEPATH_DATA is not set: random boards stand in for {file})"));
        return random(side, count, 1);
    };
    let case = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        let in_rows = |column: usize| {
            let tiles: Vec<_> = columns[column].split(' ').collect();
            let rows = tiles.chunks(columns[1].parse().expect("a width")).map(|row| row.join(" "));
            rows.collect::<Vec<_>>().join("/")
        };
        Case { puzzle: puzzle(&in_rows(3), &in_rows(4)), optimal: columns[5].parse().ok() }
    };
    text.lines().skip(1).map(case).collect()
}
