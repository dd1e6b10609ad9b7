//! The command line as a process: its output, exit statuses, pipes and Ctrl+C.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::command::{slidepath, spawn, with_closed_output};

#[test]
fn solve_prints_the_promised_json() {
    let run = slidepath(&["solve", "--json", "--board", "1 2 3/4 5 6/0 7 8"], "");
    let expected = r#"{"status":"solved","width":3,"height":3,"board":[1,2,3,4,5,6,0,7,8],"goal":[1,2,3,4,5,6,7,8,0],"length":2,"shortest":true,"lower_bound":2,"blank_moves":"rr","tile_moves":"L2","tiles":[7,8]}"#;
    assert_eq!((run.status, run.out.trim_end()), (0, expected));
}

#[test]
fn solve_labels_its_letters_for_people() {
    let run = slidepath(&["solve", "--goal", "spiral"], "2,8,3\n1,x,4\n7,6,5\n");
    for part in ["4 moves, shortest possible", "tiles go:    D R U L", "blank goes:  uldr"] {
        assert!(run.out.contains(part), "{}", run.out);
    }
}

#[test]
fn a_size_shapes_flat_boards_and_goals() {
    let run =
        slidepath(&["solve", "--json", "--size", "2x3", "--goal", "1 2 0 3 4 5"], "1 2 3 0 4 5");
    assert_eq!(run.json()[0]["blank_moves"], "l");
}

#[test]
fn one_bad_board_does_not_cost_the_others_their_answers() {
    let input = "1 2 3/4 5 6/8 7 0\n1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/5 8 0\n1 2/0 3\n";
    let run = slidepath(&["solve", "--json"], input);
    let statuses: Vec<_> = run.json().iter().map(|answer| answer["status"].clone()).collect();
    assert_eq!(statuses, ["unsolvable", "solved", "invalid", "solved"]);
    assert_eq!(run.json()[2]["error"], "line 3: 5 appears twice and 7 is missing");
    assert_eq!(run.status, 2);
}

#[test]
fn the_exit_status_says_what_went_wrong() {
    for (arguments, input, status, message) in [
        (&["solve"][..], "1 2 3/4 5 6/8 7 0", 1, "cannot be solved"),
        (&["solve"], " \n", 2, "no board"),
        (&["judge"], "", 2, "no board"),
        (&["solve", "no-such-file"], "", 2, "cannot read no-such-file"),
        (&["solve", "--goal", "snake"], "1 2/3 0", 2, "“snake” is not a goal"),
        (&["solve", "--goal", "1 2/3 0"], "1 2 3/4 5 0", 2, "the goal is 2x2"),
        (&["table", "--size", "33x2"], "", 2, "2 to 32"),
        (&["table", "--size", "4x4"], "", 2, "at most 10"),
    ] {
        let run = slidepath(arguments, input);
        assert_eq!(run.status, status, "{arguments:?}");
        assert!(format!("{}{}", run.out, run.err).contains(message), "{}{}", run.out, run.err);
    }
}

#[test]
fn table_counts_the_boards() {
    let table = &slidepath(&["table", "--json"], "").json()[0];
    assert_eq!((&table["states"], &table["counts"][31]), (&json!(181_440), &json!(2)));
    assert!(table["bytes"].as_u64().unwrap() <= 48 * 1024);
    let chart = slidepath(&["table", "--goal", "1 2/3 0"], "").out;
    assert!(chart.starts_with("12 boards") && chart.contains("    6       1  █"), "{chart}");
}

