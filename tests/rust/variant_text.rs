//! Variants as text: in options, files and links, and in the command's answers.

use serde_json::{Value, json};
use slidepath::Board;
use slidepath::notation::{Format, ReadOptions, Request};

use crate::support::command::slidepath;

const POCKET: &str = "_ = =/1 3 2/4 5 6/7 9 8";
const POCKET_GOAL: &str = "_ = =/1 2 3/4 5 6/7 8 9";
const COLOURS: &str = "a a b/b _ a";
const COLOURS_GOAL: &str = "a a _/b ? ?";

fn read_with(text: &str, options: &ReadOptions) -> Vec<[String; 2]> {
    let boards = |request: Request| [request.start.to_string(), request.goal.to_string()];
    let results = Request::read_all(text, options).into_iter();
    results.map(|result| boards(result.unwrap_or_else(|e| panic!("{text:.80}: {e}")))).collect()
}

fn read(text: &str) -> Vec<[String; 2]> {
    read_with(text, &ReadOptions::default())
}

fn solve(board: &str, flags: &[&str]) -> Value {
    slidepath(&[&["solve", "--json", "--board", board], flags].concat(), "").json().remove(0)
}

#[test]
fn walls_need_no_goal() {
    for text in [
        "0 = =/1 3 2/4 5 6/7 9 8",
        "My puzzle\n0 # #\n1 3 2\n4 5 6\n7 9 8\n",
        "# a comment\n_,=,=\n1,3,2\n4,5,6\n7,9,8\nGoal: blank-last",
        "#board=0,=,=/1,3,2/4,5,6/7,9,8",
    ] {
        assert_eq!(read(text), [[POCKET, POCKET_GOAL]], "{text}");
    }
    assert_eq!(read("# 1 2\n3 4 5\n6 0 7"), [["= 1 2/3 4 5/6 _ 7", "= 1 2/3 4 5/6 7 _"]]);
}

#[test]
fn labels_are_read_with_their_goal_in_every_format() {
    for text in [
        "a a b/b _ a -> a a _/b ? ?",
        "aab/b0a -> aa0/b??",
        "Start:\na a b\nb _ a\n\nGoal\na a _\nb ? ?\n",
        "Goal: a a _/b ? ?\na a b/b _ a",
        "id\tboard\tgoal\n1\ta a b/b _ a\ta a _/b ? ?\n",
        r#"{"board": [["a","a","b"],["b",0,"a"]], "goal": "a a _/b ? ?"}"#,
        "https://example.org/#board=a,a,b/b,_,a&goal=a,a,_/b,?,?",
    ] {
        assert_eq!(read(text), [[COLOURS, COLOURS_GOAL]], "{text}");
    }
    let mut options = ReadOptions::default();
    options.set_goal(COLOURS_GOAL).unwrap();
    options.format = Format::Lines;
    assert_eq!(read_with(COLOURS, &options), [[COLOURS, COLOURS_GOAL]]);
    assert_eq!(COLOURS_GOAL.parse::<Board>().unwrap().to_string(), COLOURS_GOAL);
}

#[test]
fn a_batch_may_be_long_and_may_include_ordinary_boards() {
    let three = format!("{COLOURS} -> {COLOURS_GOAL}\n1 2/0 3\n{POCKET}\n");
    let expected = [[COLOURS, COLOURS_GOAL], ["1 2/0 3", "1 2/3 0"], [POCKET, POCKET_GOAL]];
    let shared = format!("Goal:\n{COLOURS_GOAL}\n{}", format!("{COLOURS}\n").repeat(6000));
    for (text, expected) in [(three.repeat(2000), &expected[..]), (shared, &expected[..1])] {
        let mut reader = slidepath::notation::Reader::new(ReadOptions::default());
        let mut results = reader.push(&text);
        results.extend(reader.finish());
        assert_eq!(results.len(), 6000);
        for (result, expected) in results.into_iter().zip(expected.iter().cycle()) {
            let request = result.unwrap();
            assert_eq!([request.start.to_string(), request.goal.to_string()], *expected);
        }
    }
}

#[test]
fn links_keep_any_label() {
    let text = "é é & =/+ 5% _ = -> é ? ? =/& ? ? =";
    let request = Request::read(text, &ReadOptions::default()).unwrap();
    let link = request.to_link();
    assert!(link.starts_with("board=%C3%A9,%C3%A9,%26,%3D/"), "{link}");
    assert_eq!(Request::from_link(&link).unwrap(), Some(request));
    assert_eq!(read(&format!("https://example.org/#{link}")), read(text));
}

