//! Deciding what a text asks for: its start, its goal and its moves, or the doubt that refuses it.

use serde_json::json;
use slidepath::Board;
use slidepath::coach::Replay;
use slidepath::notation::{ReadOptions, Request};

use crate::support::command::slidepath;
use crate::support::reading::{A, B, SPIRAL, outline};

/// Asserts that the text is refused with one doubt whose message contains `words`. Returns the
/// boards that the error lists.
#[track_caller]
fn question(text: &str, words: &str) -> Vec<String> {
    let results = Request::read_all(text, &ReadOptions::default());
    let [Err(error)] = &results[..] else { panic!("{text:?} gives {results:?}") };
    assert!(error.doubt().is_some() && error.to_string().contains(words), "{text:?}: {error}");
    error.found().iter().map(Board::to_string).collect()
}

#[test]
fn a_goal_serves_its_own_board_or_all_that_follow_it() {
    let both = [format!("{A} -> {SPIRAL}"), format!("{B} -> {SPIRAL}")];
    for text in [
        format!("goal: {SPIRAL}\n{A}\n{B}"),
        format!("Target = spiral\n{A}\n{B}"),
        format!("{A} -> {SPIRAL}\n{B} => {SPIRAL}"),
        format!("| Start | Goal |\n|---|---|\n| {A} | {SPIRAL} |\n| {B} | {SPIRAL} |"),
        format!("**Goal:**\n{SPIRAL}\n**Start:**\n{A}\n**Start:**\n{B}"),
        format!("Enter the goal state:\n{SPIRAL}\nfinal start = {A};\nfinal start = {B};"),
        format!("start: {A}\ngoal: spiral\nstart: {B}\ngoal: {SPIRAL}"),
        format!(
            "goal_state = {SPIRAL}\ninitialState = {A}\ngoal_state = {SPIRAL}\ninitialState = {B}"
        ),
    ] {
        assert_eq!(outline(&text), both, "{text}");
    }
    assert!(format!("start: {A}\ngoal: {B}").parse::<Board>().is_err());
    let odd = slidepath(&["solve", "--goal", "next"], "1 0/2 3\n0 1/2 3\n2 1/0 3");
    assert!(odd.status == 2 && odd.err.contains("line 3: no goal"), "{}", odd.err);
}

#[test]
fn boards_whose_roles_are_unclear_are_a_question() {
    for text in [
        format!("I end up with {A} but it should be {B}"),
        format!("Opening\n{A}\nEndgame\n{B}"),
        format!("Start\n{A}\n\n{B}"),
        format!("# inicio\n{A}\n# meta\n{B}"),
        format!("{A} (goal)\n{B}"),
        format!("{A}, {B}"),
        format!("S = {A}\nG = {B}"),
        format!("Solved:\n{A}\n\n{B}"),
        format!("final board = {A};\nfinal solution = {B};"),
        "4 1 3    1 2 3\n7 0 6    4 5 6\n5 2 8    0 7 8".into(),
    ] {
        assert_eq!(question(&text, "2 boards"), [A, B]);
    }
    question(&format!("Input: {A}\nOutput: {B}\nInput: {A}\nOutput: {B}"), "4 boards");
    question(&format!("Case 1\n{A}\n{B}\nCase 2\n{A}\n{B}"), "4 boards");
    question(&format!("Objetivo: {SPIRAL}\nCaso 1: {A}\nCaso 2: {B}"), "3 boards");
    // The goal may be meant for the second board alone, or for both.
    assert_eq!(question(&format!("{A}\n{B}\nGoal\n{SPIRAL}"), "3 boards"), [A, B, SPIRAL]);
    assert_eq!(question(&format!("Goal: {SPIRAL}"), "no board to start from"), [SPIRAL]);
}

