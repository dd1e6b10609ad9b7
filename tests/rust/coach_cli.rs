//! The `check` and `scramble` commands.

use serde_json::{Value, json};

use crate::support::command::slidepath;

const BOARD: &str = "1 2 3/0 4 6/7 5 8";

fn check(board: &str, moves: &str) -> (i32, Value) {
    let run = slidepath(&["check", "--json", "--board", board, "--moves", "-"], moves);
    (run.status, run.json().remove(0))
}

#[test]
fn check_prints_the_promised_json() {
    let run = slidepath(&["check", "--json", "--board", BOARD, "--moves", "ruddr"], "");
    let expected = r#"{"status":"solves","read_as":"blank","length":5,"optimal":3,"wasted":[2]}"#;
    assert_eq!((run.status, run.out.trim_end()), (0, expected));
}

#[test]
fn every_way_of_writing_moves_is_read() {
    let blank =
        ["rdr", "RDR", "r, d, r\r\n", "→↓→", ">v>", "右下右", "➡️⬇️➡️", "3\nRIGHT\nDOWN\nRIGHT"];
    let more_blank = [
        "path_to_goal: ['Right', 'Down', 'Right']",
        "right -> down -> right",
        "right => down => right",
        "R->D->R->",
        "right → down → right → ",
        "Step 1: right, Step 2: down, Step 3: right",
        "Step 1 right\nStep 2 down\nStep 3 right",
        "1.right 2.down 3.right",
        "3 rdr",
        "Solved in 3 moves: r\nd\nr\nTime: 0.01 s",
        r#"{"status":"ok","moves":"rdr","length":3}"#,
        "path_to_goal: ['Right','Down','Right']\ncost_of_path: 3\nnodes_expanded: 10",
        "Step 1: east\nStep 2: south\nStep 3: east\nSteps: 3",
        "3 moves\n1. Move blank right\n2) Move blank down\n3. Move blank right",
    ];
    let tile = ["L U L", "lul", "L1U1L1", "Slide 4 left\nSlide 5 up\nSlide 8 left", "4← 5↑ 8←"];
    let numbers = [
        "4 5 8",
        "3\n4 5 8",
        "4 5 8\nCost: 3",
        "Moves: 458",
        "Move 1: 4\nMove 2: 5\nMove 3: 8\nNodes: 1,234",
        "458",
        "[4, 5, 8]",
        "4 → 5 → 8",
        "4\n5\n8\n",
    ];
    for (read_as, texts) in
        [("blank", &blank[..]), ("blank", &more_blank), ("tile", &tile), ("numbers", &numbers)]
    {
        let expected = json!({"status": "solves", "read_as": read_as, "length": 3, "optimal": 3, "wasted": []});
        texts
            .iter()
            .for_each(|text| assert_eq!(check(BOARD, text), (0, expected.clone()), "{text}"));
    }
    for run in ["L2", "78", "→→\n2 moves", "→→\nSteps: 2", "Slide 7 and 8 left"] {
        assert_eq!(check("1 2 3/4 5 6/0 7 8", run).1["status"], "solves");
    }
}

#[test]
fn the_reading_that_stays_legal_longer_is_taken() {
    for (moves, status, read_as, illegal_at) in [
        ("u", "unfinished", "blank", None),
        ("l", "unfinished", "tile", None),
        ("lll", "illegal", "tile", Some(3)),
        ("uu", "illegal", "blank", Some(2)),
        ("4 8", "illegal", "numbers", Some(2)),
        ("4 left, 2 left", "illegal", "tile", Some(2)),
    ] {
        let (exit, report) = check(BOARD, moves);
        let found = (&report["status"], &report["read_as"], &report["illegal_at"]);
        assert_eq!((exit, found), (1, (&json!(status), &json!(read_as), &json!(illegal_at))));
    }
}

#[test]
fn both_readings_are_reported_if_neither_solves_and_one_can_be_asked_for() {
    let other = json!({"status": "illegal", "read_as": "blank", "illegal_at": 1});
    assert_eq!(check(BOARD, "ldr").1["other"], other);
    let plain = slidepath(&["check", "--board", BOARD, "--moves", "ldr"], "").out;
    assert!(!plain.contains("Legal") && plain.contains("move 1 of 3 is impossible"), "{plain}");
    for (read_as, status) in [("blank", "illegal"), ("tile", "solves"), ("numbers", "illegal")] {
        let arguments = ["check", "--json", "--board", BOARD, "--moves=lul", "--read-as", read_as];
        let report = slidepath(&arguments, "").json().remove(0);
        assert_eq!((&report["status"], report.get("other")), (&json!(status), None));
    }
}

