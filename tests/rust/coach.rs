//! Reviews, hints, exercises and counts of boards, checked against independent plain searches.

use std::collections::HashMap;

use proptest::prelude::*;
use slidepath::coach::{Exercises, Hint, Review};
use slidepath::complete::CompleteTables;
use slidepath::{Board, Goal, Metric, Move, Puzzle, Shuffler, Size, Solver, Step};

use crate::support::{baseline_length, board, goal, oracle, seeded, walked_puzzle};

const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

fn after(board: &Board, slide: Move) -> Option<Board> {
    let mut board = board.clone();
    board.slide(slide).map(|_| board)
}

/// Plays the moves in `tried`, skipping illegal ones, and then a solution if `finish` is set.
/// Checks the review of that game against the true `distance` of each board.
fn assert_reviews(
    puzzle: &Puzzle,
    tried: &[Move],
    finish: bool,
    distance: impl Fn(&Board) -> usize,
) {
    let (solver, mut end) = (Solver::default(), puzzle.start().clone());
    let mut moves: Vec<_> = tried.iter().copied().filter(|&m| end.slide(m).is_some()).collect();
    if finish {
        let rest = Puzzle::new(end, puzzle.goal().clone()).unwrap();
        moves.extend(solver.solve(&rest, || false).moves());
    }
    let mut boards = vec![puzzle.start().clone()];
    moves.iter().for_each(|&slide| boards.push(after(boards.last().unwrap(), slide).unwrap()));
    let expected: Vec<_> = boards.iter().map(&distance).collect();

    let mut review = Review::new(&solver, puzzle, moves.clone()).unwrap();
    while review.step() != Step::Finished {
        assert!(
            review.slips().all(|slip| !slip.certain || expected[slip.at + 1] > expected[slip.at])
        );
    }
    assert_eq!(review.distances().iter().map(|d| d.found).collect::<Vec<_>>(), expected);
    let led_away = (0..moves.len()).filter(|&at| expected[at + 1] > expected[at]);
    assert!(review.slips().map(|slip| slip.at).eq(led_away));
    for slip in review.slips() {
        let better =
            slip.better.map(|better| distance(&after(&boards[slip.at], better.direction).unwrap()));
        assert_eq!((slip.certain, better), (true, expected[slip.at].checked_sub(1)));
    }
}

fn some_moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&MOVES), 0..most)
}

fn to_goal(puzzle: &Puzzle) -> impl Fn(&Board) -> usize {
    |board| baseline_length(&Puzzle::new(board.clone(), puzzle.goal().clone()).unwrap())
}

#[test]
fn reviews_on_3x3_agree_with_a_plain_bfs() {
    let goal = goal(3, 3);
    let paths = oracle::paths_to(3, goal.tiles());
    proptest!(seeded(100), |(seed: u64, tried in some_moves(80), finish: bool, near: bool)| {
        let start = if near { goal.clone() } else { Shuffler::new(seed).shuffle(&goal) };
        let puzzle = Puzzle::new(start, goal.clone()).unwrap();
        assert_reviews(&puzzle, &tried, finish, |board| paths[board.tiles()].len());
    });
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn reviews_on_4x4_agree_with_the_baseline(
        puzzle in walked_puzzle(4, 4, 20..32), tried in some_moves(30), finish: bool,
    ) {
        assert_reviews(&puzzle, &tried, finish, to_goal(&puzzle));
    }

    #[test]
    fn short_games_on_large_boards_are_reviewed_exactly(
        puzzle in walked_puzzle(6, 5, 5..14), tried in some_moves(10), finish: bool,
    ) {
        assert_reviews(&puzzle, &tried, finish, to_goal(&puzzle));
    }

    #[test]
    fn a_hint_knows_what_each_move_would_do(puzzle in walked_puzzle(4, 4, 1..30)) {
        let mut hint = Hint::new(&Solver::default(), &puzzle, None);
        while hint.step() != Step::Finished {}
        let distance_after = |slide| after(puzzle.start(), slide).as_ref().map(to_goal(&puzzle));
        let expected = MOVES.into_iter().filter_map(|slide| Some((slide, distance_after(slide)?)));
        prop_assert!(hint.options().map(|(run, after)| (run.direction, after.found)).eq(expected));
        let here = hint.here();
        prop_assert_eq!(here.found, baseline_length(&puzzle));
        prop_assert_eq!(here.next.and_then(|run| distance_after(run.direction)), here.found.checked_sub(1));
    }
}