#[test]
fn what_looks_like_part_of_a_puzzle_is_never_dropped() {
    for (beside, words) in [
        ("Goal: snake", "Goal: snake"),
        ("goal = list(range(9))", "speaks of a goal"),
        ("Goal:", "speaks of a goal"),
        ("The goal has the blank in the middle.", "speaks of a goal"),
        ("The blank should end up in the top left corner.", "speaks of a goal"),
        ("# solved = 012345678", "speaks of a goal"),
        ("blank: 8", "another tile"),
        ("8 is the blank", "another tile"),
        ("12", "“12”"),
        ("\n9 10\n11 12", "“9 10 11 12”"),
    ] {
        assert_eq!(question(&format!("4 1 3\n7 0 6\n5 2 8\n{beside}"), words), [A]);
    }
    question("4x4\n4 1 3\n7 0 6\n5 2 8", "4x4");
    question("3\n1 2 3\n4 5 0", "“3”");
    question("4 1 3 7 0 6 5 2 8 4", "the first or the last");
}

#[test]
fn titles_and_sentences_are_ignored_with_their_numbers() {
    for title in [
        "15 Puzzle 4 x 4",
        "3 May 2024",
        "Week 3, 4",
        "Level 1-10",
        "blank = 0",
        "Homework 2 (due 12/05/24, 10:30)",
        "My goal is to solve this in 20 moves",
        "Expanded 276361933 nodes in 0.25 s",
        "Sizes 3, 4, 5 and 6 work",
    ] {
        for board in [A, "4 1 3\n7 0 6\n5 2 8", "4 1 3 7 0 6 5 2 8", "413\n706\n528"] {
            assert_eq!(outline(&format!("{title}\n{board}")), [A], "{title} above {board}");
            assert_eq!(outline(&format!("{board}\n{title}")), [A], "{title} below {board}");
        }
    }
}

