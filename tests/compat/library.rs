//! Every public item of the crate. Much of this is checked by compiling it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::thread;

use slidepath::{
    Board, BoardError, Goal, IllegalMove, Move, Puzzle, PuzzleError, ReadError, Search,
    SettingError, Size, Solution, Solver, Step,
};

/// One of the two 3x3 boards that are 31 moves from the goal.
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
/// Board 79 of Korf (1985), which is 42 moves from the blank-first goal.
const KORF_79: &str = "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15";

const _SIGNATURES: () = {
    let _: fn(usize, usize) -> Result<Size, BoardError> = Size::new;
    let _: [fn(Size) -> usize; 3] = [Size::width, Size::height, Size::cells];
    let _: fn(Move) -> Move = Move::opposite;
    let _: fn(Size, &[u16]) -> Result<Board, BoardError> = Board::new;
    let _: fn(&str, Option<Size>) -> Result<Board, ReadError> = Board::read;
    let _: fn(&Board) -> Size = Board::size;
    let _: fn(&Board) -> &[u16] = Board::tiles;
    let _: fn(&mut Board, Move) -> Option<u16> = Board::slide;
    let _: fn(&mut Board, &[Move]) -> Result<Vec<u16>, IllegalMove> = Board::play;
    let _: fn(&str, Option<Size>) -> Result<Goal, SettingError> = Goal::read;
    let _: fn(&Goal, Size) -> Result<Board, PuzzleError> = Goal::board;
    let _: fn(Board, Board) -> Result<Puzzle, PuzzleError> = Puzzle::new;
    let _: [fn(&Puzzle) -> &Board; 2] = [Puzzle::start, Puzzle::goal];
    let _: fn(usize) -> Solver = Solver::with_memory;
    let _: fn(&Solver, &Puzzle) -> Search = Solver::search;
    let _: fn(&Search) -> Step = Search::step;
    let _: fn(&Search) -> Solution = Search::solution;
    let _: fn(&Solution) -> &[Move] = Solution::moves;
    let _: fn(&Solution) -> usize = Solution::lower_bound;
    let _: fn(&Solution) -> bool = Solution::is_shortest;
};

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(Board, Goal, Move, Puzzle, Search, Size, Solution, Solver, Step:
    Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implements!(BoardError, IllegalMove, PuzzleError, ReadError, SettingError:
    Error + Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implements!(Board, Goal, Move, Puzzle, Size, Solution, Step: Clone + Debug + Eq);
implements!(IllegalMove, Move, Size, Step: Copy);
implements!(Board, Move, Size: Display + Hash);
implements!(Goal, Solver: Default);
implements!(Board: FromStr<Err = ReadError>);
implements!(Size: FromStr<Err = SettingError>);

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
    for slide in [Move::Up, Move::Down, Move::Left, Move::Right] {
        // There is no wildcard arm, so a new variant would not compile.
        let expected = match slide {
            Move::Up => (0, "up", Move::Down, Some(7)),
            Move::Down => (1, "down", Move::Up, Some(2)),
            Move::Left => (2, "left", Move::Right, Some(5)),
            Move::Right => (3, "right", Move::Left, Some(4)),
        };
        let tile = board("1 2 3/4 0 5/6 7 8").slide(slide);
        assert_eq!((slide as u8, slide.to_string().as_str(), slide.opposite(), tile), expected);
    }
}

#[test]
fn an_illegal_move_leaves_the_board_where_it_got_to() {
    let mut played = board("1 2 3/4 5 0");
    assert_eq!(played.slide(Move::Left), None);
    assert_eq!(played.play(&[Move::Right, Move::Down]), Ok(vec![5, 2]));
    let IllegalMove { number, direction, .. } = played.play(&[Move::Left; 3]).unwrap_err();
    assert_eq!((number, direction), (2_usize, Move::Left));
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
    let tall = Board::read("1 2 3 4 5 0", Some(size(2, 3))).unwrap();
    assert_eq!((tall.size(), tall.tiles()), (size(2, 3), &[1, 2, 3, 4, 5, 0][..]));
    for text in ["", "1 2 3 4 5 0", "4 1 3/7 0 6/5 5 8", "4 1 3/7 0 six/5 2 8"] {
        assert!(!Board::read(text, None).unwrap_err().to_string().is_empty());
    }
}

#[test]
fn goals_are_named_or_given_as_boards() {
    assert_eq!(Goal::default(), Goal::BlankLast);
    for (text, goal, tiles) in [
        ("blank-last", Goal::BlankLast, "1 2 3/4 5 0"),
        ("blank-first", Goal::BlankFirst, "0 1 2/3 4 5"),
        ("spiral", Goal::Spiral, "1 2 3/0 5 4"),
        ("5 4 3 2 1 0", Goal::Board(board("5 4 3/2 1 0")), "5 4 3/2 1 0"),
    ] {
        assert_eq!(goal.board(size(3, 2)), Ok(board(tiles)));
        assert_eq!(Goal::read(text, Some(size(3, 2))), Ok(goal));
    }
}

#[test]
fn errors_carry_their_facts() {
    let size = size(2, 2);
    assert_eq!(Size::new(1, 33), Err(BoardError::SideOutOfRange { width: 1, height: 33 }));
    assert_eq!(Board::new(size, &[1, 0]), Err(BoardError::WrongTileCount { size, found: 2_usize }));
    assert_eq!(
        Board::new(size, &[1, 9, 3, 0]),
        Err(BoardError::TileOutOfRange { tile: 9_u32, cell: 1_usize, size, missing: 2_u16 })
    );
    let (first, second) = (1_usize, 2_usize);
    assert_eq!(
        Board::new(size, &[1, 3, 3, 0]),
        Err(BoardError::RepeatedTile { tile: 3_u16, first, second, missing: 2_u16 })
    );

    let mismatch = PuzzleError::SizeMismatch { start: size, goal: board(HARDEST).size() };
    assert_eq!(Puzzle::new(board("1 2/3 0"), board(HARDEST)), Err(mismatch.clone()));
    assert_eq!(Goal::Board(board(HARDEST)).board(size), Err(mismatch));
    assert_eq!(Puzzle::new(board("2 1/3 0"), board("1 2/3 0")), Err(PuzzleError::Unsolvable));

    assert_eq!("big".parse::<Size>(), Err(SettingError::NotASize { text: String::from("big") }));
    let cause = BoardError::SideOutOfRange { width: 33_usize, height: 2_usize };
    assert_eq!("33x2".parse::<Size>(), Err(SettingError::BadSize { cause }));
    let text = String::from("snake");
    assert_eq!(Goal::read("snake", None), Err(SettingError::UnknownGoal { text }));
    let cause: ReadError = Board::read("1 2/2 0", None).unwrap_err();
    assert_eq!(Goal::read("1 2/2 0", None), Err(SettingError::BadGoalBoard { cause }));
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
    // The closure changes what it borrows and is not `Send`, and both must stay allowed.
    let (mut asked, limit) = (0, std::rc::Rc::new(3));
    let solution = Solver::default().solve(&large, || {
        asked += 1;
        asked == *limit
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
            // There is no wildcard arm, so a new variant would not compile.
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
