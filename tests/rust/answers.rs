//! Parsing written answers. Each notation for moves, with any surrounding text, must either give
//! the moves that were written or be refused.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidepath::coach::{Replay, ReplayStatus};
use slidepath::notation::{MovesError, WrittenAnswer, blank_letters, plain_letters, tile_letters};
use slidepath::{Board, Metric, Move};

use crate::support::goal;

const BOARD: &str = "1 2 3/0 4 6/7 5 8";
const DIRECTIONS: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

fn replay(start: &Board, goal: &Board, text: &str) -> Result<Replay, MovesError> {
    let answer = WrittenAnswer::read(text, start)?;
    Ok(Replay::new(start, goal, Metric::Single, &answer, None))
}

fn judge(board: &str, text: &str) -> Result<(ReplayStatus, usize), MovesError> {
    let start: Board = board.parse().unwrap();
    let goal = goal(start.size().width(), start.size().height());
    replay(&start, &goal, text).map(|replay| (replay.status, replay.length))
}

/// A random walk, with the board after each of its moves. Its goal is where it ends.
struct Walk {
    start: Board,
    moves: Vec<Move>,
    boards: Vec<Board>,
}

impl Walk {
    fn random(random: &mut Pcg32) -> Walk {
        let (width, height) = [(2, 2), (3, 2), (3, 3), (4, 4)][random.random_range(0..4)];
        let mut board = goal(width, height);
        for _ in 0..50 {
            board.slide(DIRECTIONS[random.random_range(0..4)]);
        }
        let mut walk = Walk { start: board.clone(), moves: Vec::new(), boards: Vec::new() };
        let length = random.random_range(1..12);
        while walk.moves.len() < length {
            let slide = DIRECTIONS[random.random_range(0..4)];
            if walk.moves.last() != Some(&slide.opposite()) && board.slide(slide).is_some() {
                walk.moves.push(slide);
                walk.boards.push(board.clone());
            }
        }
        walk
    }

    fn replay(&self, text: &str) -> Result<Replay, MovesError> {
        replay(&self.start, self.boards.last().unwrap(), text)
    }

    fn assert_is(&self, replay: &Replay, text: &str) {
        // Check only the status and the length. A walk round a square can end on the same board
        // whether its directions are read as the blank's or as the tiles'.
        let found = (replay.status, replay.length);
        assert_eq!(found, (ReplayStatus::Solves, self.moves.len()), "on {}:\n{text}", self.start);
    }

    /// Each way to write the moves, one string a move.
    fn spellings(&self) -> Vec<Vec<String>> {
        let tiles = self.start.clone().play(&self.moves).unwrap();
        let mut spellings = vec![Vec::new(); 8];
        for (&slide, tile) in self.moves.iter().zip(tiles) {
            let word = ["up", "down", "left", "right"][slide as usize];
            let chinese = ["上", "下", "左", "右"][slide as usize];
            let ways = [
                blank_letters(&[slide]),
                word.to_string(),
                format!("Direction.{}", word.to_uppercase()),
                ["↑", "↓", "←", "→"][slide as usize].to_string(),
                tile.to_string(),
                format!("{tile} {word}"),
                format!("Slide tile {tile} {word}"),
                format!("{tile} {chinese}"),
            ];
            for (spelling, way) in spellings.iter_mut().zip(ways) {
                spelling.push(way);
            }
        }
        spellings
    }

    fn lists(&self) -> Vec<String> {
        let mut lists = vec![plain_letters(&self.moves), tile_letters(&self.moves, " ")];
        for moves in self.spellings() {
            lists.extend(layouts(&moves));
        }
        lists
    }
}

fn layouts(moves: &[String]) -> Vec<String> {
    let numbered = |write: fn(usize, &str) -> String, separator| {
        let steps: Vec<_> = (1..).zip(moves).map(|(step, text)| write(step, text)).collect();
        steps.join(separator)
    };
    vec![
        moves.join(" "),
        moves.join("，"),
        moves.join(" -> "),
        moves.join("\n"),
        format!("['{}']", moves.join("', '")),
        format!("[\n  {}\n]", moves.join(",\n  ")),
        numbered(|step, text| format!("{step}. {text}"), "\n"),
        numbered(|step, text| format!("Step {step}: {text}"), ", "),
        numbered(|step, text| format!("第{step}步：{text}"), "\r\n"),
    ]
}

