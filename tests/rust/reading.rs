//! Boards as people write them.

use serde_json::Value;
use slidepath::Board;
use slidepath::coach::Replay;
use slidepath::notation::{BoardReader, Reading};

use crate::support::command::slidepath;

/// Feeds the text in pieces, as a pipe would.
fn read_all(text: &str, piece: usize) -> Vec<Result<Board, String>> {
    let (mut reader, characters) = (BoardReader::new(None), text.chars().collect::<Vec<_>>());
    let pieces = characters.chunks(piece).map(String::from_iter);
    let mut readings: Vec<_> = pieces.flat_map(|piece| reader.push(&piece)).collect();
    readings.extend(reader.finish());
    readings.into_iter().map(|each| each.map(|r| r.board).map_err(|e| e.to_string())).collect()
}

fn outline(text: &str) -> Vec<String> {
    let either =
        |board: Result<Board, String>| board.map_or_else(|error| error, |board| board.to_string());
    read_all(text, 7).into_iter().map(either).collect()
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        "utf-8-sig" => marked.into(),
        "utf-16" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16-be" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "utf-32" => marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        _ => text.into(),
    }
}

/// Whether the command gives what a line of `spellings.jsonl` asks for. `may_refuse` allows a refusal
/// too, `doubtful` needs a warning or a refusal, and a case with no `board` or `status` needs a refusal.
fn is_read(case: &Value) -> Result<(), String> {
    let texts =
        |key| case[key].as_array().into_iter().flatten().map(|v: &Value| v.as_str().unwrap());
    let mut arguments = match case["board_text"].as_str() {
        Some(board) => vec!["check", "--json", "--moves=-", "--board", board],
        None => vec!["solve", "--json", "--time-limit=0"],
    };
    arguments.extend(texts("flags"));
    let input = encode(case["text"].as_str().unwrap(), case["encoding"].as_str().unwrap_or(""));
    let run = slidepath(&arguments, input);
    let answers = run.json();
    let is_refused = run.status == 2 && answers.iter().all(|answer| answer["status"] == "invalid");
    let keys = ["board", "width", "goal", "status", "length"]
        .into_iter()
        .filter(|key| !case[key].is_null());
    let is_right = match &answers[..] {
        _ if is_refused && case["may_refuse"] == true => true,
        [answer] if case["doubtful"] == true => is_refused || answer["warning"].is_string(),
        [answer] if keys.clone().count() > 0 => keys.clone().all(|key| answer[key] == case[key]),
        _ => is_refused && keys.count() == 0 && texts("names").all(|name| run.out.contains(name)),
    };
    if is_right { Ok(()) } else { Err(format!("{}: {:.200}{}", case["form"], run.out, run.err)) }
}

#[test]
fn every_spelling_is_read_or_refused_by_name() {
    let cases = include_str!("spellings.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let failures: Vec<_> = cases.filter_map(|case| is_read(&case).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_command_reads_every_encoding() {
    for encoding in ["utf-8-sig", "utf-16", "utf-16-be"] {
        let line = encode("1 2 3 4 5 6 x 7 8\r\n", encoding);
        assert_eq!(slidepath(&["judge"], &line).out, "rr\n");
        assert!(slidepath(&["solve"], &line).out.contains("rr"));
        let check = ["check", "--board=1 2 3/4 5 6/0 7 8", "--moves=-"];
        assert_eq!(slidepath(&check, encode("右 右\r\n", encoding)).status, 0);
    }
    let grid = "1 2 3\r\n4 5 6\r\n0 7 8\r\n";
    let unmarked = grid.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encode(grid, "utf-32"), unmarked, b"Caf\xe9\n1\xa02\xa03/4 5 6/0 7 8".to_vec()] {
        assert_eq!(slidepath(&["solve", "--json"], bytes).json()[0]["blank_moves"], "rr");
    }
}

