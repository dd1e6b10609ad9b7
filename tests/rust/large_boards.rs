//! Solving large boards: a first solution, then ever shorter ones, each with a lower bound.

use proptest::prelude::*;
use slidepath::Shuffler;
use slidepath::{Board, Goal, Puzzle, Solution, Solver, Step};

use crate::support::command::slidepath;
use crate::support::{
    any_board, assert_proves, baseline_length, board, data, goal, replayed_length, seeded,
    walked_puzzle,
};

fn any_shape() -> impl Strategy<Value = (usize, usize)> {
    let extremes = prop::sample::select(&[(2, 32), (32, 2), (32, 3), (3, 32), (2, 9), (17, 16)]);
    prop_oneof![3 => (2..9usize, 2..9usize), 1 => extremes]
}

fn shuffled(goal: Board, seed: u64) -> Puzzle {
    Puzzle::new(Shuffler::new(seed).shuffle(&goal), goal).unwrap()
}

/// Checks every answer on the way, and gives the first and the last.
fn improve(solver: &Solver, puzzle: &Puzzle, steps: usize) -> (Solution, Solution) {
    let search = solver.search(puzzle);
    let first = search.solution();
    replayed_length(puzzle, &first);
    let mut last = first.clone();
    for _ in (0..steps).take_while(|_| search.step() != Step::Finished) {
        let next = search.solution();
        assert!(next.lower_bound() >= last.lower_bound());
        if next.moves() != last.moves() {
            assert!(replayed_length(puzzle, &next) < last.moves().len());
        }
        assert!(next.lower_bound() <= next.moves().len());
        last = next;
    }
    (first, last)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_answer_reaches_any_goal(goal in any_shape().prop_flat_map(|(w, h)| any_board(w, h)), seed: u64) {
        improve(&Solver::default(), &shuffled(goal, seed), 40);
    }

    #[test]
    fn a_light_shuffle_of_any_size_is_proven(
        puzzle in prop_oneof![any_shape(), (2..=32usize, 2..=32usize)].prop_flat_map(|(w, h)| walked_puzzle(w, h, 24..25))
    ) {
        assert_proves(&Solver::default(), &puzzle, baseline_length(&puzzle));
    }
}

#[test]
fn the_first_answer_exists_at_every_size() {
    let solver = Solver::default();
    let sides = || (2..=9).chain([31, 32]);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        let goal = Goal::Spiral.board(format!("{width}x{height}").parse().unwrap()).unwrap();
        improve(&solver, &shuffled(goal, 1), 0);
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn no_lower_bound_passes_a_published_length() {
    let solver = Solver::default();
    for row in ["korf-felner50.tsv", "deepcubea-24.tsv"].into_iter().flat_map(data::rows) {
        let puzzle = Puzzle::new(row.board("start"), row.board("goal")).unwrap();
        let (_, last) = improve(&solver, &puzzle, 12);
        assert!((last.lower_bound()..=last.moves().len()).contains(&row.number("optimal")));
    }
}

#[test]
fn the_beam_improves_on_the_first_answer_even_with_little_memory() {
    for (size, memory) in [("6x6", 200_000), ("12x12", 100_000_000), ("2x12", 100_000_000)] {
        let puzzle = shuffled(Goal::BlankLast.board(size.parse().unwrap()).unwrap(), 1);
        let (first, last) = improve(&Solver::with_memory(memory), &puzzle, 150);
        assert!(last.moves().len() * 4 < first.moves().len() * 3, "{size}");
    }
}

#[test]
fn the_beam_does_not_stall_on_a_giant_board() {
    let puzzle = shuffled(goal(24, 24), 1);
    let (_, last) = improve(&Solver::default(), &puzzle, 200);
    assert!(last.moves().len() < 24usize.pow(3) * 13 / 10, "{}", last.moves().len());
}

#[test]
fn a_shuffled_corner_of_a_giant_board_is_solved_as_a_small_board() {
    let (corner, goal) = (Shuffler::new(1).shuffle(&goal(6, 6)), goal(32, 32));
    let in_giant = |cell: usize| (26 + cell / 6) * 32 + 26 + cell % 6;
    let mut tiles = goal.tiles().to_vec();
    for (cell, &tile) in corner.tiles().iter().enumerate() {
        tiles[in_giant(cell)] = goal.tiles()[in_giant((usize::from(tile) + 35) % 36)];
    }
    let puzzle = Puzzle::new(board(32, &tiles), goal).unwrap();
    let (_, last) = improve(&Solver::default(), &puzzle, 100);
    assert!(last.moves().len() < last.lower_bound() * 3 / 2, "{}", last.moves().len());
}

#[test]
fn a_time_limit_of_zero_takes_the_first_answer() {
    let puzzle = shuffled(Goal::BlankLast.board("7x5".parse().unwrap()).unwrap(), 1);
    let first = Solver::default().solve(&puzzle, || true);
    let run = slidepath(&["solve", "--time-limit", "0"], puzzle.start().to_string());
    let (length, bound) = (first.moves().len(), first.lower_bound());
    assert!(
        run.out.contains(&format!("{length} moves, best found; no fewer than {bound}")),
        "{}",
        run.out
    );
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_search_keeps_an_offered_solution_and_ignores_other_moves(
        goal in (4..8usize, 5..8usize).prop_flat_map(|(width, height)| any_board(width, height)),
        seed: u64,
    ) {
        let (solver, puzzle) = (Solver::default(), shuffled(goal, seed));
        let (first, known) = improve(&solver, &puzzle, 20);
        let search = solver.search(&puzzle);
        prop_assert!(!search.offer(&known.moves()[1..]));
        prop_assert_eq!(search.solution().moves().len(), first.moves().len());
        prop_assert!(search.offer(known.moves()));
        prop_assert_eq!(replayed_length(&puzzle, &search.solution()), known.moves().len());
    }
}