#[test]
fn a_review_that_proves_nothing_marks_nothing_as_certain() {
    let (solver, goal) = (Solver::default(), goal(8, 8));
    let puzzle = Puzzle::new(Shuffler::new(1).shuffle(&goal), goal).unwrap();
    let moves = solver.solve(&puzzle, || true).moves()[..20].to_vec();
    let mut review = Review::new(&solver, &puzzle, moves).unwrap();
    assert!((0..300).all(|_| review.step() == Step::Working));
    assert_eq!(review.distances().len(), 21);
    assert!(!review.is_exact() && review.slips().all(|slip| !slip.certain));
}

#[test]
fn hints_that_are_not_proven_still_lead_to_the_goal() {
    let (solver, goal) = (Solver::default(), goal(6, 6));
    let (mut board, mut known, mut left) = (Shuffler::new(1).shuffle(&goal), None, usize::MAX);
    while board != goal {
        let puzzle = Puzzle::new(board.clone(), goal.clone()).unwrap();
        let mut hint = Hint::new(&solver, &puzzle, known.as_ref());
        (0..2).for_each(|_| _ = hint.step());
        assert!(hint.here().found < left);
        board.slide(hint.here().next.unwrap().direction).unwrap();
        (known, left) = (Some(hint.known_solution().clone()), hint.here().found);
    }
}

#[test]
fn shortest_solutions_are_counted_as_published() {
    let (tables, goal) = (CompleteTables::default(), board(3, &[0, 1, 2, 3, 4, 5, 6, 7, 8]));
    let entry = |(tiles, path): (Vec<u16>, String)| {
        let puzzle = Puzzle::new(board(3, &tiles), goal.clone()).unwrap();
        let entry = tables.entry(&puzzle).unwrap();
        assert_eq!(entry.distance, path.len());
        (entry.rank, entry)
    };
    let by_rank: HashMap<_, _> = oracle::paths_to(3, goal.tiles()).into_iter().map(entry).collect();
    assert_eq!(by_rank.len(), 181_440);
    let counts = |least| by_rank.values().filter(move |s| s.distance >= least).map(|s| s.solutions);
    assert_eq!((counts(1).sum::<usize>(), counts(1).max()), (500_880, Some(64)));
    assert_eq!(counts(31).collect::<Vec<_>>(), [40, 40]);
}

fn exercises(goal: &Board, distance: usize) -> impl Iterator<Item = Board> + use<> {
    let mut source =
        Exercises::new(&Solver::default(), goal, Metric::Single, distance, Shuffler::new(6))
            .unwrap();
    std::iter::repeat_with(move || source.step()).flatten()
}

#[test]
fn exercises_from_a_complete_table_are_uniform() {
    let goal = Goal::Spiral.board(Size::new(3, 3).unwrap()).unwrap();
    let paths = oracle::paths_to(3, goal.tiles());
    // At these distances, some boards are reached in several ways.
    for distance in [0, 9, 30] {
        let mut draws: HashMap<_, _> = paths
            .iter()
            .filter(|(_, path)| path.len() == distance)
            .map(|(t, _)| (t.clone(), 0))
            .collect();
        for board in exercises(&goal, distance).take(400 * draws.len()) {
            *draws.get_mut(board.tiles()).unwrap() += 1;
        }
        assert!(draws.values().all(|count| (300..500).contains(count)), "{draws:?}");
    }
}

#[test]
fn exercises_beyond_complete_tables_are_at_their_distance() {
    for (width, height, distance) in
        [(4, 4, 0), (4, 4, 1), (4, 4, 37), (3, 4, 30), (2, 8, 31), (7, 5, 40)]
    {
        let goal = goal(width, height);
        for start in exercises(&goal, distance).take(4) {
            assert_eq!(baseline_length(&Puzzle::new(start, goal.clone()).unwrap()), distance);
        }
    }
}
