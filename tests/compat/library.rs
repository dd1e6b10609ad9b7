//! What the README, docs/ and the crate's reference promise to Rust programs.

use std::error::Error;
use std::thread;

use slidepath::{
    Board, Goal, Metric, Move, Puzzle, PuzzleError, Size, Solution, Solver, Step, tutor,
};

/// One of the two 3x3 boards that are 31 moves from the goal.
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
/// Board 79 of Korf (1985), which is 42 moves from the blank-first goal.
const KORF_79: &str = "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15";

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn puzzle(start: Board, goal: Goal) -> Puzzle {
    let goal = goal.board(start.size()).unwrap();
    Puzzle::new(start, goal).unwrap()
}

/// Replays the solution, and gives its length, its lower bound and whether it is proven.
fn replayed(puzzle: &Puzzle, solution: &Solution) -> (usize, usize, bool) {
    let mut board = puzzle.start().clone();
    board.play(solution.moves()).unwrap();
    assert_eq!(&board, puzzle.goal());
    (solution.moves().len(), solution.lower_bound(), solution.is_shortest())
}

#[test]
fn sizes_put_the_width_first() {
    let wide = size(4, 3);
    assert_eq!((wide.width(), wide.height(), wide.cells()), (4, 3, 12));
    assert_eq!(wide.to_string(), "4x3");
    assert_eq!("4x3".parse(), Ok(wide));
    assert_eq!(size(2, 32).cells(), 64);
}

#[test]
fn moves_name_the_way_that_the_tile_goes() {
    for (slide, opposite, tile) in [
        (Move::Up, Move::Down, 7),
        (Move::Down, Move::Up, 2),
        (Move::Left, Move::Right, 5),
        (Move::Right, Move::Left, 4),
    ] {
        assert_eq!(board("1 2 3/4 0 5/6 7 8").slide(slide), Some(tile));
        assert_eq!(slide.opposite(), opposite);
    }
}

#[test]
fn an_illegal_move_leaves_the_board_where_it_got_to() {
    let mut played = board("1 2 3/4 5 0");
    assert_eq!(played.slide(Move::Left), None);
    assert_eq!(played.play(&[Move::Right, Move::Down]), Ok(vec![5, 2]));
    assert!(played.play(&[Move::Left; 3]).is_err());
    assert_eq!(played.to_string(), "1 3 0/4 2 5");
}

