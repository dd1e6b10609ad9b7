//! Parsing boards as people write them, through the command and through the library.

use serde_json::{Value, json};
use slidepath::Board;
use slidepath::coach::Replay;
use slidepath::notation::{ReadOptions, Request};

use crate::support::command::slidepath;
use crate::support::reading::read_in_pieces;

/// Parses a text, and describes each result as `start`, `start -> goal` or the error's message.
fn outline(text: &str) -> Vec<String> {
    let results = read_in_pieces(text, &ReadOptions::default(), 7);
    let describe = |request: Request| match request.goal_is_given {
        true => format!("{} -> {}", request.start, request.goal),
        false => request.start.to_string(),
    };
    results
        .into_iter()
        .map(|result| result.map_or_else(|error| error.to_string(), describe))
        .collect()
}

/// Asserts that the text is refused with one doubt whose message contains `words`. Returns the
/// boards that the error lists.
#[track_caller]
fn question(text: &str, words: &str) -> Vec<String> {
    let results = Request::read_all(text, &ReadOptions::default());
    let [Err(error)] = &results[..] else { panic!("{text:?} gives {results:?}") };
    assert!(error.doubt().is_some() && error.to_string().contains(words), "{text:?}: {error}");
    error.found().iter().map(Board::to_string).collect()
}

const A: &str = "4 1 3/7 0 6/5 2 8";
const B: &str = "1 2 3/4 5 6/0 7 8";
const SPIRAL: &str = "1 2 3/8 0 4/7 6 5";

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

