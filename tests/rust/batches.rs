//! The commands as teachers and researchers use them: ranges, distinct boards, CSV, and marking.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::support::command::{Run, slidepath};

fn run(line: &str, input: &str) -> Run {
    slidepath(&line.split(' ').collect::<Vec<_>>(), input)
}

/// Deals boards, and counts them by the length that `solve` proves.
fn lengths_of_distinct(puzzle: &str, deal: &str) -> Vec<(u64, usize)> {
    let boards = run(&format!("scramble --distinct --seed 1 {puzzle} {deal}"), "").out;
    assert_eq!(boards.lines().collect::<HashSet<_>>().len(), boards.lines().count());
    let mut counts = BTreeMap::new();
    for answer in run(&format!("solve -j {puzzle}"), &boards).json() {
        *counts.entry(answer["length"].as_u64().unwrap()).or_default() += 1;
    }
    counts.into_iter().collect()
}

#[test]
fn distinct_boards_are_spread_evenly_over_a_range() {
    assert_eq!(lengths_of_distinct("-s 3", "-n 9 -d 10-12"), [(10, 3), (11, 3), (12, 3)]);
    assert_eq!(lengths_of_distinct("-s 3", "-n 3 -d 10-20"), [(10, 1), (15, 1), (20, 1)]);
    // Only 2 boards are at distance 1, and 4 at distance 2, so distance 3 supplies the other 9.
    assert_eq!(lengths_of_distinct("-s 4", "-n 15 -d 1-3"), [(1, 2), (2, 4), (3, 9)]);
    assert_eq!(lengths_of_distinct("-s 4", "-n 4 -d 29-30"), [(29, 2), (30, 2)]);
    assert_eq!(lengths_of_distinct("-s 6 -m multi", "-n 10 -d 1"), [(1, 10)]);
    assert_eq!(lengths_of_distinct("-s 2", "-n 11").iter().map(|each| each.1).sum::<usize>(), 11);
}

#[test]
fn an_impossible_deal_is_refused_before_any_board_is_printed() {
    for (options, cause) in [
        ("-n 3 -d 31 --distinct", "only 2 such"),
        ("-n 12 -s 2 --distinct", "only 11 such"),
        ("-n 11 -s 4 -d 3 --distinct", "only 10 such"),
        ("-d 20-10", "smaller number"),
        ("-d 10-40", "largest distance is 31"),
        ("-d ten", "not a distance"),
    ] {
        let refusal = run(&format!("scramble {options}"), "");
        assert_eq!((refusal.status, refusal.out.as_str()), (2, ""), "{options}");
        assert!(refusal.err.contains(cause), "{}", refusal.err);
    }
}

#[test]
fn an_argument_is_a_board_only_if_it_cannot_be_a_file() {
    let length = |arguments: &[&str]| {
        slidepath(&[&["solve", "--json"], arguments].concat(), "").json()[0]["length"].clone()
    };
    assert_eq!(length(&["1 2 3/0 4 6/7 5 8"]), 3);
    assert_eq!(length(&["1", "2", "3/0", "4", "6/7", "5", "8"]), 3);
    assert_eq!(length(&["https://example.org/#board=1,2,3/0,4,6/7,5,8"]), 3);
    assert_eq!(length(&["AB/_C", "--goal", "AB/C_"]), 1);
    assert!(slidepath(&["solve", "1 2 3/0 4 6/7 5 5"], "").err.contains("5 appears twice"));
    for name in ["123046758.txt", "boards/123046758", "my boards 123046758.csv"] {
        assert!(slidepath(&["solve", name], "").err.contains("cannot read"), "{name}");
    }
}

#[test]
fn a_class_is_marked_row_by_row() {
    let answers = "name,board,moves\n=1+1,1 2/0 3,3\nB,1 2/0 3,1\nC,1 2/0 3,\nD,1 2/2 0,3\n";
    let marked = run("check --csv", answers);
    let starts: Vec<String> = marked
        .out
        .lines()
        .map(|row| row.split(',').take(2).collect::<Vec<_>>().join(","))
        .collect();
    assert_eq!(starts, ["id,status", "'=1+1,solves", "B,unfinished", "C,invalid", "D,invalid"]);
    assert_eq!(marked.status, 2);

    let lines =
        "{\"id\":7,\"board\":[[1,2],[0,3]],\"moves\":[3]}\n{\"board\":\"1 2/0 3\",\"moves\":\"l\"}";
    let [first, second] = <[Value; 2]>::try_from(run("check --json", lines).json()).unwrap();
    assert_eq!(
        [&first["id"], &first["optimal"], &second["read_as"]],
        [&json!(7), &json!(1), &json!("tile")]
    );
}

#[test]
fn a_damaged_row_keeps_its_name() {
    let rows = "A,1 2/0 3,3\nB,1 2/0 3\nC,1 2/0 3,3,1\nD,1 2/0 3,\"3\nE,1 2/0 3,3\n";
    let marked = run("check --json", &format!("Student name,board,moves\n{rows}")).json();
    assert!(marked.iter().map(|row| row["id"].as_str().unwrap()).eq(["A", "B", "C", "D"]));
    assert!(marked[3]["error"].as_str().unwrap().contains("never closed"));
}

