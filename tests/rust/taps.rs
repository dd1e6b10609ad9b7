//! The multi-tile metric, in which a run of tiles is one move.

use std::sync::LazyLock;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;
use slidepath::coach::{Exercises, Hint, Review};
use slidepath::complete::DepthCounts;
use slidepath::{Board, Metric, Move, Puzzle, Run, Shuffler, Solution, Solver, Step};

use crate::support::command::slidepath;
use crate::support::{board, data, goal, oracle, replayed_length, seeded, walked_puzzle};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::with_memory(96_000_000));

/// Replays the solution, and counts its changes of direction.
fn replayed_taps(puzzle: &Puzzle, solution: &Solution) -> usize {
    replayed_length(puzzle, solution);
    let taps = solution.moves().chunk_by(|a, b| a == b).count();
    assert_eq!(solution.length(), taps);
    taps
}

fn fewest(start: &Board, goal: &Board) -> usize {
    oracle::fewest_taps(goal.size().width(), start.tiles(), goal.tiles())
}

fn assert_proves(solver: &Solver, puzzle: &Puzzle, taps: usize) {
    let solution = solver.solve(puzzle, || false);
    assert!(solution.is_shortest());
    assert_eq!(replayed_taps(puzzle, &solution), taps, "from {}", puzzle.start());
}

fn in_taps(
    shapes: &'static [(usize, usize)],
    steps: std::ops::Range<usize>,
) -> impl Strategy<Value = Puzzle> {
    let puzzle = prop::sample::select(shapes)
        .prop_flat_map(move |(w, h)| walked_puzzle(w, h, steps.clone()));
    puzzle.prop_map(|puzzle| puzzle.with_metric(Metric::Multi))
}

fn published(file: &str) -> impl Iterator<Item = (Puzzle, usize)> {
    data::rows(file).into_iter().map(|row| {
        let puzzle = Puzzle::new(row.board("start"), row.board("goal")).unwrap();
        (puzzle.with_metric(Metric::Multi), row.number("optimal"))
    })
}

fn after(board: &Board, run: Run) -> Board {
    let mut board = board.clone();
    board.play(&run.moves().collect::<Vec<_>>()).unwrap();
    board
}

const SMALL: &[(usize, usize)] = &[(2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3), (2, 5), (5, 2)];
const COLOURED: &[(usize, usize)] =
    &[(4, 4), (3, 4), (4, 3), (3, 5), (5, 3), (2, 6), (6, 2), (2, 7), (7, 2), (2, 8), (8, 2)];
