//! Boards of up to 10 cells, which have a complete table.

use proptest::prelude::*;
use slidepath::complete::{CompleteTables, DepthCounts};
use slidepath::{Board, Puzzle, Solver};

use crate::support::{any_board, board, data, oracle, replayed_length, seeded};

fn assert_agrees_with_plain_search(goal: &Board) {
    let width = goal.size().width();
    let paths = oracle::paths_to(width, goal.tiles());
    let (solver, tables) = (Solver::default(), CompleteTables::default());
    for tiles in oracle::arrangements(goal.size().cells() as u16) {
        let length = Puzzle::new(board(width, &tiles), goal.clone()).ok().map(|puzzle| {
            let solution = solver.solve(&puzzle, || false);
            assert!(solution.is_shortest());
            assert_eq!(tables.solve(&puzzle).unwrap(), solution);
            replayed_length(&puzzle, &solution)
        });
        assert_eq!(length, paths.get(&tiles).map(String::len), "from {tiles:?} to {goal}");
    }
}

#[test]
fn every_3x3_arrangement_agrees_with_a_plain_search() {
    assert_agrees_with_plain_search(&board(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_goal_agrees_with_a_plain_search(
        goal in prop_oneof![any_board(2, 2), any_board(3, 2), any_board(2, 3), any_board(4, 2), any_board(2, 4)]
    ) {
        assert_agrees_with_plain_search(&goal);
    }
}

#[test]
#[ignore = "needs SLIDEPATH_DATA"]
fn counts_at_each_distance_are_the_published_ones() {
    for row in data::rows("depth-counts.tsv").iter().filter(|row| row.cells() <= 10) {
        let mut tiles: Vec<u16> = (1..row.cells() as u16).collect();
        tiles.insert(row.number("blank"), 0);
        let table =
            DepthCounts::new(&board(row.number("width"), &tiles), slidepath::Metric::Single)
                .unwrap();
        let counts: Vec<_> = table.counts.iter().map(u64::to_string).collect();
        assert_eq!(counts.join(","), row.text("counts"));
    }
}

#[test]
fn complete_tables_solve_in_the_puzzles_metric() {
    let puzzle = Puzzle::new("1 2 3/0 4 5".parse().unwrap(), "1 2 3/4 5 0".parse().unwrap());
    let puzzle = puzzle.unwrap().with_metric(slidepath::Metric::Multi);
    let solution = CompleteTables::default().solve(&puzzle).unwrap();
    assert_eq!((solution.length(), solution.moves().len()), (1, 2));
}
