//! Files as the command receives them: every spelling of a board, every encoding, and its own
//! output.

use serde_json::Value;
use slidepath::coach::Replay;
use slidepath::notation::{ReadOptions, Request};

use crate::support::command::slidepath;
use crate::support::reading::B;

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