#[test]
fn best_moves_and_counts_are_null_unless_they_are_proven() {
    let fields = |line: &str, board: &str| {
        let answer = run(line, board).json().remove(0);
        json!(
            ["best_moves", "best_taps", "count", "solutions"]
                .map(|name| answer.get(name).cloned().unwrap_or(json!("absent")))
        )
    };
    let all = "solve --json --best-moves --all";
    assert_eq!(fields(all, "0 3/2 1"), json!(["dr", "absent", 2, ["druldr", "rdlurd"]]));
    assert_eq!(fields(all, "1 2/3 0"), json!(["", "absent", 1, [""]]));
    assert_eq!(fields(&format!("{all} -m multi"), "1 2 3/0 4 5"), json!(["r", [5], 1, ["rr"]]));
    let large = run("scramble -s 7 --seed 1", "").out;
    assert_eq!(fields(&format!("{all} -t 0"), &large), json!([null, "absent", null, null]));
}

#[test]
fn every_form_of_output_reads_back() {
    let puzzles = "id,board,goal\n=a,2 8 3/1 0 4/7 6 5,spiral\nb,= = 0/2 1 3/4 5 6/8 7 9,\n";
    let fields = |text: &str| {
        let pick = |answer: &Value| json!([answer["board"], answer["goal"], answer["length"]]);
        run("solve --json", text).json().iter().map(pick).collect::<Vec<_>>()
    };
    for options in ["--csv --all --best-moves", "--json --all --best-moves"] {
        let output = run(&format!("solve {options}"), puzzles).out;
        assert_eq!(fields(&output), fields(puzzles), "{output}");
        assert_eq!(run("solve --json", &output).json()[0]["id"], "=a");
    }
    for board in ["8 6 7/2 5 4/3 0 1", "0 = =/1 3 2/4 5 6/7 9 8"] {
        let output = run("solve --steps --all --best-moves", board).out;
        assert_eq!(fields(&output), fields(board), "{output}");
        let check = slidepath(&["check", "--board", board, "--moves=-"], &output);
        assert!(check.out.contains("shortest possible"), "{output}{}", check.err);
    }
    for options in ["--csv", "--csv --all", "--json --all", "--json --best-moves"] {
        let output = run(&format!("solve {options}"), "8 6 7/2 5 4/3 0 1").out;
        let check = slidepath(&["check", "--board=8 6 7/2 5 4/3 0 1", "--moves=-"], &output);
        assert_eq!((check.status, run("check", &output).status), (0, 0), "{options}");
    }
    let in_taps = run("scramble --csv -d 6 -m multi --seed 1", "").out;
    assert_eq!(fields(&in_taps)[0][2], 6);
    let dealt = run("scramble --csv -n 3 -d 9 -g spiral", "").out;
    assert!(fields(&dealt).iter().map(|each| &each[2]).eq([&json!(9); 3]));
}

/// Runs `solve` with its output on a terminal of 40 columns, and returns what that shows.
#[cfg(target_os = "linux")]
fn on_a_terminal(arguments: &[&str], no_color: &str) -> String {
    use std::io::Read;
    use std::process::Command;

    let size = nix::pty::Winsize { ws_row: 24, ws_col: 40, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = nix::pty::openpty(&size, None).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_slidepath"));
    command.arg("solve").args(arguments).env_clear().env("TERM", "xterm");
    if !no_color.is_empty() {
        command.env("NO_COLOR", no_color);
    }
    let mut child = command.stdout(terminal.slave).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // Reading ends with an error once the command has closed its side.
    let _ = std::fs::File::from(terminal.master).read_to_end(&mut shown);
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_grids_and_wrapped_lists_that_read_back() {
    let boards = ["8 6 7/2 5 4/3 0 1", "5 1 3 4/2 0 7 8/9 6 10 11", "0 = =/1 3 2/4 5 6/7 9 8"];
    let coloured = on_a_terminal(&boards[..1], "");
    assert!(coloured.contains('\u{1b}'));
    assert_eq!(run("solve", &coloured).out, run("solve", boards[0]).out);
    assert_eq!(slidepath(&["check", "--board", boards[0], "--moves=-"], &coloured).status, 0);
    for board in boards {
        let shown = on_a_terminal(&[board], "1");
        assert!(!shown.contains(['\u{1b}']) && shown.lines().next().unwrap().len() < 12, "{shown}");
        assert!(shown.lines().all(|line| line.chars().count() <= 40 || line.contains("#board=")));
        let check = slidepath(&["check", "--board", board, "--moves=-"], &shown);
        assert!(check.out.contains("shortest possible"), "{shown}{}", check.err);
        assert_eq!(run("solve", &shown).out, run("solve", board).out);
    }
    assert_eq!(
        run("solve", &on_a_terminal(&boards[..2], "1")).out,
        run("solve", &boards[..2].join("\n")).out
    );
}