const LARGE: &[(usize, usize)] = &[(5, 5), (4, 5), (9, 2), (3, 7), (6, 6)];

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn complete_tables_agree_with_a_plain_search(puzzle in in_taps(SMALL, 0..80)) {
        assert_proves(&SOLVER, &puzzle, fewest(puzzle.start(), puzzle.goal()));
    }

    #[test]
    fn coloured_tables_agree_with_a_plain_search(puzzle in in_taps(COLOURED, 0..22)) {
        assert_proves(&SOLVER, &puzzle, fewest(puzzle.start(), puzzle.goal()));
    }

    #[test]
    fn proofs_without_tables_agree_with_a_plain_search(
        puzzle in prop_oneof![in_taps(LARGE, 0..12), in_taps(COLOURED, 0..12)]
    ) {
        assert_proves(&Solver::with_memory(0), &puzzle, fewest(puzzle.start(), puzzle.goal()));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_review_marks_the_taps_that_led_no_nearer(
        puzzle in in_taps(&[(3, 3), (4, 2), (4, 4), (3, 4)], 4..10),
        tried in prop::collection::vec(prop::sample::select(&[Move::Up, Move::Down, Move::Left, Move::Right]), 0..12),
    ) {
        let mut end = puzzle.start().clone();
        let moves: Vec<_> = tried.into_iter().filter(|&slide| end.slide(slide).is_some()).collect();
        let mut boards = vec![puzzle.start().clone()];
        Metric::Multi.runs(&moves).for_each(|run| boards.push(after(boards.last().unwrap(), run)));
        let expected: Vec<_> = boards.iter().map(|board| fewest(board, puzzle.goal())).collect();

        let mut review = Review::new(&SOLVER, &puzzle, moves).unwrap();
        while review.step() != Step::Finished {}
        prop_assert!(review.distances().iter().map(|distance| distance.found).eq(expected.clone()));
        let wasted = (1..boards.len()).filter(|&at| expected[at] >= expected[at - 1]);
        prop_assert!(review.slips().map(|slip| slip.at + 1).eq(wasted));
    }

    #[test]
    fn a_hint_knows_what_each_tap_would_do(puzzle in in_taps(&[(3, 3), (4, 4), (5, 3)], 1..14)) {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let mut hint = Hint::new(&SOLVER, &puzzle, None);
        while hint.step() != Step::Finished {}
        let taps = oracle::after_a_tap(start.size().width(), start.tiles());
        prop_assert_eq!(hint.options().count(), taps.len());
        for (run, distance) in hint.options() {
            prop_assert_eq!(distance.found, fewest(&after(start, run), goal));
        }
        let then = hint.here().next.map(|run| fewest(&after(start, run), goal));
        prop_assert_eq!(then, fewest(start, goal).checked_sub(1));
    }
}

#[test]
fn exercises_are_at_their_distance() {
    for (width, height, taps) in
        [(3, 3, 0), (3, 3, 19), (4, 2, 25), (4, 4, 14), (2, 7, 12), (5, 5, 8)]
    {
        let goal = goal(width, height);
        let mut source =
            Exercises::new(&SOLVER, &goal, Metric::Multi, taps, Shuffler::new(1)).unwrap();
        for start in std::iter::repeat_with(|| source.step()).flatten().take(3) {
            assert_eq!(fewest(&start, &goal), taps);
        }
    }
}

#[test]
fn large_boards_get_fewer_taps_than_their_shortened_moves_join_into() {
    for (width, height) in [(5, 5), (7, 7), (2, 14), (12, 3), (10, 10)] {
        let goal = goal(width, height);
        // The search in taps spends up to half of its steps on a search in single moves, so it gets
        // twice the steps on the narrow board.
        let taps_of = |metric, seed| {
            let steps = if metric == Metric::Multi && width == 2 { 400 } else { 200 };
            let puzzle = Puzzle::new(Shuffler::new(seed).shuffle(&goal), goal.clone()).unwrap();
            let (puzzle, mut steps) = (puzzle.with_metric(metric), 0..steps);
            let solution = SOLVER.solve(&puzzle, || steps.next().is_none());
            replayed_length(&puzzle, &solution);
            assert!(solution.lower_bound() < solution.length());
            Metric::Multi.length(solution.moves())
        };
        let saved =
            |seed| taps_of(Metric::Single, seed) as i64 - taps_of(Metric::Multi, seed) as i64;
        let savings: Vec<_> = (0..8).map(saved).collect();
        let report = format!("{width}x{height}: taps saved {savings:?}");
        assert!(savings.iter().sum::<i64>() > 0, "{report}");
        assert!(savings.iter().all(|&saving| saving >= i64::from(width > 2)), "{report}");
    }
}

