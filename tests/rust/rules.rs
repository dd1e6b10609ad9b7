//! The rules of the puzzle: named goals, invalid boards, illegal moves, shuffling and solvability.

use std::collections::HashMap;

use proptest::prelude::*;
use slidepath::Shuffler;
use slidepath::{Board, Goal, Move, Puzzle, Size};

use crate::support::{any_board, board, oracle, seeded};

fn goal(goal: Goal, size: &str) -> String {
    goal.board(size.parse().unwrap()).unwrap().to_string()
}

#[test]
fn named_goals_exist_at_every_shape() {
    assert_eq!(goal(Goal::BlankLast, "3x2"), "1 2 3/4 5 0");
    assert_eq!(goal(Goal::BlankFirst, "2x3"), "0 1/2 3/4 5");
    assert_eq!(goal(Goal::Spiral, "2x2"), "1 2/0 3");
    assert_eq!(goal(Goal::Spiral, "3x3"), "1 2 3/8 0 4/7 6 5");
    assert_eq!(goal(Goal::Spiral, "2x4"), "1 2/0 3/7 4/6 5");
    assert_eq!(goal(Goal::Spiral, "4x4"), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    for (width, height) in (2..=32).flat_map(|width| (2..=32).map(move |height| (width, height))) {
        let spiral = Goal::Spiral.board(Size::new(width, height).unwrap()).unwrap();
        assert_eq!(board(width, spiral.tiles()), spiral);
    }
}

#[test]
fn errors_name_the_tiles() {
    let error = |tiles: &[u16]| Board::new("2x2".parse().unwrap(), tiles).unwrap_err().to_string();
    assert_eq!(error(&[1, 1, 0, 3]), "1 appears twice and 2 is missing");
    assert_eq!(error(&[1, 0, 0, 3]), "the blank appears twice and 2 is missing");
    assert_eq!(error(&[1, 9, 0, 3]), "9 is too large for a 2x2 board, and 2 is missing");
    assert_eq!(error(&[1, 0]), "a 2x2 board has 4 cells, but there are 2: 2 and 3 are missing");
}

#[test]
fn an_illegal_move_is_numbered() {
    let mut tiles = board(2, &[1, 2, 3, 0]);
    assert_eq!(tiles.clone().play(&[Move::Down, Move::Right]), Ok(vec![2, 1]));
    assert_eq!(tiles.play(&[Move::Down, Move::Down]).unwrap_err().number, 2);
}

#[test]
fn shuffles_are_uniform_over_the_solvable_boards() {
    let goal = board(3, &[1, 0, 2, 5, 4, 3]);
    let solvable = oracle::paths_to(3, goal.tiles());
    let (mut shuffler, mut drawn) = (Shuffler::new(1), HashMap::new());
    for _ in 0..359 * 100 {
        *drawn.entry(shuffler.shuffle(&goal).tiles().to_vec()).or_insert(0.0) += 1.0;
    }
    assert_eq!(drawn.len(), 359);
    assert!(drawn.keys().all(|tiles| !solvable[tiles].is_empty()));
    // A chi-squared test of uniformity. With 358 degrees of freedom, a fair shuffle exceeds 450 for
    // about one seed in a thousand.
    let chi_squared: f64 = drawn.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    assert!(chi_squared < 450.0, "{chi_squared}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn solvable_means_reachable(goal in prop_oneof![any_board(2, 2), any_board(3, 2), any_board(2, 3)]) {
        let width = goal.size().width();
        let reachable = oracle::paths_to(width, goal.tiles());
        for tiles in oracle::arrangements(goal.size().cells() as u16) {
            let solvable = Puzzle::new(board(width, &tiles), goal.clone()).is_ok();
            prop_assert_eq!(solvable, reachable.contains_key(&tiles));
        }
    }
}
