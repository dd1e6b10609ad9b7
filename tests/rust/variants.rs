//! Puzzles with identical tiles, walls and partial goals, against a plain search and published lengths.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use slidepath::coach::{Hint, Review};
use slidepath::{Board, Label, Metric, Move, Puzzle, PuzzleError, Shuffler, Size, Solver, Step};

use crate::support::data;

/// A board as the oracle sees it: one word for each cell.
#[derive(Clone, Debug)]
struct Grid {
    width: usize,
    cells: Vec<String>,
}

impl Grid {
    fn new(text: &str) -> Grid {
        let width = text.split('/').next().unwrap().split(' ').count();
        let word = |word: &str| if word == "0" { "_".into() } else { word.into() };
        Grid { width, cells: text.split(['/', ' ']).map(word).collect() }
    }

    fn board(&self) -> Board {
        let label = |word: &String| match word.as_str() {
            "_" => Label::Blank,
            "=" => Label::Wall,
            "?" => Label::Any,
            text => Label::Text(text.into()),
        };
        let size = Size::new(self.width, self.cells.len() / self.width).unwrap();
        Board::from_labels(size, &self.cells.iter().map(label).collect::<Vec<_>>()).unwrap()
    }

    fn meets(&self, goal: &Grid) -> bool {
        self.cells.iter().zip(&goal.cells).all(|(cell, wanted)| wanted == "?" || cell == wanted)
    }

    /// The grid after a tile slides that way, if one can.
    fn after(&self, slide: Move) -> Option<Grid> {
        let blank = self.cells.iter().position(|cell| cell == "_").unwrap();
        let source = match slide {
            Move::Up => Some(blank + self.width).filter(|&cell| cell < self.cells.len()),
            Move::Down => blank.checked_sub(self.width),
            Move::Left => Some(blank + 1).filter(|cell| cell % self.width != 0),
            Move::Right => (blank % self.width != 0).then(|| blank - 1),
        };
        let source = source.filter(|&cell| self.cells[cell] != "=")?;
        let mut next = self.clone();
        next.cells.swap(blank, source);
        Some(next)
    }

    fn is_solved_by(&self, moves: &[Move], goal: &Grid) -> bool {
        let end = moves.iter().try_fold(self.clone(), |grid, &slide| grid.after(slide));
        end.is_some_and(|end| end.meets(goal))
    }

    /// The fewest moves to the goal, by breadth-first search.
    fn distance(&self, goal: &Grid, metric: Metric) -> Option<usize> {
        let mut seen = HashSet::from([self.cells.concat()]);
        let mut queue = VecDeque::from([(self.clone(), 0)]);
        let longest_run = if metric == Metric::Single { 1 } else { usize::MAX };
        while let Some((grid, distance)) = queue.pop_front() {
            if grid.meets(goal) {
                return Some(distance);
            }
            for slide in [Move::Up, Move::Down, Move::Left, Move::Right] {
                let line = std::iter::successors(grid.after(slide), |grid| grid.after(slide));
                for next in line.take(longest_run) {
                    if seen.insert(next.cells.concat()) {
                        queue.push_back((next, distance + 1));
                    }
                }
            }
        }
        None
    }
}

fn puzzle(start: &str, goal: &str) -> Result<Puzzle, PuzzleError> {
    Puzzle::new(Grid::new(start).board(), Grid::new(goal).board())
}

/// The proven length, or `None` if the puzzle is said to be unsolvable. The solution is replayed.
fn proven_length(solver: &Solver, start: &Grid, goal: &Grid, metric: Metric) -> Option<usize> {
    let puzzle = match Puzzle::new(start.board(), goal.board()) {
        Ok(puzzle) => puzzle.with_metric(metric),
        Err(PuzzleError::Obstructed { .. } | PuzzleError::Unsolvable) => return None,
        Err(error) => panic!("{start:?}: {error}"),
    };
    let solution = solver.solve(&puzzle, || false);
    assert!(solution.is_shortest() && start.is_solved_by(solution.moves(), goal), "{start:?}");
    Some(solution.length())
}

/// Starts and goals of up to eight open cells, with random walls, labels and free cells.
fn small_variants() -> impl Strategy<Value = (Grid, Grid)> {
    let shapes = vec![(2, 2), (3, 2), (2, 4), (3, 3), (4, 2), (4, 3), (3, 4), (5, 2)];
    prop::sample::select(shapes).prop_flat_map(|(width, height): (usize, usize)| {
        let cells = width * height;
        let order = || Just((0..cells).collect::<Vec<_>>()).prop_shuffle();
        let counts = (cells.min(6).min(cells - 1)..=cells.min(8), 1..=7usize, 0..=6usize);
        (order(), order(), order(), counts).prop_map(move |(places, moved, freed, counts)| {
            let (open, classes, free) = counts;
            let places = &places[..open];
            let among_open = |order: Vec<usize>| order.into_iter().filter(|&index| index < open);
            let word = |index: usize| match index {
                0 => "_".to_string(),
                _ => char::from(b'a' + (index % classes) as u8).to_string(),
            };
            let mut start = Grid { width, cells: vec!["=".into(); cells] };
            let mut goal = start.clone();
            for (index, moved) in among_open(moved).enumerate() {
                goal.cells[places[index]] = word(index);
                start.cells[places[moved]] = word(index);
            }
            // About half of the goals are exact.
            for index in among_open(freed).take(free.saturating_sub(2)) {
                goal.cells[places[index]] = "?".into();
            }
            (start, goal)
        })
    })
}