#[test]
fn boards_are_read_from_text_and_from_links() {
    let expected = Board::new(size(3, 3), &[4, 1, 3, 7, 0, 6, 5, 2, 8]).unwrap();
    assert_eq!(expected.to_string(), "4 1 3/7 0 6/5 2 8");
    for text in [
        "4 1 3/7 0 6/5 2 8",
        "4 1 3\r\n7 x 6\r\n5 2 8\r\n",
        "4 1 3 7 _ 6 5 2 8",
        "4 1 3 7 9 6 5 2 8",
        "413706528",
        "413 706 528",
        "4,1,3;7,0,6;5,2,8",
        "[[4,1,3],[7,None,6],[5,2,8]]",
        "3x3:4,1,3,7,0,6,5,2,8",
        "#board=4,1,3/7,0,6/5,2,8",
        "https://example.org/#board=4%2C1%2C3%2F7%2C0%2C6%2F5%2C2%2C8&moves=DR&at=1&v=1&other=x",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
    for text in ["", "1 2 3 4 5 0", "4 1 3/7 0 6/5 5 8", "4 1 3/7 0 six/5 2 8"] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

#[test]
fn goals_are_named_or_given_as_boards() {
    assert_eq!(Goal::default(), Goal::BlankLast);
    for (goal, tiles) in [
        (Goal::BlankLast, "1 2 3/4 5 0"),
        (Goal::BlankFirst, "0 1 2/3 4 5"),
        (Goal::Spiral, "1 2 3/0 5 4"),
        (Goal::Board(board("5 4 3/2 1 0")), "5 4 3/2 1 0"),
    ] {
        assert_eq!(goal.board(size(3, 2)), Ok(board(tiles)));
    }
}

#[test]
fn values_are_checked_when_they_are_made() {
    assert!(Size::new(1, 3).is_err() && Size::new(2, 33).is_err());
    assert!("big".parse::<Size>().is_err() && "33x2".parse::<Size>().is_err());
    for tiles in [&[1, 0][..], &[1, 9, 3, 0], &[1, 3, 3, 0]] {
        assert!(Board::new(size(2, 2), tiles).is_err(), "{tiles:?}");
    }
    assert!(Goal::Board(board(HARDEST)).board(size(2, 2)).is_err());
    assert!(Puzzle::new(board("1 2/3 0"), board(HARDEST)).is_err());
    assert_eq!(Puzzle::new(board("2 1/3 0"), board("1 2/3 0")), Err(PuzzleError::Unsolvable));
}

#[test]
fn errors_work_with_the_question_mark() -> Result<(), Box<dyn Error>> {
    let size: Size = "2x2".parse()?;
    let mut start = Board::new(Size::new(2, 2)?, &[1, 2, 3, 0])?;
    start.play(&[Move::Right])?;
    assert_eq!(Puzzle::new(start, Goal::BlankLast.board(size)?)?.start(), &"1 2/0 3".parse()?);
    Ok(())
}

#[test]
fn a_metric_asks_for_the_fewest_taps() {
    let in_taps = puzzle(board("1 2 3/4 5 6/0 7 8"), Goal::BlankLast).with_metric(Metric::Multi);
    let solution = Solver::default().solve(&in_taps, || false);
    assert_eq!((solution.length(), replayed(&in_taps, &solution)), (1, (2, 1, true)));
}

#[test]
fn the_tutor_solves_in_stages() {
    let hardest = puzzle(board(HARDEST), Goal::BlankLast);
    let solution = tutor::solve(&hardest);
    let in_stages: usize = solution.stages().unwrap().iter().map(|stage| stage.length).sum();
    assert_eq!(in_stages, replayed(&hardest, &solution).0);
}

#[test]
fn a_solver_proves_its_solutions_shortest() {
    let hardest = puzzle(board(HARDEST), Goal::BlankLast);
    assert_eq!((hardest.start(), hardest.goal()), (&board(HARDEST), &board("1 2 3/4 5 6/7 8 0")));
    assert_eq!(replayed(&hardest, &Solver::default().solve(&hardest, || false)), (31, 31, true));

    let fifteen = puzzle(board(KORF_79), Goal::BlankFirst);
    let solution = Solver::with_memory(32_000_000).solve(&fifteen, || false);
    assert_eq!(replayed(&fifteen, &solution), (42, 42, true));
}

#[test]
fn the_caller_says_when_to_stop() {
    let large = puzzle(Goal::BlankFirst.board(size(7, 7)).unwrap(), Goal::BlankLast);
    let mut asked = 0;
    let solution = Solver::default().solve(&large, || {
        asked += 1;
        asked == 3
    });
    let (length, lower_bound, is_shortest) = replayed(&large, &solution);
    assert!(asked == 3 && lower_bound < length && !is_shortest);
}

#[test]
fn a_search_outlives_its_solver_and_is_stepped_from_many_threads() {
    let fifteen = puzzle(board(KORF_79), Goal::BlankFirst);
    let search = Solver::default().search(&fifteen.clone());
    let (length, lower_bound, _) = replayed(&fifteen, &search.solution());
    assert!(lower_bound <= 42 && 42 <= length);
    let work = || {
        loop {
            match search.step() {
                Step::Working => {}
                Step::Waiting => thread::yield_now(),
                Step::Finished => break,
            }
        }
    };
    thread::scope(|scope| {
        scope.spawn(work);
        work();
    });
    assert_eq!(replayed(&fifteen, &search.solution()), (42, 42, true));
}
