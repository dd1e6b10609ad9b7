use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::command::{slidepath, spawn};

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
    for command in [&["judge"][..], &["solve", "--json"]] {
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