#[test]
fn mistakes_and_other_puzzles_are_refused_by_name() {
    let typo = "1 2 3/4 5 6/7 7 0";
    for (board, flags, words) in [
        (typo, &[][..], "7 appears twice and 8 is missing"),
        (typo, &["--goal", typo], "7 appears twice"),
        (typo, &["--goal", "1 2 3/4 5 6/7 8 0"], "7 appears twice"),
        (typo, &["--goal", "1 2 3/? ? ?/? ? ?"], "7 appears twice"),
        ("1 2 3/4 5 6/7 8 0", &["--goal", typo], "7 appears twice"),
        ("R A T E/Y O U R/M I N D/P L A _", &[], "needs a goal"),
        ("a a =/b _ a", &[], "needs a goal"),
        (COLOURS, &["--goal", "b b b/? ? ?"], "has 3 of the tile “b”"),
        (POCKET, &["--goal", "spiral"], "no goal of that name"),
        ("1 2 3/4 _ _ -> 1 2 _/3 4 _", &[], "several blanks"),
        ("A B B C/A B B C/D E E F/D G H F/I _ _ J", &[], "Klotski"),
        (POCKET, &["--method", "human"], "does not take walls"),
    ] {
        let answer = solve(board, flags);
        assert!(answer["error"].as_str().is_some_and(|e| e.contains(words)), "{board}: {answer}");
    }
    for command in ["scramble", "table"] {
        assert!(slidepath(&[command, "--goal", POCKET_GOAL], "").err.contains("walls"));
    }
}

#[test]
fn answers_name_tiles_by_label_and_read_back() {
    let answer = solve(COLOURS, &["--goal", COLOURS_GOAL]);
    assert_eq!(answer["blank_moves"], "ru");
    assert_eq!(answer["tile_labels"], json!(["a", "b"]));
    assert_eq!(answer["goal_labels"], json!(["a", "a", "_", "b", "?", "?"]));
    assert!(answer["tiles"][0].is_number() && answer["board"][0].is_number());
    assert_eq!(read(&answer.to_string()), [[COLOURS, COLOURS_GOAL]]);

    let plain = slidepath(&["solve", "--board", COLOURS, "--goal", COLOURS_GOAL], "").out;
    assert!(plain.contains("tiles to slide:  a b"), "{plain}");
    assert_eq!(read(&plain), [[COLOURS, COLOURS_GOAL]]);

    let ring = solve("2 1 3/4 = 5/6 7 _", &[]);
    assert_eq!(ring["status"], "unsolvable");
    assert!(ring["reason"].as_str().is_some_and(|text| text.starts_with("The tiles on the ring")));
    assert!(solve("1 2/0 3", &[]).get("board_labels").is_none());
}

#[test]
fn check_respects_walls_and_free_cells() {
    let status = |board: &str, moves: &str| {
        let arguments = ["check", "--json", "--board", board, "--moves", moves];
        slidepath(&arguments, "").json().remove(0)["status"].clone()
    };
    let colours = format!("{COLOURS} -> {COLOURS_GOAL}");
    assert_eq!(status(&colours, "ru"), "solves");
    assert_eq!(status(&colours, "unsolvable"), "unfinished");
    assert_eq!(status(&colours, "3 4"), "invalid");
    assert_eq!(status("1 2 3/4 = 5/_ 6 7", "6 7"), "solves");
    assert_eq!(status("1 2 3/4 = 5/6 _ 7", "u"), "illegal");
    assert_eq!(status("2 1 3/4 = 5/6 7 _", "unsolvable"), "unsolvable");
}

#[test]
fn check_reads_moves_that_name_labels() {
    let check = |moves: &str| {
        let arguments =
            ["check", "--json", "--board", "A B A/C _ B -> A A _/C B B", "--moves", moves];
        slidepath(&arguments, "").json().remove(0)
    };
    assert_eq!(check("B down, A left")["status"], "solves");
    assert_eq!(check("C")["status"], "unfinished");
    assert_eq!(check("C A up")["illegal_at"], 1);
    assert_eq!(check("C right, B left")["illegal_at"], 2);
    assert!(check("B A")["error"].as_str().unwrap().contains("either of two tiles “B”"));
}

#[test]
fn a_faulty_variant_is_named_and_never_dropped_from_a_batch() {
    for (board, cause) in
        [("RATE/YOUR/MIND/PLA_", "needs a goal"), ("1 2 3/4 = 5/6 _ 77", "77 is too large")]
    {
        let answers =
            slidepath(&["solve", "--json"], format!("{board}\n1 2 3/4 5 6/7 _ 8\n")).json();
        assert!(answers[0]["error"].as_str().unwrap().contains(cause), "{answers:?}");
        assert_eq!(answers[1]["length"], 1);
    }
}