#[test]
fn small_variants_agree_with_a_plain_search() {
    let config = Config { cases: 600, failure_persistence: None, ..Config::default() };
    let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let solver = Solver::default();
    let check = |(start, goal): (Grid, Grid)| {
        for metric in [Metric::Single, Metric::Multi] {
            let length = proven_length(&solver, &start, &goal, metric);
            prop_assert_eq!(length, start.distance(&goal, metric));
        }
        Ok(())
    };
    TestRunner::new_with_rng(config, random).run(&small_variants(), check).unwrap();
}

#[test]
fn rate_your_mind_pla_takes_26_moves() {
    let start = Grid::new("R A T E/Y O U R/M I N D/P L A _");
    let goal = Grid::new("R A T E/Y O U R/M I N D/P A L _");
    assert_eq!(proven_length(&Solver::default(), &start, &goal, Metric::Single), Some(26));
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn published_variants_have_their_lengths() {
    let solver = Solver::default();
    for row in data::rows("variants.tsv") {
        let (start, goal) = (Grid::new(row.text("board")), Grid::new(row.text("goal")));
        let length = proven_length(&solver, &start, &goal, row.text("metric").parse().unwrap());
        assert_eq!(length, row.text("optimal").parse().ok(), "{}", row.text("board"));
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn devquiz_boards_have_a_first_answer() {
    let solver = Solver::default();
    for row in data::rows("devquiz.tsv") {
        let (start, goal) = (Grid::new(row.text("board")), Grid::new(row.text("goal")));
        let solution = solver.search(&Puzzle::new(start.board(), goal.board()).unwrap()).solution();
        assert!(start.is_solved_by(solution.moves(), &goal), "{}", row.text("id"));
    }
}

#[test]
fn a_large_board_of_colours_has_a_first_answer() {
    let colour = |cell: usize| if cell == 0 { "_".into() } else { format!("c{}", cell / 100) };
    let goal = Grid { width: 20, cells: (0..400).map(colour).collect() };
    let start = Shuffler::new(1).shuffle(&goal.board());
    let grid = Grid { width: 20, cells: start.labels().iter().map(Label::to_string).collect() };
    let search = Solver::default().search(&Puzzle::new(start, goal.board()).unwrap());
    search.step();
    let solution = search.solution();
    assert!(solution.length() > 0 && grid.is_solved_by(solution.moves(), &goal));
}

#[test]
fn boards_that_do_not_belong_together_are_an_error() {
    for (start, goal, cause) in [
        ("a b/b _", "a a/b _", "the goal has 2 of the tile “a”, but the board has 1"),
        ("a =/b _", "a b/= _", "row 1, column 2 is a wall"),
        ("a ?/b _", "a ?/b _", "only in a goal"),
    ] {
        let error = puzzle(start, goal).unwrap_err();
        assert!(matches!(error, PuzzleError::LabelMismatch { .. }));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_default_goal_has_the_blank_in_the_pocket_or_last() {
    for (start, goal) in [
        ("1 = =/2 0 3/4 5 6", Some("0 = =/1 2 3/4 5 6")),
        ("9 = 1/0 3 4/7 6 8", Some("1 = 3/4 6 7/8 9 0")),
        ("a = b/0 c d", None),
        ("1 2/2 0", None),
    ] {
        let labels = Grid::new(start).board().default_goal().map(|goal| goal.labels());
        assert_eq!(labels, goal.map(|goal| Grid::new(goal).board().labels()), "{start}");
    }
}

#[test]
fn hints_and_reviews_give_true_distances_round_a_wall() {
    let (start, goal) = ("b a c a/d = _ e/f g h i", "a a b ?/? = ? ?/? ? ? ?");
    for metric in [Metric::Single, Metric::Multi] {
        let (solver, puzzle) = (Solver::default(), puzzle(start, goal).unwrap());
        let puzzle = puzzle.with_metric(metric);
        let distance_after = |moves: &[Move]| {
            let end = moves.iter().try_fold(Grid::new(start), |grid, &slide| grid.after(slide));
            // The oracle need not tell apart the tiles that the goal does not name.
            let mut end = end.expect("the moves are legal");
            end.cells.iter_mut().filter(|cell| cell.as_str() > "b").for_each(|c| *c = "x".into());
            end.distance(&Grid::new(goal), metric).unwrap()
        };

        let mut hint = Hint::new(&solver, &puzzle, None);
        while hint.step() != Step::Finished {}
        assert_eq!(hint.options().count(), 3);
        for (run, distance) in hint.options() {
            assert_eq!(distance.found, distance_after(&run.moves().collect::<Vec<_>>()));
        }

        let game = vec![Move::Down, Move::Right, Move::Left, Move::Up];
        let mut review = Review::new(&solver, &puzzle, game.clone()).unwrap();
        while review.step() != Step::Finished {}
        for (made, distance) in review.distances().iter().enumerate() {
            assert_eq!(distance.found, distance_after(&game[..made]));
        }
    }
}
