//! The human method, the lesson that teaches it, and the review by stage.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::json;
use slidepath::notation::blank_letters;
use slidepath::tutor::teaching::{Lesson, Splits, Task, Technique};
use slidepath::{Board, Goal, Metric, Move, Puzzle, Shuffler, Size, tutor};

use crate::support::command::slidepath;
use crate::support::{any_board, board, goal, oracle, replayed_length, seeded};

const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

fn any_puzzle(longest: usize) -> impl Strategy<Value = Puzzle> {
    let goal = (2..=longest, 2..=longest).prop_flat_map(|(width, height)| any_board(width, height));
    (goal, any::<u64>())
        .prop_map(|(goal, seed)| Puzzle::new(Shuffler::new(seed).shuffle(&goal), goal).unwrap())
}

fn is_home(tiles: &[u16], goal: &Board, tile: u16) -> bool {
    tiles.iter().zip(goal.tiles()).any(|pair| pair == (&tile, &tile))
}

fn assert_stages_hold(puzzle: &Puzzle) {
    let (solution, goal) = (tutor::solve(puzzle), puzzle.goal());
    replayed_length(puzzle, &solution);
    let letters = blank_letters(solution.moves());
    let (mut letters, mut tiles) = (letters.chars(), puzzle.start().tiles().to_vec());
    let mut placed = HashSet::new();
    for stage in solution.stages().unwrap() {
        for letter in letters.by_ref().take(stage.length) {
            let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
            tiles = oracle::step(goal.size().width(), &tiles, letter).unwrap();
            assert!(!placed.contains(&tiles[blank]), "from {}", puzzle.start());
        }
        assert!(stage.tiles.iter().all(|&tile| is_home(&tiles, goal, tile) && placed.insert(tile)));
    }
    assert_eq!((letters.next(), placed.len()), (None, tiles.len() - 1));
}

