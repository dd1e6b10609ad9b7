//! Boards of 11 to 25 cells, whose shortest solutions are proven on pattern tables.

use std::sync::LazyLock;
use std::thread;

use proptest::prelude::*;
use slidepath::{Board, Goal, Puzzle, Solver, Step};

use crate::support::command::slidepath;
use crate::support::{
    assert_proves, baseline_length, data, replayed_length, seeded, walked_puzzle,
};

/// Shared, so that its tables are built once, and by several threads at a time.
static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

const SHAPES: &[(usize, usize)] =
    &[(4, 4), (3, 4), (4, 3), (3, 5), (5, 3), (2, 6), (6, 2), (2, 7), (7, 2), (2, 8), (8, 2)];

const ROSETTA: &str = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";

fn to_blank_last(start: &str) -> Puzzle {
    let start: Board = start.parse().unwrap();
    Puzzle::new(start.clone(), Goal::BlankLast.board(start.size()).unwrap()).unwrap()
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn published_lengths_are_proven() {
    let quick_eighties = data::rows("fifteen-80.tsv").into_iter().take(2);
    let known = data::rows("known-small.tsv").into_iter().chain(data::rows("korf100.tsv"));
    for row in known.chain(quick_eighties) {
        match Puzzle::new(row.board("start"), row.board("goal")) {
            Ok(puzzle) => assert_proves(&SOLVER, &puzzle, row.number("optimal")),
            Err(_) => assert_eq!(row.text("optimal"), "unsolvable"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_shape_and_goal_agrees_with_the_baseline(
        puzzle in prop::sample::select(SHAPES).prop_flat_map(|(w, h)| walked_puzzle(w, h, 0..45))
    ) {
        assert_proves(&SOLVER, &puzzle, baseline_length(&puzzle));
    }
}

/// Solves a puzzle until the solver holds this many bytes of tables, and then once more on them.
/// Each solve counts towards building larger tables.
fn assert_proves_on_tables(solver: &Solver, puzzle: &Puzzle, length: usize, bytes: usize) {
    for solves in 0.. {
        assert!(solves < 5_000, "only {} bytes of tables were built", solver.table_bytes());
        let has_tables = solver.table_bytes() >= bytes;
        assert_proves(solver, puzzle, length);
        if has_tables {
            break;
        }
    }
}

const WIDE_SHAPES: &[(usize, usize)] =
    &[(5, 5), (4, 5), (5, 4), (4, 6), (3, 6), (7, 3), (3, 8), (2, 9), (12, 2)];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn tables_above_16_cells_agree_with_the_baseline(
        puzzle in prop::sample::select(WIDE_SHAPES).prop_flat_map(|(w, h)| walked_puzzle(w, h, 40..50))
    ) {
        assert_proves_on_tables(&Solver::default(), &puzzle, baseline_length(&puzzle), 1_000_000);
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn boards_of_20_and_25_cells_are_proven_within_a_browsers_memory() {
    let solver = Solver::with_memory(102_000_000);
    for row in data::rows("medium.tsv").into_iter().step_by(3) {
        let puzzle = Puzzle::new(row.board("start"), row.board("goal")).unwrap();
        assert_proves(&solver, &puzzle, row.number("optimal"));
    }
}

#[test]
fn the_memory_option_needs_a_unit() {
    let solve = |size| slidepath(&["solve", "--json", "--memory", size, "--board", ROSETTA], "");
    for size in ["2MB", "1.5 GiB", "64m"] {
        assert_eq!(solve(size).json()[0]["lower_bound"], 52);
    }
    for run in ["512", "lots", "2 parsecs"].map(solve) {
        assert!(run.status == 2 && run.err.contains("a number and a unit"), "{}", run.err);
    }
}

#[test]
fn large_tables_serve_every_home_of_the_blank() {
    // The same puzzle seen from its other end, and with the blank walked off its corner.
    let hard = to_blank_last(ROSETTA);
    let solver = Solver::with_memory(102_000_000);
    let solution = solver.solve(&hard, || false);
    let mut goal = hard.goal().clone();
    for (undone, slide) in (1..=4).zip(solution.moves().iter().rev()) {
        goal.slide(slide.opposite());
        let puzzle = Puzzle::new(hard.start().clone(), goal.clone()).unwrap();
        // The tables of five tiles take under a megabyte, and those of six several.
        assert_proves_on_tables(&Solver::default(), &puzzle, 52 - undone, 2_000_000);
    }
}

#[test]
fn a_board_that_is_its_own_mirror_image_loses_no_solution() {
    for start in ["1 2 3 4/5 11 10 8/9 7 6 12/13 14 15 0", "6 5 3 4/2 1 7 8/9 10 11 12/13 14 15 0"]
    {
        let puzzle = to_blank_last(start);
        assert_proves(&SOLVER, &puzzle, baseline_length(&puzzle));
    }
}

#[test]
fn too_little_memory_only_slows_the_proof() {
    assert_proves(&Solver::with_memory(1_000_000), &to_blank_last(ROSETTA), 52);
    for start in ["2 5 13 12/1 0 3 15/9 7 14 6/10 11 8 4", "0 11 2/7 5 3/4 1 9/10 8 6"] {
        let puzzle = to_blank_last(start);
        for bytes in [0, 100_000, 400_000] {
            assert_proves(&Solver::with_memory(bytes), &puzzle, baseline_length(&puzzle));
        }
    }
}

#[test]
fn many_threads_may_share_one_search() {
    let puzzle = to_blank_last(ROSETTA);
    for _ in 0..5 {
        let search = Solver::with_memory(10_000_000).search(&puzzle);
        thread::scope(|scope| {
            for _ in 0..5 {
                scope.spawn(|| {
                    while search.step() != Step::Finished {
                        thread::yield_now()
                    }
                });
            }
        });
        assert!(search.solution().is_shortest());
        assert_eq!(replayed_length(&puzzle, &search.solution()), 52);
    }
}

#[test]
fn a_batch_is_answered_in_input_order() {
    let input = format!("{ROSETTA}\n1 2/0 3\n1 2 3/4 5 6/7 8 9/0 10 11\n{ROSETTA}\n");
    let run = slidepath(&["solve", "--json", "--threads", "3"], input);
    let lengths: Vec<_> = run.json().iter().map(|answer| answer["length"].clone()).collect();
    assert_eq!(lengths, [52, 1, 2, 52]);
}

#[test]
fn the_time_limit_ends_a_hard_board_with_an_honest_answer() {
    let board = "0 7 14 5 4 3 2 1/8 15 6 13 12 11 10 9";
    let run = slidepath(&["solve", "--json", "--time-limit", "0.05", "--board", board], "");
    let answer = &run.json()[0];
    assert_eq!((run.status, answer["shortest"].as_bool()), (0, Some(false)));
    assert!(answer["lower_bound"].as_u64() < answer["length"].as_u64());
}