/// Checks that the command gives what a line of `spellings.jsonl` asks for.
///
/// The line has the fields of the one right answer, or a list of them in `answers`. With
/// `may_refuse`, a refusal is right too. A line with no such fields must be refused, with the words
/// in `names`. If it is `guessable`, `--guess` must then answer it with a warning.
fn is_read(case: &Value) -> Result<(), String> {
    const FIELDS: [&str; 6] = ["board", "width", "height", "goal", "status", "length"];
    let texts =
        |key| case[key].as_array().into_iter().flatten().map(|v: &Value| v.as_str().unwrap());
    let mut arguments = match case["board_text"].as_str() {
        Some(board) => vec!["check", "--json", "--moves=-", "--board", board],
        None => vec!["solve", "--json", "--time-limit=0"],
    };
    arguments.extend(texts("flags"));
    let input = encode(case["text"].as_str().unwrap(), case["encoding"].as_str().unwrap_or(""));
    let run = slidepath(&arguments, &input);
    let answers = run.json();

    let is_refused =
        run.status == 2 && matches!(&answers[..], [only] if only["status"] == "invalid");
    let expected = match case["answers"].as_array() {
        Some(expected) => expected.clone(),
        None if FIELDS.iter().any(|field| !case[field].is_null()) => vec![case.clone()],
        None => Vec::new(),
    };
    let matches = |(answer, expected): (&Value, &Value)| {
        FIELDS.iter().all(|field| expected[field].is_null() || answer[field] == expected[field])
            && case["has"].as_str().is_none_or(|field| !answer[field].is_null())
            && answer["warning"].is_null()
    };
    let is_guessed = || {
        let guess = slidepath(&[&arguments[..], &["--guess"]].concat(), &input).json();
        guess[0]["board"] == answers[0]["found"][0]["board"] && guess[0]["warning"].is_string()
    };
    let is_right = if expected.is_empty() {
        is_refused
            && texts("names").all(|name| run.out.contains(name))
            && (case["guessable"].is_null() || is_guessed())
    } else {
        (is_refused && case["may_refuse"] == true)
            || (answers.len() == expected.len() && answers.iter().zip(&expected).all(matches))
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
    let latin_1 = b"Caf\xe9\n1 2 3/4 5 6/0 7 8";
    assert_eq!(slidepath(&["solve", "--json"], latin_1).json()[0]["blank_moves"], "rr");
}

#[test]
fn a_binary_file_gets_one_refusal_that_says_what_it_is_not() {
    let noise = (0..200_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let heic = [&b"\0\0\0\x18ftypheic\n"[..], B.as_bytes()].concat();
    let pdf = format!("%PDF-1.4\n1 0 obj\n[1 2 3 0]\n{B}").into();
    for bytes in [noise, heic, pdf, encode(B, "utf-32")] {
        let run = slidepath(&["solve", "--json"], bytes);
        let [refusal] = &run.json()[..] else { panic!("{}", run.out) };
        assert!(refusal["error"].as_str().unwrap().contains("neither text"), "{refusal}");
        assert_eq!(run.status, 2);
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
        // Some boards cannot reach the spiral goal, so this also reads back unsolvable answers.
        for goal in [goal, "spiral"] {
            let json = solve(&["--json", "--goal", goal], &boards);
            assert_eq!(read_back(&json.out), fields(json.json()));
            assert_eq!(read_back(&solve(&["--goal", goal], &boards).out), fields(json.json()));
        }
        for mode in [&["--goal", goal][..], &["--goal", goal, "--json"]] {
            let answer = solve(mode, boards.lines().next().unwrap()).out;
            let request = Request::read(&answer, &ReadOptions::default()).unwrap();
            let replay = Replay::after(&answer, &request.start, &request.goal, request.metric);
            assert!(replay.unwrap().is_right(), "{answer}");
        }
    }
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
fn batches_need_no_count_and_may_have_one() {
    let both = ["4 1 3/7 0 6/5 2 8", "1 2 3/4 5 6/7 8 0"];
    for text in [
        "4 1 3\n7 0 6\n5 2 8\n1 2 3\n4 5 6\n7 8 0",
        "2\n4 1 3\n7 0 6\n5 2 8\n\n1 2 3\n4 5 6\n7 8 0\n",
        "3\n 4  1  3\n 7  0  6\n 5  2  8\n3\n 1  2  3\n 4  5  6\n 7  8  0\n",
        "2\n3\n4 1 3\n7 0 6\n5 2 8\n3\n1 2 3\n4 5 6\n7 8 0\n0\n",
        "# This puzzle is unsolvable\n3\n4 1 3\n7 0 6\n5 2 8\n# This puzzle is solvable\n3\n1 2 3\n4 5 6\n7 8 9",
        "Puzzle A\n413706528\nPuzzle B\n123 456 78b",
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
fn a_batch_longer_than_64_kib_keeps_its_order_its_faults_and_its_layout() {
    for (good, bad) in [
        ("413706528", "413706558"),
        ("4 1 3 7 0 6 5 2 8", "4 1 3 7 0 6 5 5 8"),
        (A, "4 1 3/7 0 6/5 5 8"),
        ("4 1 3\n7 0 6\n5 2 8", "4 1 3\n7 0 6\n5 5 8"),
    ] {
        let batch = format!("{good}\n").repeat(8000);
        let lines = 8000 * good.lines().count();
        let results = outline(&format!("{batch}{bad}\n{batch}{B}\ngoal: {SPIRAL}\n{B}"));
        let fault =
            format!("line {}: 5 appears twice and 2 is missing", lines + good.lines().count());
        assert_eq!(results[8000], fault);
        assert_eq!(results.iter().filter(|result| *result == A).count(), 16_000);
        // The batch began without goals, so a late goal is an error and is not applied.
        assert!(results[16_001].contains("not laid out like the others"), "{}", results[16_001]);
        assert_eq!(results[16_002..], [B]);
    }
    let named = outline(&"413706528 goal: spiral\n".repeat(10_000));
    assert_eq!(named, vec![format!("{A} -> {SPIRAL}"); 10_000]);
    let far_apart = format!("Goal: spiral\n{}{A}", "# a comment\n".repeat(10_000));
    assert!(matches!(&outline(&far_apart)[..], [error] if error.contains("64 KiB")));

    let table: String = (1..=8000).map(|id| format!("{id} 4 1 3 7 0 6 5 2 8\n")).collect();
    let results = outline(&format!("{table}1 2 3 4 5 6 0 7 8"));
    assert!(results[7999] == A && results[8000].starts_with("line 8001"), "{}", results[8000]);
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