#[test]
fn unsolvable_is_right_only_of_an_unsolvable_board() {
    let ending = |board| {
        let (exit, report) = check(board, "Unsolvable\n");
        (exit, report["status"].clone())
    };
    assert_eq!(ending("2 1/3 0"), (0, json!("unsolvable")));
    assert_eq!(ending(BOARD), (1, json!("unfinished")));
}

#[test]
fn check_names_what_is_wrong_with_its_input() {
    for (board, moves, fault) in [
        (BOARD, "r\njump", "“jump” at character 3"),
        (BOARD, " \n", "no move"),
        (BOARD, "r d 7", "“7” at character 5"),
        (BOARD, "R1000001", "1,000,000"),
        (BOARD, "R99999999999999999999999", "1,000,000"),
        ("1 2/2 0", "r", "2 appears twice"),
    ] {
        let (exit, report) = check(board, moves);
        assert!(exit == 2 && report["error"].as_str().unwrap().contains(fault), "{report}");
    }
    assert_eq!(check("1 2/3 0", "").1["status"], "solves");
    let (exit, unsolvable) = check("2 1/3 0", "u");
    assert!(exit == 1 && unsolvable["optimal"].is_null() && unsolvable["reason"].is_string());
}

#[test]
fn doubtful_moves_are_refused_unless_a_guess_is_asked_for() {
    let two_answers = "Ann: rdr\nBob: ruddr";
    let (exit, refusal) = check(BOARD, two_answers);
    assert!(exit == 2 && refusal["error"].as_str().unwrap().contains("line 2"), "{refusal}");
    let guess = |moves| {
        slidepath(&["check", "--json", "--guess", "--board", BOARD, "--moves=-"], moves)
            .json()
            .remove(0)
    };
    let report = guess(two_answers);
    assert!(report["length"] == 3 && report["warning"].is_string(), "{report}");
    assert_eq!(guess("rdr").get("warning"), None);
    assert_eq!(guess("hello world")["status"], "invalid");
}

#[test]
fn whatever_solve_prints_is_judged_right() {
    for board in
        ["1 2/3 0", "0 1/3 2", "2 3/1 0", "2 1/3 0", "1 2 3/4 5 6/7 0 8", "8 6 7/2 5 4/3 0 1"]
    {
        for setting in ["--metric=single", "--metric=multi", "--goal=blank-first"] {
            for form in [&[][..], &["--json"], &["--method=human"], &["--method=human", "--json"]] {
                let answer =
                    slidepath(&[&["solve", "--board", board, setting], form].concat(), "").out;
                let run = slidepath(&["check", "--board", board, setting, "--moves=-"], &answer);
                assert_eq!(run.status, 0, "{answer}{}{}", run.out, run.err);
            }
        }
    }
    let answer = slidepath(&["solve", "--board", BOARD], "").out;
    for read_as in ["blank", "tile", "numbers"] {
        let arguments = ["check", "--board", BOARD, "--moves=-", "--read-as", read_as];
        assert_eq!(slidepath(&arguments, &answer).status, 0, "{read_as}");
    }
}

#[test]
fn scrambles_follow_their_seed_and_distance() {
    let arguments = ["scramble", "--size=4x4", "--count=3", "--seed=7", "--distance=25"];
    let boards = slidepath(&arguments, "").out;
    assert_eq!(boards, slidepath(&arguments, "").out);
    let answers = slidepath(&["solve", "--json"], boards).json();
    assert_eq!(
        answers.iter().map(|answer| &answer["length"]).collect::<Vec<_>>(),
        [25; 3].map(|n| json!(n)).each_ref()
    );

    let any = || slidepath(&["scramble", "--count=20", "--goal=spiral"], "").out;
    assert_ne!(any(), any());
    assert_eq!(slidepath(&["solve", "--goal=spiral"], any()).status, 0);
}

#[test]
fn a_distance_that_no_board_has_is_refused_with_the_largest() {
    for (option, largest) in [
        ("--size=3x3", "is 31"),
        ("--goal=spiral", "is 30"),
        ("--size=4x4", "is 80"),
        ("--size=5x5", "most 100"),
    ] {
        let run = slidepath(&["scramble", option, "--distance=500"], "");
        assert!(run.status == 2 && run.err.contains(largest), "{}", run.err);
    }
}