fn decorate(list: &str, walk: &Walk, random: &mut Pcg32) -> String {
    let length = walk.moves.len();
    let above = [
        String::new(),
        "Solution found!\n".to_string(),
        format!("Minimum number of moves = {length}\n"),
        format!("Solved in {length} moves\n\n"),
        format!("{}\nPath:\n", walk.start),
        "Here is what my program printed.\n".to_string(),
    ];
    let below = [
        String::new(),
        format!("\nLength: {length}"),
        "\nExpanded 1532 nodes in 0.02 s\n".to_string(),
        "\nNodes: 1,234\n0.027 seconds".to_string(),
        "\nFewer moves are impossible.".to_string(),
    ];
    let above = &above[random.random_range(0..above.len())];
    format!("{above}{list}{}", below[random.random_range(0..below.len())])
}

#[test]
fn every_form_in_every_decoration_gives_its_moves() {
    let mut random = Pcg32::seed_from_u64(21);
    for _ in 0..40 {
        let walk = Walk::random(&mut random);
        for list in walk.lists() {
            let text = decorate(&list, &walk, &mut random);
            match walk.replay(&text) {
                Ok(replay) => walk.assert_is(&replay, &text),
                Err(error) => panic!("{error}, on {}:\n{text}", walk.start),
            }
        }
    }
}

#[test]
fn boards_give_the_moves_between_them() {
    let mut random = Pcg32::seed_from_u64(22);
    for _ in 0..40 {
        let walk = Walk::random(&mut random);
        for between in ["\n\n", "\n  ↓\n", "\nAnd now we slide another one\n"] {
            let mut text = walk.start.to_string();
            for board in &walk.boards {
                text += &format!("{between}{board}");
            }
            let text = text.replace('/', "\n");
            let replay = walk.replay(&text).unwrap_or_else(|error| panic!("{error}:\n{text}"));
            assert_eq!(replay.moves, walk.moves, "{text}");
        }
    }
    let jump = "1 2 3/4 0 6/7 5 8\n1 2 3/4 5 6/7 8 0";
    assert_eq!(judge(BOARD, jump), Ok((ReplayStatus::Illegal, 2)));
}

#[test]
fn a_mistyped_move_is_never_passed_over() {
    let mut random = Pcg32::seed_from_u64(23);
    for _ in 0..40 {
        let walk = Walk::random(&mut random);
        for mut moves in walk.spellings() {
            let place = random.random_range(0..moves.len());
            moves[place] = ["dwon", "?", "\0", "\u{fffd}"][random.random_range(0..4)].to_string();
            for list in layouts(&moves) {
                let text = decorate(&list, &walk, &mut random);
                assert!(walk.replay(&text).is_err(), "on {}:\n{text}", walk.start);
            }
        }
    }
}

#[test]
fn a_stray_character_gives_the_same_moves_or_a_refusal() {
    let mut random = Pcg32::seed_from_u64(24);
    for _ in 0..40 {
        let walk = Walk::random(&mut random);
        for list in walk.lists() {
            let mut symbols: Vec<_> = list.chars().collect();
            let stray = ['q', '?', '%', 'é', '\0'][random.random_range(0..5)];
            symbols.insert(random.random_range(0..=symbols.len()), stray);
            let text = decorate(&String::from_iter(symbols), &walk, &mut random);
            if let Ok(replay) = walk.replay(&text) {
                walk.assert_is(&replay, &text);
            }
        }
    }
}