#[test]
fn what_the_commands_print_reads_back() {
    let fields = |answers: Vec<Value>| -> Vec<_> {
        answers.iter().map(|each| ["width", "board", "goal"].map(|key| each[key].clone())).collect()
    };
    for (size, goal) in
        [("3x3", "blank-last"), ("2x8", "spiral"), ("2x2", "blank-first"), ("5x4", "blank-last")]
    {
        let options = ["--size", size, "--goal", goal];
        let scramble = |mode: &[&str]| {
            slidepath(&[&["scramble", "--seed=3", "--count=9"], &options[..], mode].concat(), "")
                .out
        };
        let solve = |arguments: &[&str], input: &str| {
            slidepath(&[&["solve", "--time-limit=0"], arguments].concat(), input)
        };
        let read_back = |text: &str| fields(solve(&["--json"], text).json());
        let boards = scramble(&[]);
        let expected = fields(solve(&["--json", "--goal", goal], &boards).json());
        assert_eq!(read_back(&scramble(&["--json"])), expected);
        // With another goal than their own, some cannot be solved.
        for goal in [goal, "spiral"] {
            let json = solve(&["--json", "--goal", goal], &boards);
            assert_eq!(read_back(&json.out), fields(json.json()));
            assert_eq!(read_back(&solve(&["--goal", goal], &boards).out), fields(json.json()));
        }
        for mode in [&["--goal", goal][..], &["--goal", goal, "--json"]] {
            let answer = solve(mode, boards.lines().next().unwrap()).out;
            let reading = Reading::only(&answer, None).unwrap();
            let goal = reading.goal(None).unwrap();
            let replay = Replay::after(&answer, &reading.board, &goal, reading.metric());
            assert!(replay.unwrap().is_right(), "{answer}");
        }
    }
}

#[test]
fn a_goal_serves_its_own_board_or_all_that_follow_it() {
    let goals = |text: &str| -> Vec<_> {
        let goal = |reading: Reading| reading.goal(None).unwrap().to_string();
        Reading::all(text, None).into_iter().map(|reading| goal(reading.unwrap())).collect()
    };
    assert_eq!(goals("goal: 0 1/2 3\n1 0/2 3\n2 1/0 3"), ["0 1/2 3", "0 1/2 3"]);
    assert_eq!(goals("1 0/2 3\ngoal: 0 1/2 3\n2 1/0 3"), ["0 1/2 3", "1 2/3 0"]);
    assert_eq!(goals("1 0    0 1\n2 3    2 3"), ["1 2/3 0", "1 2/3 0"]);
    assert!("# Mine\nstart: 1 0/2 3\ngoal: 0 1/2 3".parse::<Board>().is_err());
    let odd = slidepath(&["solve", "--goal", "next"], "1 0/2 3\n0 1/2 3\n2 1/0 3");
    assert!(odd.status == 2 && odd.err.contains("line 3: no goal"), "{}", odd.err);
}