/// The fewest moves that place `wanted`, by a plain search in which other tiles look alike.
fn plain_fewest(
    start: &Board,
    goal: &Board,
    wanted: &[u16],
    locked: &[u16],
    metric: Metric,
) -> usize {
    let width = goal.size().width();
    let mask = |&tile: &u16| {
        if tile == 0 || wanted.contains(&tile) || locked.contains(&tile) { tile } else { 99 }
    };
    let mut layer = vec![start.tiles().iter().map(mask).collect::<Vec<_>>()];
    let mut seen: HashSet<_> = layer.iter().cloned().collect();
    let are_home =
        |tiles: &[u16], some: &[u16]| some.iter().all(|&tile| is_home(tiles, goal, tile));
    let moved = |tiles: &Vec<u16>| match metric {
        Metric::Multi => oracle::after_a_tap(width, tiles),
        _ => "udlr".chars().filter_map(|letter| oracle::step(width, tiles, letter)).collect(),
    };
    let mut distance = 0;
    while !layer.iter().any(|tiles| are_home(tiles, wanted)) {
        let reached = layer.iter().flat_map(moved);
        layer =
            reached.filter(|next| are_home(next, locked) && seen.insert(next.clone())).collect();
        distance += 1;
    }
    distance
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_stage_places_its_tiles_for_good(puzzle in any_puzzle(7)) {
        assert_stages_hold(&puzzle);
    }

    #[test]
    fn a_learner_who_strays_half_of_the_time_is_always_told_the_truth_and_finishes(
        puzzle in any_puzzle(5),
        mut seed: u64,
    ) {
        let (mut lesson, mut now) = (Lesson::new(&puzzle), puzzle.start().clone());
        let mut made = 0;
        while let Some(aim) = lesson.aim() {
            let mut after = now.clone();
            after.play(&aim.moves).unwrap();
            prop_assert!(lesson.locked().all(|cell| after.tiles()[cell] == puzzle.goal().tiles()[cell]));
            let promised = if matches!(aim.task, Task::Park | Task::Free) { 1 } else { usize::MAX };
            let mut targets = aim.tiles.iter().zip(&aim.targets).take(promised);
            let is_half_in = aim.task == Task::Free && after.tiles()[aim.targets[0]] == 0;
            prop_assert!(is_half_in || targets.all(|(&tile, &cell)| after.tiles()[cell] == tile));

            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let legal: Vec<_> = MOVES.into_iter().filter(|&m| now.clone().slide(m).is_some()).collect();
            let slide = if seed >> 63 == 0 { aim.moves[0] } else { legal[(seed >> 32) as usize % legal.len()] };
            now.slide(slide);
            lesson.play(&[slide]).unwrap();
            made += 1;
            prop_assert!(made < 5_000, "from {}", puzzle.start());
        }
        prop_assert_eq!(&now, puzzle.goal());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_split_has_the_fewest_moves_of_a_plain_search(
        size in prop::sample::select(&[(3, 3), (3, 4), (2, 5), (4, 2), (4, 3)]),
        metric in prop::sample::select(&[Metric::Single, Metric::Multi]),
        seed: u64,
    ) {
        let ((width, height), goal) = (size, goal(size.0, size.1));
        let puzzle = Puzzle::new(Shuffler::new(seed).shuffle(&goal), goal.clone()).unwrap();
        let moves = tutor::solve(&puzzle).moves().to_vec();
        let mut splits = Splits::new(&puzzle.clone().with_metric(metric), &moves).unwrap();
        while !splits.is_finished() {
            splits.step();
        }
        let (mut now, mut made) = (puzzle.start().clone(), 0);
        prop_assert_eq!(splits.all().len(), height - 1);
        for (row, split) in splits.all().iter().enumerate() {
            let (locked, rest) = goal.tiles().split_at(row * width);
            let wanted = &rest[..if row < height - 2 { width } else { 2 * width - 1 }];
            prop_assert_eq!(split.fewest, Some(plain_fewest(&now, &goal, wanted, locked, metric)));
            now.play(&moves[made..split.to]).unwrap();
            made = split.to;
            prop_assert!(wanted.iter().all(|&tile| is_home(now.tiles(), &goal, tile)));
        }
        prop_assert_eq!(made, moves.len());
    }

    #[test]
    fn the_splits_of_a_finished_game_add_up_to_its_length(
        puzzle in any_puzzle(6),
        leaves_the_goal: bool,
    ) {
        let mut moves = tutor::solve(&puzzle).moves().to_vec();
        if leaves_the_goal {
            let is_legal = |slide: &Move| puzzle.goal().clone().play(&[*slide]).is_ok();
            let away = MOVES.into_iter().find(is_legal).unwrap();
            moves.extend([away, away.opposite()]);
        }
        for metric in [Metric::Single, Metric::Multi] {
            let splits = Splits::new(&puzzle.clone().with_metric(metric), &moves).unwrap();
            let total: usize = splits.all().iter().map(|split| split.length).sum();
            prop_assert_eq!(total, metric.length(&moves));
        }
    }
}

#[test]
fn a_tap_that_finishes_a_row_and_slides_on_counts_once() {
    let puzzle = Puzzle::new(board(3, &[1, 2, 0, 4, 5, 3, 7, 8, 6]), goal(3, 3)).unwrap();
    let splits = Splits::new(&puzzle.with_metric(Metric::Multi), &[Move::Up, Move::Up]).unwrap();
    let lengths: Vec<usize> = splits.all().iter().map(|split| split.length).collect();
    assert_eq!(lengths, [1, 0]);
}

#[test]
fn every_small_board_and_the_largest_are_solved_in_stages() {
    for (width, blank) in [(2, 5), (2, 2), (3, 5), (3, 1)] {
        let goal = Goal::with_blank_at(Size::new(width, 6 / width).unwrap(), blank);
        let boards = oracle::arrangements(6).into_iter().map(|tiles| board(width, &tiles));
        boards
            .flat_map(|start| Puzzle::new(start, goal.clone()))
            .for_each(|p| assert_stages_hold(&p));
    }
    for goal in [goal(32, 32), goal(2, 32), goal(32, 2)] {
        assert_stages_hold(&Puzzle::new(Shuffler::new(1).shuffle(&goal), goal).unwrap());
    }
}

#[test]
fn a_random_4x4_takes_at_most_150_moves_on_average() {
    let (goal, mut shuffler) = (goal(4, 4), Shuffler::new(7));
    let length =
        |_| tutor::solve(&Puzzle::new(shuffler.shuffle(&goal), goal.clone()).unwrap()).length();
    let total: usize = (0..1_000).map(length).sum();
    assert!(total <= 150_000, "{total}");
}

#[test]
fn a_drill_needs_its_technique_at_once() {
    use Technique::*;
    for technique in [WalkTheGap, LastTwo, StuckCorner, ColumnPair, FinalTurn] {
        for goal in [goal(3, 3), Goal::Spiral.board(Size::new(5, 4).unwrap()).unwrap()] {
            let start = Lesson::drill(technique, &goal, &mut Shuffler::new(3)).unwrap();
            let aim = Lesson::new(&Puzzle::new(start, goal).unwrap()).aim().unwrap();
            assert_eq!(aim.techniques.last(), Some(&technique));
        }
    }
    assert_eq!(Lesson::drill(LastTwo, &goal(5, 2), &mut Shuffler::new(3)), None);
}

#[test]
fn the_command_prints_stages() {
    let arguments = ["solve", "--method", "human", "--board", "1 2 3/4 5 6/0 7 8"];
    let answer = &slidepath(&[&arguments[..], &["--json"]].concat(), "").json()[0];
    let stages = json!([
        {"tiles": [1], "length": 0},
        {"tiles": [2, 3], "length": 0},
        {"tiles": [4, 7], "length": 1},
        {"tiles": [5, 6, 8], "length": 1},
    ]);
    assert_eq!(answer["stages"], stages);
    assert!(slidepath(&arguments, "").out.contains("to place 4 7:      slide 7\n"));
}