#[test]
fn two_different_answers_are_a_question() {
    let mut random = Pcg32::seed_from_u64(25);
    for _ in 0..40 {
        let walk = Walk::random(&mut random);
        for moves in walk.spellings().into_iter().filter(|moves| moves.len() > 2) {
            for (whole, cut) in layouts(&moves).into_iter().zip(layouts(&moves[..moves.len() - 1]))
            {
                let text = format!("Ann:\n{whole}\nBob:\n{cut}");
                assert!(walk.replay(&text).is_err(), "on {}:\n{text}", walk.start);
            }
        }
    }
}

#[test]
fn a_number_is_a_count_only_where_it_cannot_be_a_move() {
    use ReplayStatus::{Illegal, Solves, Unfinished};
    for text in
        ["3\n4\n5\n8", "3\n4 5 8", "4 5 8\n3", "3\n458", "Moves: 3\n4\n5\n8", "1 4\n2 5\n3 8"]
    {
        assert_eq!(judge(BOARD, text), Ok((Solves, 3)), "{text}");
    }
    assert_eq!(judge(BOARD, "3 4 5 8"), Ok((Illegal, 4)));
    assert_eq!(judge(BOARD, "4 5 8 3"), Ok((Illegal, 4)));
    assert_eq!(judge("4 1 2/5 0 3/7 8 6", "5 4 1 2 3 6 6"), Ok((Unfinished, 7)));
    let column = judge("4 1 2/5 0 3/7 8 6", "5\n4\n1\n2\n3\n6\n6");
    assert_eq!(column, Err(MovesError::UnclearCount { line: 7 }));
    assert_eq!(judge("1 0 2/4 5 3/7 8 6", "2\n3\n6"), Ok((Solves, 3)));
}

#[test]
fn each_doubt_is_named() {
    use MovesError::*;
    for (text, error) in [
        ("hello world", NoMoves),
        ("Solved in 3 moves", NoMoves),
        ("rdr\nruddr", TwoAnswers { first: 1, second: 2 }),
        ("tiles: 4 5 8\n\nblank: ruddr", TwoAnswers { first: 1, second: 3 }),
        ("First: right\nSecond: right", TwoAnswers { first: 1, second: 2 }),
        ("4\n5 8 6", TwoAnswers { first: 1, second: 2 }),
        ("1. right\n3. right", MissingStep { step: 2 }),
        ("4 left, up, 8 left", MixedMoves { line: 1 }),
        ("4\n5\n8\n3", UnclearCount { line: 4 }),
        ("(1,1)\n(2,1)\n(2,2)", Coordinates),
        ("rdr\nunsolvable", UnclearUnsolvable),
    ] {
        assert_eq!(judge(BOARD, text), Err(error), "{text}");
    }
}

#[test]
fn unsolvable_is_an_answer_only_when_it_is_all_that_is_said() {
    const HOPELESS: &str = "1 2 3/4 5 6/8 7 0";
    for text in [
        "Unsolvable puzzle",
        "No solution possible.",
        "This puzzle is not solvable because its parity is odd.",
        "It can't be solved\nNodes: 181440",
        r#"{"solvable": false}"#,
        "此题无解",
    ] {
        assert_eq!(judge(HOPELESS, text), Ok((ReplayStatus::Unsolvable, 0)), "{text}");
    }
    for text in [
        "unsolvable: false",
        "It is not unsolvable",
        "Unsolvable?",
        "Unsolvable boards: 0",
        "Nothing is impossible",
        "Unsolvable. No, wait, it can be done.",
    ] {
        assert_eq!(judge(HOPELESS, text), Err(MovesError::UnclearUnsolvable), "{text}");
    }
    assert_eq!(judge("1 2/3 0", "unsolvable"), Ok((ReplayStatus::Unfinished, 0)));
}

#[test]
fn a_long_tap_may_name_only_its_first_and_last_tiles() {
    let start: Board = "1 2 3 4 5 6/0 7 8 9 10 11".parse().unwrap();
    for text in ["7 … 11 left", "7 … 11 左"] {
        let answer = WrittenAnswer::read(text, &start).unwrap();
        let replay = Replay::new(&start, &goal(6, 2), Metric::Multi, &answer, None);
        assert_eq!((replay.status, replay.length), (ReplayStatus::Solves, 1));
    }
}