#[test]
fn answers_come_before_the_input_ends_and_a_closed_pipe_is_quiet() {
    for command in [&["judge"][..], &["solve", "--json", "--from=lines"]] {
        let mut child = spawn(command);
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut send = || input.write_all(b"1 2 3 4 5 6 x 7 8\n1 2 3 4 5 6 x 7 8\n");
        send().unwrap();
        assert!(BufReader::new(output).lines().next().unwrap().unwrap().contains("rr"));
        while send().is_ok() {}
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn json_is_answered_line_by_line_if_it_is_named() {
    let mut child = spawn(&["solve", "--json", "--from=json"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (request, expected) in [(r#"{"board":[1,2,0,3]}"#, "solved"), (r#"{"board":[1"#, "invalid")]
    {
        writeln!(input, "{request}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(expected));
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    // The report on these moves is larger than the output's buffer.
    let long_and_wrong = "ud".repeat(30_000);
    let cases: [(&[&str], &str, i32); 14] = [
        (&["check", "--board=1 2/0 3", "--moves=3"], "", 0),
        (&["check", "--board=1 2/0 3", "--moves=1"], "", 1),
        (&["check", "--board=1 2/0 3", "--moves=1", "--json"], "", 1),
        (&["check", "--board=1 2/0 3", "--moves=-"], &long_and_wrong, 1),
        (&["check", "--board=1 2/0 3", "--moves=-", "--json"], &long_and_wrong, 1),
        (&["check", "--board=1 2/2 0", "--moves=1", "--json"], "", 2),
        (&["solve"], "1 2/0 3\n", 0),
        (&["solve"], "2 1/3 0\n", 1),
        (&["solve", "--json"], "2 1/3 0\n1 2/0 3\n", 1),
        (&["solve", "--json"], "1 2/2 0\n1 2/0 3\n", 2),
        (&["judge"], "2 1 3 4 5 6 7 8 x\n", 0),
        (&["scramble", "--count=1000000000000"], "", 0),
        (&["table"], "", 0),
        (&["completions", "bash"], "", 0),
    ];
    for (arguments, input, status) in cases {
        let run = with_closed_output(arguments, input);
        assert_eq!((run.status, run.err.as_str()), (status, ""), "{arguments:?} {input:.30}");
    }
    let judged = with_closed_output(&["judge"], "1 1 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 x 8\n");
    assert_eq!((judged.status, judged.err.lines().count()), (2, 1), "{}", judged.err);
}

/// Starts `solve --json` and presses Ctrl+C once the first answer shows that it is running.
/// Standard input stays open throughout. Returns the exit status and the later answers.
#[cfg(unix)]
fn interrupt_after_first_answer(arguments: &[&str], input: &str) -> (i32, Vec<serde_json::Value>) {
    let mut child = spawn(&[&["solve", "--json"], arguments].concat());
    let mut open_input = child.stdin.take().unwrap();
    open_input.write_all(input.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    let press = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &press]).status().unwrap().success());
    let answers = lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    (child.wait().unwrap().code().expect("it caught the signal"), answers)
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_answers_of_the_boards_under_way_in_order() {
    // A random 7x7 is too hard to prove, so each board uses its whole time. When the first answer
    // comes, the second board is under way or done, and most others have not started.
    let boards = slidepath(&["scramble", "--size=7x7", "--count=40", "--seed=1"], "").out;
    let (status, answers) = interrupt_after_first_answer(&["--threads=2", "--from=lines"], &boards);
    assert_eq!(status, 130);
    assert!((1..39).contains(&answers.len()), "{} answers", answers.len());
    for (answer, text) in answers.iter().zip(boards.lines().skip(1)) {
        let mut board: slidepath::Board = text.parse().unwrap();
        assert_eq!((&answer["board"], &answer["shortest"]), (&json!(board.tiles()), &json!(false)));
        for letter in answer["blank_moves"].as_str().unwrap().chars() {
            let tile_goes = match letter {
                'u' => slidepath::Move::Down,
                'd' => slidepath::Move::Up,
                'l' => slidepath::Move::Right,
                _ => slidepath::Move::Left,
            };
            board.slide(tile_goes).unwrap();
        }
        assert_eq!(board, crate::support::goal(7, 7));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_that_has_no_end() {
    let board = slidepath(&["scramble", "--size=7x7", "--seed=1"], "").out;
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("endless.txt");
    std::fs::write(&path, format!("1 2/0 3\n{board}")).unwrap();
    let arguments = ["--threads=2", "--time-limit=1e9", path.to_str().unwrap()];
    let (status, answers) = interrupt_after_first_answer(&arguments, "");
    assert_eq!(status, 130);
    assert!(answers.iter().all(|answer| answer["status"] == "solved"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_wait_for_input() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("before-the-wait.txt");
    std::fs::write(&path, "1 2/0 3\n").unwrap();
    assert_eq!(interrupt_after_first_answer(&[path.to_str().unwrap(), "-"], ""), (130, vec![]));
}