#[test]
fn a_giant_that_is_a_few_taps_from_its_goal_gets_about_that_many() {
    let (goal, mut random) = (goal(32, 32), Pcg32::seed_from_u64(1));
    let mut start = goal.clone();
    for tap in 0..30 {
        let ways = if tap % 2 == 0 { [Move::Down, Move::Up] } else { [Move::Right, Move::Left] };
        let slide = ways[usize::from(tap > 1 && random.random_ratio(1, 3))];
        for _ in 0..random.random_range(1..=12) {
            start.slide(slide);
        }
    }
    let puzzle = Puzzle::new(start, goal).unwrap().with_metric(Metric::Multi);
    let mut steps = 0..600;
    let solution = SOLVER.solve(&puzzle, || steps.next().is_none());
    replayed_length(&puzzle, &solution);
    assert!(solution.length() <= 45, "{}", solution.length());
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn counts_at_each_distance_are_the_published_ones() {
    for row in data::rows("multi-depth-counts.tsv").iter().filter(|row| row.cells() <= 10) {
        let mut tiles: Vec<u16> = (1..row.cells() as u16).collect();
        tiles.insert(row.number("blank"), 0);
        let table = DepthCounts::new(&board(row.number("width"), &tiles), Metric::Multi).unwrap();
        let counts: Vec<_> = table.counts.iter().map(u64::to_string).collect();
        assert_eq!(counts.join(","), row.text("counts"));
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn published_lengths_are_proven() {
    let solver = Solver::default();
    published("multi-fifteen.tsv").for_each(|(puzzle, taps)| assert_proves(&solver, &puzzle, taps));
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn puzzle_boxes_are_proven_within_a_browsers_memory() {
    let solver = Solver::with_memory(102_000_000);
    for row in data::rows("multi-runescape.tsv") {
        // Skip the longest puzzles, which take seconds each, and the few with no known length.
        if let Ok(taps @ ..=25) = row.text("optimal").parse() {
            let puzzle = Puzzle::new(row.board("start"), row.board("goal")).unwrap();
            assert_proves(&solver, &puzzle.with_metric(Metric::Multi), taps);
        }
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn the_farthest_boards_get_honest_bounds() {
    for (puzzle, taps) in published("multi-43.tsv") {
        let mut steps = 0..500;
        let solution = SOLVER.solve(&puzzle, || steps.next().is_none());
        assert!((solution.lower_bound()..=replayed_taps(&puzzle, &solution)).contains(&taps));
    }
}

#[test]
fn the_commands_count_taps() {
    let run = |arguments: &[&str]| {
        slidepath(&[arguments, &["--metric", "mtm", "--json"]].concat(), "").json().remove(0)
    };
    let start = "0 2 3/1 5 6/4 7 8";
    let answer = run(&["solve", "--board", start]);
    let fields = ["length", "lower_bound", "shortest", "taps", "tiles", "tile_moves"];
    let expected = json!([2, 2, true, [4, 8], [1, 4, 7, 8], "U2 L2"]);
    assert_eq!(json!(fields.map(|field| &answer[field])), expected);

    // The first tap leaves the distance as it was.
    let verdict = run(&["check", "--board", "1 2 3/4 5 6/0 7 8", "--moves", "r l rr"]);
    let fields = ["status", "length", "optimal", "wasted"];
    assert_eq!(json!(fields.map(|field| &verdict[field])), json!(["solves", 3, 1, [1, 2]]));

    assert_eq!(run(&["table", "--size", "2x2"])["counts"], json!([1, 2, 2, 2, 2, 2, 1]));
    let dealt = run(&["scramble", "--size", "4x4", "--distance", "11", "--seed", "1"]);
    let tiles: Vec<u16> = serde_json::from_value(dealt["board"].clone()).unwrap();
    assert_eq!((fewest(&board(4, &tiles), &goal(4, 4)), &dealt["distance"]), (11, &json!(11)));
}

#[test]
fn an_answer_in_taps_reads_back() {
    let start = "8 6 7/2 5 4/3 0 1";
    for format in [&["--json"][..], &[]] {
        let answer =
            slidepath(&[&["solve", "--metric", "multi", "--board", start], format].concat(), "");
        let check = ["check", "--json", "--metric", "multi", "--board", start, "--moves", "-"];
        let verdict = slidepath(&check, answer.out).json().remove(0);
        assert_eq!(
            (&verdict["status"], &verdict["length"]),
            (&json!("solves"), &verdict["optimal"])
        );
    }
}
