//! The commands' flags, JSON and exit statuses.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{fs, iter};

use serde_json::{Value, json};

const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
const TWO_AWAY: &str = "1 2 3/4 5 6/0 7 8";
const UNSOLVABLE: &str = "1 2 3/4 5 6/8 7 0";
const REPEATED: &str = "1 2 3/4 5 6/5 8 0";
const BLANK_LAST: [u16; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const SPIRAL: [u16; 9] = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/// Gives the exit status, standard output and standard error.
fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_slidepath"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Runs with `--json`, and requires that exit status and exactly `N` lines.
#[track_caller]
fn objects<const N: usize>(args: &[&str], input: &str, status: i32) -> [Value; N] {
    let (code, out, err) = run(&[args, &["--json"]].concat(), input);
    assert_eq!(code, status, "{args:?}: {out}{err}");
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    lines.try_into().unwrap()
}

/// Other fields are allowed, since later releases may add some.
#[track_caller]
fn assert_fields(object: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}

#[track_caller]
fn assert_worded(text: &Value) {
    assert!(text.as_str().is_some_and(|text| !text.is_empty()), "{text}");
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// Replays a solved answer without the library, and requires its three lists of moves to agree.
#[track_caller]
fn assert_reaches(answer: &Value, goal: &[u16]) {
    assert_eq!(answer["status"], "solved", "{answer}");
    let mut board: Vec<u16> = serde_json::from_value(answer["board"].clone()).unwrap();
    let width = number(&answer["width"]);
    assert_eq!(width * number(&answer["height"]), board.len());
    let (mut tiles, mut tile_letters) = (Vec::new(), String::new());
    for letter in answer["blank_moves"].as_str().unwrap().chars() {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let (next, tile_letter) = match letter {
            'u' => (blank - width, 'D'),
            'd' => (blank + width, 'U'),
            'l' if blank % width > 0 => (blank - 1, 'R'),
            'r' if blank % width < width - 1 => (blank + 1, 'L'),
            _ => panic!("the blank cannot go {letter} in {answer}"),
        };
        tiles.push(board[next]);
        tile_letters.push(tile_letter);
        board.swap(blank, next);
    }
    assert_eq!(board, goal);
    let runs = answer["tile_moves"].as_str().unwrap().split_whitespace();
    let expanded: String = runs.map(|run| run[..1].repeat(run[1..].parse().unwrap_or(1))).collect();
    assert_eq!(expanded, tile_letters);
    let (length, lower_bound) = (tiles.len(), number(&answer["lower_bound"]));
    assert!(lower_bound <= length);
    let shortest = lower_bound == length;
    assert_fields(answer, json!({"length": length, "tiles": tiles, "shortest": shortest}));
}

#[test]
fn solve_answers_a_batch_in_order_and_exits_with_the_worst_status() {
    let batch = [TWO_AWAY, UNSOLVABLE, REPEATED, HARDEST].join("\n");
    let [near, unsolvable, invalid, far] = objects(&["solve", "--threads", "2"], &batch, 2);
    assert_fields(
        &near,
        json!({"status": "solved", "width": 3, "height": 3, "board": [1, 2, 3, 4, 5, 6, 0, 7, 8],
            "length": 2, "shortest": true, "lower_bound": 2,
            "blank_moves": "rr", "tile_moves": "L2", "tiles": [7, 8]}),
    );
    assert_fields(
        &unsolvable,
        json!({"status": "unsolvable", "width": 3, "height": 3,
            "board": [1, 2, 3, 4, 5, 6, 8, 7, 0]}),
    );
    assert_worded(&unsolvable["reason"]);
    assert_eq!(invalid["status"], "invalid");
    assert_worded(&invalid["error"]);
    assert_reaches(&far, &BLANK_LAST);
    assert_fields(&far, json!({"length": 31, "shortest": true}));

    objects::<2>(&["solve"], &[UNSOLVABLE, TWO_AWAY].join("\n"), 1);
}

#[test]
fn solve_reads_files() {
    let paths = [("near", TWO_AWAY), ("far", HARDEST)].map(|(name, board)| {
        let path = format!("{}/compat-{name}.txt", env!("CARGO_TARGET_TMPDIR"));
        fs::write(&path, board.replace('/', "\n")).unwrap();
        path
    });
    let answers = objects(&["solve", &paths[0], &paths[1]], "", 0);
    assert_eq!(answers.map(|answer| number(&answer["length"])), [2, 31]);
}

#[test]
fn solve_takes_a_size_a_goal_and_a_time_limit() {
    let [tall] = objects(&["solve", "--size", "2x3", "--board", "1 2 3 0 5 4"], "", 0);
    assert_fields(&tall, json!({"width": 2, "height": 3, "length": 1}));
    assert_reaches(&tall, &[1, 2, 3, 4, 5, 0]);

    for (goal, tiles) in [
        ("blank-last", [1, 2, 3, 0]),
        ("blank-first", [0, 1, 2, 3]),
        ("spiral", [1, 2, 0, 3]),
        ("3 1/2 0", [3, 1, 2, 0]),
    ] {
        let start = if goal == "blank-first" { "1 3/2 0" } else { "0 1/3 2" };
        let [answer] = objects(&["solve", "--board", start, "--goal", goal], "", 0);
        assert_reaches(&answer, &tiles);
    }

    let start: Vec<_> = (0..49).map(|tile| tile.to_string()).collect();
    let [large] = objects(&["solve", "--time-limit", "0"], &start.join(" "), 0);
    assert_reaches(&large, &(1..49).chain(iter::once(0)).collect::<Vec<_>>());
    assert_eq!(large["shortest"], false);
}

#[test]
fn a_link_brings_its_start_and_its_goal() {
    for link in [
        "#board=2,8,3/1,0,4/7,6,5&goal=spiral&moves=DRUL&at=1",
        "https://example.org/a/#board=2,8,3/1,0,4/7,6,5&goal=1,2,3/8,0,4/7,6,5&v=1&other=x",
        "#board=2%2C8%2C3%2F1%2C0%2C4%2F7%2C6%2C5&goal=spiral",
    ] {
        let [answer] = objects(&["solve"], link, 0);
        assert_fields(&answer, json!({"board": [2, 8, 3, 1, 0, 4, 7, 6, 5], "length": 4}));
        assert_reaches(&answer, &SPIRAL);
        let [report] = objects(&["check", "--board", link, "--moves", "DRUL"], "", 0);
        assert_fields(&report, json!({"status": "solves", "optimal": 4}));
    }
    let link = "#board=1,2,3/4,5,6/0,7,8&goal=spiral";
    let [overruled] = objects(&["solve", "--board", link, "--goal", "blank-last"], "", 0);
    assert_reaches(&overruled, &BLANK_LAST);
    let [broken] = objects(&["solve", "--board", "#board=1,2/3,0&moves=D2"], "", 2);
    assert_eq!(broken["status"], "invalid");
}

#[test]
fn check_judges_moves() {
    for (moves, status, fields) in [
        ("rr", 0, json!({"status": "solves", "read_as": "blank", "length": 2, "wasted": []})),
        ("L2", 0, json!({"status": "solves", "read_as": "tile", "length": 2, "wasted": []})),
        ("7 8", 0, json!({"status": "solves", "read_as": "numbers", "length": 2, "wasted": []})),
        ("rudr", 0, json!({"status": "solves", "read_as": "blank", "length": 4, "wasted": [2]})),
        ("7 5", 1, json!({"status": "unfinished", "length": 2, "wasted": [2]})),
        ("7 3 8", 1, json!({"status": "illegal", "length": 3, "illegal_at": 2})),
    ] {
        let [report] = objects(&["check", "--board", TWO_AWAY, "--moves", moves], "", status);
        assert_fields(&report, fields);
        assert_eq!(report["optimal"], 2);
        assert_eq!(report.get("incomplete"), None);
    }

    let flags = ["check", "--size", "3x2", "--goal", "blank-first", "--board", "1 2 0 3 4 5"];
    let [piped] = objects(&[&flags[..], &["--moves", "-"]].concat(), "left\nleft\n", 0);
    assert_fields(&piped, json!({"status": "solves", "read_as": "blank", "length": 2}));

    let [hopeless] = objects(&["check", "--board", UNSOLVABLE, "--moves", "7 5"], "", 1);
    assert_fields(&hopeless, json!({"status": "unfinished", "optimal": null}));
    assert_worded(&hopeless["reason"]);

    let [invalid] = objects(&["check", "--board", REPEATED, "--moves", "l"], "", 2);
    assert_eq!(invalid["status"], "invalid");
    assert_worded(&invalid["error"]);
}

#[test]
fn check_says_when_time_ran_out() {
    let board = (0..49).map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ");
    let [report] = objects(&["check", "--board", &board, "--moves", "rd", "--time-limit=0"], "", 1);
    assert_fields(&report, json!({"status": "unfinished", "optimal": null, "incomplete": true}));
}

#[test]
fn scramble_prints_solvable_boards_and_repeats_them_for_a_seed() {
    let args = ["scramble", "--count", "3", "--seed", "7"];
    let (status, text, _) = run(&args, "");
    let answers: [Value; 3] = objects(&["solve"], &text, 0);
    let mut expected = String::new();
    for (object, answer) in objects::<3>(&args, "", 0).iter().zip(&answers) {
        assert_fields(object, json!({"width": 3, "height": 3, "board": answer["board"]}));
        let rows = object["board"].as_array().unwrap().chunks(3);
        let rows: Vec<_> = rows.map(|row| format!("{} {} {}", row[0], row[1], row[2])).collect();
        expected += &(rows.join("/") + "\n");
    }
    assert_eq!((status, text), (0, expected));
}

#[test]
fn scramble_deals_at_a_distance() {
    let flags = ["--size", "4x2", "--goal", "blank-first", "--time-limit", "60"];
    let [dealt] = objects(&[&["scramble", "--distance", "12"], &flags[..]].concat(), "", 0);
    assert_fields(&dealt, json!({"width": 4, "height": 2, "distance": 12}));
    let [answer] = objects(&[&["solve"], &flags[..]].concat(), &dealt["board"].to_string(), 0);
    assert_fields(&answer, json!({"length": 12, "shortest": true}));
}

#[test]
fn table_counts_the_boards_at_each_distance() {
    // OEIS A089473.
    let counts = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    let [table] = objects(&["table"], "", 0);
    assert_fields(&table, json!({"states": 181_440, "counts": counts}));
    assert!(number(&table["bytes"]) > 0);

    let [table] = objects(&["table", "--size", "2x2", "--goal", "spiral"], "", 0);
    assert_fields(&table, json!({"states": 12, "counts": [1, 2, 2, 2, 2, 2, 1]}));
}

#[test]
fn judge_prints_exactly_the_classic_paths() {
    let input = "2 3 4 1 5 x 7 6 8\n1 2 3 4 5 6 8 7 x\n1 2 3 4 5 6 7 8 x\n8 6 7\n2 5 4\n3 x 1\n";
    let paths = "ullddrurdllurdruldr\nunsolvable\n\nruullddruldrruuldrullddrrulldrr\n";
    assert_eq!(run(&["judge"], input), (0, paths.into(), String::new()));

    let (status, out, _) = run(&["judge"], "1 1 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 x 8\n");
    assert_eq!((status, out.as_str()), (2, "r\n"));
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let (status, script, _) = run(&["completions", shell], "");
        assert!(status == 0 && script.contains("scramble"), "{shell}");
    }
}

#[test]
fn output_for_people_has_the_same_exit_statuses() {
    for (args, expected) in [
        (&["--help"][..], 0),
        (&["--version"], 0),
        (&["table", "--size", "2x2"], 0),
        (&["solve", "--board", TWO_AWAY], 0),
        (&["check", "--board", TWO_AWAY, "--moves", "rr"], 0),
        (&["solve", "--board", UNSOLVABLE], 1),
        (&["check", "--board", TWO_AWAY, "--moves", "r"], 1),
        (&["solve", "--board", REPEATED], 2),
        (&["solve", "--board", TWO_AWAY, "--goal", "no-such-goal"], 2),
        (&["solve", "--board", TWO_AWAY, "--time-limit", "-1"], 2),
        (&["solve", "no-such-file.txt"], 2),
        (&["solve"], 2),
        (&["judge"], 2),
        (&["table", "--size", "4x4"], 2),
        (&["scramble", "--size", "33x2"], 2),
        (&["scramble", "--distance", "32"], 2),
        (&["no-such-command"], 2),
    ] {
        let (status, out, err) = run(args, "");
        assert_eq!(status, expected, "{args:?}");
        assert!(!(out + &err).is_empty(), "{args:?}");
    }
}