#[test]
fn moves_after_a_board_are_its_game_and_prose_is_not() {
    let moves = |text: &str| {
        let reading = Reading::all(text, None).remove(0).unwrap();
        let rest: String = text.split_inclusive('\n').skip(reading.lines[1]).collect();
        let goal = reading.goal(None).unwrap();
        Replay::after(&rest, &reading.board, &goal, reading.metric())
            .map(|replay| replay.moves.len())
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
fn batches_need_no_count_and_may_have_one() {
    let both = ["4 1 3/7 0 6/5 2 8", "1 2 3/4 5 6/7 8 0"];
    for text in [
        "4 1 3\n7 0 6\n5 2 8\n1 2 3\n4 5 6\n7 8 0",
        "2\n4 1 3\n7 0 6\n5 2 8\n\n1 2 3\n4 5 6\n7 8 0\n",
        "3\n 4  1  3\n 7  0  6\n 5  2  8\n3\n 1  2  3\n 4  5  6\n 7  8  0\n",
        "2\n3\n4 1 3\n7 0 6\n5 2 8\n3\n1 2 3\n4 5 6\n7 8 0\n0\n",
        "# This puzzle is solvable\n3\n4 1 3\n7 0 6\n5 2 8\n# So is this\n3\n1 2 3\n4 5 6\n7 8 9",
        "Case 1:\n4 1 3\n7 0 6\n5 2 8\nCase #2\n1 2 3\n4 5 6\n7 8\n",
        "100\n413706528\n12345678x\n",
        "413\n706\n528\n123\n456\n780",
        "8 4 1 3 7 0 6 5 2 8\n9 1 2 3 4 5 6 7 8 0",
        "0,4,1,3\n1,7,0,6\n2,5,2,8\n0,1,2,3\n1,4,5,6\n2,7,8,0",
        ",0,1,2\n0,4,1,3\n1,7,0,6\n2,5,2,8\n,0,1,2\n0,1,2,3\n1,4,5,6\n2,7,8,0",
        "#9 4 1 3 7 0 6 5 2 8\n#10 1 2 3 4 5 6 7 8 0",
        "[\n [4,1,3,7,0,6,5,2,8],\n [1,2,3,4,5,6,7,8,0]\n]",
    ] {
        assert_eq!(outline(text), both, "{text:?}");
    }
}

#[test]
fn boards_whose_rows_seem_numbered_stay_apart() {
    assert_eq!(outline("0 1\n2 3\n0 2\n1 3\n2 0\n3 1"), ["0 1/2 3", "0 2/1 3", "2 0/3 1"]);
    for both in ["0 3 8/1 5 6/2 4 7\n3 1 2/5 4 6/0 8 7", "0 4 3/1 5 2\n2 0 1/5 4 3"] {
        assert_eq!(outline(&both.replace('/', "\n")).join("\n"), both);
    }
}

#[test]
fn a_long_batch_keeps_its_order_its_faults_and_its_goals() {
    let (good, other) = ("4 1 3/7 0 6/5 2 8", "1 2 3/4 5 6/0 7 8");
    let batch = format!("{good}\n").repeat(40);
    let text = format!("{batch}4 1 3/7 0 6/5 5 8\n{batch}{other}\ngoal:\n{good}\n1 2\n0 3");
    let mut expected = vec![good; 81];
    expected[40] = "line 41: 5 appears twice and 2 is missing";
    expected.extend([other, "1 2/0 3"]);
    assert_eq!(outline(&text), expected);
}

#[test]
fn a_typo_spoils_only_its_own_board() {
    let good = "4 1 3/7 0 6/5 2 8";
    let grids = "4 1 3\n7 0 6\n5 2 8\n1 2 3\n4 5 6\n7 7 0\n4 1 3\n7 0 6\n5 2 8";
    assert_eq!(outline(grids), [good, "line 6: 7 appears twice and 8 is missing", good]);
    let lines = "4 1 3 7 0 6 5 2 8\n4 1 3 7 0 5 2 8\n4 1 3 7 0 6 5 2 8";
    assert_eq!(
        outline(lines),
        [good, "line 2: a 3x3 board has 9 cells, but there are 8: 6 is missing", good]
    );
    let long = format!("{}\n{good}", "1 ".repeat(40_000));
    assert_eq!(outline(&long), ["line 1: the text of a board is past the limit of 64 KiB", good]);
}

#[test]
fn a_vast_sparse_table_is_refused_without_being_filled() {
    let text = format!("1{}2{}", ",".repeat(30_000), "/1 2".repeat(5_000));
    assert!(matches!(&read_all(&text, 4096)[..], [Err(_)]));
}

#[test]
fn a_row_with_nothing_but_a_frame_is_refused() {
    assert!(read_all("3\n|4无解5\n0\n\n5\n8\n", 7).iter().any(Result::is_err));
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
