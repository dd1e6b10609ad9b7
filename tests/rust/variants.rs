//! Puzzles with identical tiles, walls and partial goals, against a plain search and published
//! lengths.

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

    /// Slides a tile that way, and returns whether there was one.
    fn slide(&mut self, slide: Move) -> bool {
        let blank = self.blank();
        let Some(source) = self.source(blank, slide) else { return false };
        self.cells.swap(blank, source);
        true
    }

    fn blank(&self) -> usize {
        self.cells.iter().position(|cell| cell == "_").unwrap()
    }

    /// The cell of the tile that can slide that way into the blank.
    fn source(&self, blank: usize, slide: Move) -> Option<usize> {
        let source = match slide {
            Move::Up => Some(blank + self.width).filter(|&cell| cell < self.cells.len()),
            Move::Down => blank.checked_sub(self.width),
            Move::Left => Some(blank + 1).filter(|cell| cell % self.width != 0),
            Move::Right => (!blank.is_multiple_of(self.width)).then(|| blank - 1),
        };
        source.filter(|&cell| self.cells[cell] != "=")
    }

    /// The grid after a tile slides that way, if one can.
    fn after(&self, slide: Move) -> Option<Grid> {
        let mut next = self.clone();
        next.slide(slide).then_some(next)
    }

    fn is_solved_by(&self, moves: &[Move], goal: &Grid) -> bool {
        let (mut end, mut blank) = (self.clone(), self.blank());
        for &slide in moves {
            let Some(source) = end.source(blank, slide) else { return false };
            end.cells.swap(blank, source);
            blank = source;
        }
        end.meets(goal)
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

/// Returns the blank for index 0, and otherwise one of the first `letters` letters.
fn word(index: usize, letters: usize) -> String {
    match index {
        0 => "_".to_string(),
        _ => char::from(b'a' + (index % letters) as u8).to_string(),
    }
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
            let mut start = Grid { width, cells: vec!["=".into(); cells] };
            let mut goal = start.clone();
            for (index, moved) in among_open(moved).enumerate() {
                goal.cells[places[index]] = word(index, classes);
                start.cells[places[moved]] = word(index, classes);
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
    compare_with_plain_search(small_variants(), 600);
}

#[test]
fn pocket_toys_agree_with_a_plain_search() {
    let shapes = vec![
        ". = =/. . ./. . .",
        ". . . =/. . . .",
        "= = =/. . =/. . ./. . =",
        ". . ./. . ./= . =",
        "= . ./. . .",
        "= . ./= . ./= . .",
    ];
    let toys = prop::sample::select(shapes).prop_flat_map(|shape| {
        let shape = Grid::new(shape);
        let places: Vec<usize> =
            (0..shape.cells.len()).filter(|&c| shape.cells[c] == ".").collect();
        let order = || Just(places.clone()).prop_shuffle();
        (order(), order(), order(), 1..=6usize, 0..=4usize).prop_map(
            move |(start_places, goal_places, freed, classes, free)| {
                let (mut start, mut goal) = (shape.clone(), shape.clone());
                for index in 0..start_places.len() {
                    start.cells[start_places[index]] = word(index, classes);
                    goal.cells[goal_places[index]] = word(index, classes);
                }
                for &place in &freed[..free.saturating_sub(2)] {
                    goal.cells[place] = "?".into();
                }
                (start, goal)
            },
        )
    });
    compare_with_plain_search(toys, 600);
}

/// Checks the verdict, and the length in both metrics.
fn compare_with_plain_search(variants: impl Strategy<Value = (Grid, Grid)>, cases: u32) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let solver = Solver::default();
    let check = |(start, goal): (Grid, Grid)| {
        for metric in [Metric::Single, Metric::Multi] {
            let length = proven_length(&solver, &start, &goal, metric);
            prop_assert_eq!(length, start.distance(&goal, metric));
        }
        Ok(())
    };
    TestRunner::new_with_rng(config, random).run(&variants, check).unwrap();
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

/// A square grid with the blank in its first cell, and `word(row, column)` in every other cell.
fn square(side: usize, word: impl Fn(usize, usize) -> String) -> Grid {
    let mut cells: Vec<String> = (0..side * side).map(|c| word(c / side, c % side)).collect();
    cells[0] = "_".into();
    Grid { width: side, cells }
}

/// Distinct tiles on the cells that are open, and walls on the others.
fn walled(side: usize, is_open: impl Fn(usize, usize) -> bool) -> Grid {
    square(side, |row, column| match is_open(row, column) {
        true => format!("r{row}c{column}"),
        false => "=".into(),
    })
}

fn ring(side: usize) -> Grid {
    walled(side, |row, column| row % (side - 1) == 0 || column % (side - 1) == 0)
}

/// Boards at the limits of each solving method. Each pair is a grid with its tiles in order, and a
/// goal.
fn extreme_boards() -> Vec<(Grid, Grid)> {
    let exact = |grid: Grid| (grid.clone(), grid);
    let partial = |side: usize, named: usize| {
        let tiles = walled(side, |_, _| true);
        let mut goal = tiles.clone();
        goal.cells[..side * side - named].fill("?".into());
        (tiles, goal)
    };
    let few_equal = |row, column| match (row, column) {
        (0, ..=5) => "sky".to_string(),
        _ => format!("r{row}c{column}"),
    };
    vec![
        exact(square(32, |row, _| format!("colour{}", row / 8))),
        exact(square(8, |row, column| format!("colour{}", (row + column) % 2))),
        exact(square(32, few_equal)),
        partial(32, 1),
        partial(32, 512),
        partial(8, 8),
        exact(walled(9, |row, column| (row % 2 == 0 || column % 2 == 0) && row + column < 16)),
        exact(walled(16, |row, column| (row, column) != (1, 1))),
        exact(walled(14, |row, column| row % 13 == 0 || [0, 7, 13].contains(&column))),
        exact(walled(32, |row, column| row == 0 || column == 31)),
        exact(walled(12, |row, _| row > 0)),
        exact(ring(17)),
        exact(ring(32)),
    ]
}

#[test]
fn extreme_boards_have_answers_and_always_have_work_to_do() {
    let solver = Solver::with_memory(100_000_000);
    for (tiles, goal) in extreme_boards() {
        let start = Shuffler::new(1).shuffle(&tiles.board());
        let cells = start.labels().iter().map(Label::to_string).collect();
        let grid = Grid { width: tiles.width, cells };
        for metric in [Metric::Single, Metric::Multi] {
            let puzzle = Puzzle::new(start.clone(), goal.board()).unwrap().with_metric(metric);
            let search = solver.search(&puzzle);
            for _ in 0..40 {
                assert_ne!(search.step(), Step::Waiting, "{goal:?}");
            }
            assert!(grid.is_solved_by(search.solution().moves(), &goal), "{goal:?}");
        }
    }
}

#[test]
fn extreme_boards_are_proven_when_they_are_near_their_goal() {
    let solver = Solver::with_memory(100_000_000);
    for (tiles, goal) in extreme_boards() {
        let mut start = tiles;
        for slide in [Move::Left, Move::Left, Move::Up, Move::Up, Move::Left, Move::Down] {
            start.slide(slide);
        }
        for metric in [Metric::Single, Metric::Multi] {
            let length = proven_length(&solver, &start, &goal, metric);
            assert!(length.is_some_and(|length| length <= 6), "{goal:?}");
        }
    }
}

#[test]
fn a_long_ring_is_turned_the_shorter_way() {
    let goal = ring(20);
    let mut start = goal.clone();
    for slide in [Move::Left, Move::Up, Move::Right, Move::Down].repeat(72) {
        while start.slide(slide) {}
    }
    // The ring has 75 tiles, so three more laps of its 76 cells bring them home.
    assert_eq!(proven_length(&Solver::default(), &start, &goal, Metric::Single), Some(3 * 76));
    assert_eq!(proven_length(&Solver::default(), &start, &goal, Metric::Multi), Some(3 * 4));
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