#[test]
fn a_stated_shape_is_kept() {
    let list = "1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15";
    for text in [
        format!("2x8 puzzle (2 rows, 8 columns)\n{list}"),
        format!("board = np.array([{list}]).reshape(2, 8)"),
        format!(r#"{{"board": [{list}], "shape": [2, 8]}}"#),
        format!(r#"{{"board": [{list}], "w": 8, "h": 2}}"#),
    ] {
        assert_eq!(outline(&text), ["1 2 3 4 5 6 7 8/9 10 11 12 13 0 14 15"], "{text}");
    }
}

#[test]
fn a_question_is_settled_by_an_option() {
    let solve = |flags: &[&str], text: &str| {
        slidepath(&[&["solve", "--json"], flags].concat(), text).json()
    };
    let tiles = |text: &str| json!(text.parse::<Board>().unwrap().tiles());
    let text = format!("Objetivo\n{SPIRAL}\nPartida\n2 8 3/1 0 4/7 6 5");

    let [refusal] = &solve(&[], &text)[..] else { panic!("not one refusal") };
    assert_eq!(refusal["found"][0], json!({"width": 3, "height": 3, "board": tiles(SPIRAL)}));
    let [guess] = &solve(&["--guess"], &text)[..] else { panic!("not one answer") };
    assert!(guess["goal"] == tiles(SPIRAL) && guess["length"] == 4 && guess["warning"].is_string());
    assert_eq!(solve(&["--goal=next"], &text)[0]["board"], tiles(SPIRAL));
    assert_eq!(solve(&["--from=grids"], &text).len(), 2);

    for (blank, text) in
        [("G", "4137G6528"), ("-1", "3 0 2 6 -1 5 4 1 7"), ("8", "3 0 2 6 8 5 4 1 7")]
    {
        assert_eq!(solve(&["--blank", blank], text)[0]["board"], tiles(A), "{text}");
    }
}

#[test]
fn records_account_for_every_field() {
    let to_spiral = format!("{A} -> {SPIRAL}");
    for (text, expected) in [
        (format!(r#"{{"Start State": "{A}", "goal": "spiral", "cost": 3}}"#), &*to_spiral),
        (format!("id;board;goal\r\n7;{A};{SPIRAL}\r\n"), &to_spiral),
        (format!(r#"{{"board": "{A}", "goal": "snake"}}"#), "“snake” is not a goal"),
        (format!(r#"{{"board": "{A}", "goal": "spiral", "goal": "blank-first"}}"#), "given twice"),
        (format!(r#"{{"board": "{A}", "objetivo": "{SPIRAL}"}}"#), "“objetivo” may hold"),
        (format!(r#"{{"board": "{A}", "options": {{"goal": "spiral"}}}}"#), "“goal” may hold"),
        (format!(r#"{{"board": "{A}", "metric": "quarter"}}"#), "not a metric"),
        (format!(r#"{{"board": "{A}", "size": 4}}"#), "4x4"),
        (format!("board,meta\n{A},{SPIRAL}"), "“meta” may hold"),
        (format!("board,goal\n{A}"), "1 fields, but the header has 2"),
    ] {
        let outline = outline(&text);
        assert!(outline.len() == 1 && outline[0].contains(expected), "{text}: {outline:?}");
    }
    let lines = format!(
        "{{\"id\":1,\"board\":\"{B}\"}}\n{{\"board\":[1,2\n{{\"name\":\"x\",\"board\":\"1 1/2 0\"}}"
    );
    let answers = slidepath(&["solve", "--json"], lines).json();
    let summary: Vec<_> =
        answers.iter().map(|answer| json!([answer["status"], answer["id"]])).collect();
    assert_eq!(json!(summary), json!([["solved", 1], ["invalid", null], ["invalid", "x"]]));
}

#[test]
fn moves_after_a_board_are_its_game_and_prose_is_not() {
    let moves = |text: &str| {
        let mut options = ReadOptions::default();
        options.guess = true;
        let Request { start, goal, metric, .. } = Request::read(text, &options).unwrap();
        Replay::after(text, &start, &goal, metric).map(|replay| replay.moves.len())
    };
    for after in
        ["rdr", "R D R", "4 5 8", "Moves: right, down, right", "Slide 4 left, 5 up, 8 left"]
    {
        assert_eq!(moves(&format!("3\n1 2 3\n0 4 6\n7 5 8\n{after}\n")), Some(3), "{after}");
    }
    for after in ["", "22", "Can you help me?", "Time: 12"] {
        assert_eq!(moves(&format!("3\n1 2 3\n0 4 6\n7 5 8\n{after}\n")), None, "{after}");
    }
}

#[test]
fn a_vast_sparse_table_is_refused_without_being_filled() {
    let text = format!("1{}2{}", ",".repeat(30_000), "/1 2".repeat(5_000));
    assert!(matches!(&Request::read_all(&text, &ReadOptions::default())[..], [Err(_)]));
}

#[test]
fn a_row_with_nothing_but_a_frame_is_refused() {
    assert!(Request::read("3\n|4无解5\n0\n\n5\n8\n", &ReadOptions::default()).is_err());
}

#[test]
fn a_link_brings_its_goal() {
    let run = slidepath(
        &["solve", "--json"],
        "see https://example.org/#board=2,8,3/1,0,4/7,6,5&goal=spiral.",
    );
    assert_eq!(run.json()[0]["length"], 4);
}

#[test]
fn the_reason_offers_a_goal_only_if_it_is_near() {
    let reason = |board| slidepath(&["solve", "--json"], board).json()[0]["reason"].to_string();
    let near = reason("8 1 2/0 4 3/7 6 5");
    assert!(
        near.contains("5 moves from the spiral") && near.contains("7 and 8 exchanged"),
        "{near}"
    );
    assert!(!reason("1 2 3/4 5 6/8 7 0").contains("spiral"));
}

#[test]
fn a_second_board_is_refused_at_its_own_line() {
    let error = Request::read("1 2/3 0\n\n1 2/0 3", &ReadOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "line 3: there is more than one board");
}
