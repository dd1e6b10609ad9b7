//! Boards as people write them.

use proptest::prelude::*;
use serde_json::Value;
use slidepath::Board;
use slidepath::notation::BoardReader;

use crate::support::command::slidepath;
use crate::support::{any_board, seeded};

/// Feeds the bytes in pieces, as a pipe would.
fn read_all(bytes: &[u8], piece: usize) -> Vec<Result<Board, String>> {
    let mut reader = BoardReader::new(None);
    let mut readings: Vec<_> =
        bytes.chunks(piece).flat_map(|piece| reader.push(piece, true)).collect();
    readings.extend(reader.finish());
    readings
        .into_iter()
        .map(|reading| reading.map(|r| r.board).map_err(|e| e.to_string()))
        .collect()
}

fn outline(text: &str) -> Vec<String> {
    let either =
        |board: Result<Board, String>| board.map_or_else(|error| error, |board| board.to_string());
    read_all(text.as_bytes(), 7).into_iter().map(either).collect()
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

#[test]
fn every_spelling_is_read_or_refused_by_name() {
    let misread = |case: &Value| {
        let texts =
            |key| case[key].as_array().into_iter().flatten().map(|v: &Value| v.as_str().unwrap());
        let arguments: Vec<_> =
            ["solve", "--json", "--time-limit=0"].into_iter().chain(texts("flags")).collect();
        let input = encode(case["text"].as_str().unwrap(), case["encoding"].as_str().unwrap_or(""));
        let run = slidepath(&arguments, input);
        let right = matches!(&run.json()[..], [answer]
            if answer["board"] == case["board"] && answer["width"] == case["width"]
                && texts("names").all(|name| answer["error"].as_str().unwrap().contains(name)));
        (!right).then(|| format!("{}: {:.200}{}", case["form"], run.out, run.err))
    };
    let cases =
        include_str!("spellings.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let failures: Vec<_> = cases.filter_map(|case: Value| misread(&case)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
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
    assert!(matches!(&read_all(text.as_bytes(), 4096)[..], [Err(_)]));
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

/// What goes before a row, between its cells and after it.
const GRIDS: &[(&str, &str, &str)] = &[
    ("", " ", ""),
    ("", ",", ""),
    ("", ";", ";"),
    ("", "\t", ""),
    ("", "-", ""),
    ("[", "][", "]"),
    ("[", ", ", "],"),
    ("| ", " | ", " |"),
    ("\"", "\",\"", "\""),
    ("", "，", ""),
    ("", "\u{a0}", " # a comment"),
];

fn written(
    board: &Board,
    (before, between, after): (&str, &str, &str),
    blank: &str,
    row_end: &str,
) -> String {
    let cell = |&tile: &u16| if tile == 0 { blank.into() } else { tile.to_string() };
    let row = |row: &[u16]| {
        format!("{before}{}{after}", row.iter().map(cell).collect::<Vec<_>>().join(between))
    };
    board.tiles().chunks(board.size().width()).map(row).collect::<Vec<_>>().join(row_end)
}

fn boards() -> impl Strategy<Value = Vec<Board>> {
    let shape = prop_oneof![9 => (2..6usize, 2..6usize), 1 => (2..=32usize, 2..=32usize)];
    shape.prop_flat_map(|(width, height)| prop::collection::vec(any_board(width, height), 1..4))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn grids_are_read_back(
        boards in boards(),
        grid in prop::sample::select(GRIDS),
        blank in prop::sample::select(&["0", "x", "_", "*", ".", "None", "□"]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r"]),
        above in prop::sample::select(&["", "My puzzles", "3", "# saved 2020-02-02"]),
        between in prop::sample::select(&["", "\n", "Next\n"]),
        encoding in prop::sample::select(&["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]),
        piece in 1..200usize,
    ) {
        let grids: Vec<_> = boards.iter().map(|board| written(board, grid, blank, "\n") + "\n").collect();
        let text = format!("{above}\n{}", grids.join(between)).replace('\n', line_end);
        let expected: Vec<_> = boards.into_iter().map(Ok).collect();
        prop_assert_eq!(read_all(&encode(&text, encoding), piece), expected, "{:?}", text);
    }

    #[test]
    fn each_form_of_one_board_is_read_back(boards in boards()) {
        let board = &boards[0];
        let (size, tiles) = (board.size(), board.tiles());
        let rows = |cell: &dyn Fn(u16) -> String, end| {
            let row = |row: &[u16]| row.iter().map(|&tile| cell(tile)).collect::<String>();
            tiles.chunks(size.width()).map(row).collect::<Vec<_>>().join(end)
        };
        let flat = written(board, ("", ",", ""), "0", ",");
        let mut forms = vec![
            board.to_string(),
            format!("{size}:{flat}"),
            format!("start = [{}]", written(board, ("(", ", ", ")"), "-1", ", ")),
            format!("https://example.org/#board={}", written(board, ("", ",", ""), "0", "/")),
            written(board, ("", ",", ""), "0", ";"),
            written(board, ("", " ", ""), &size.cells().to_string(), "\n"),
            rows(&|tile| format!("{tile}.0 "), "\n"),
        ];
        if size.width() > 2 {
            forms.push(written(board, ("", "\t", ""), "", "\n"));
        }
        // Were the numbers alone to fill a square, that would be a second reading.
        if size.width() > 2 && (size.cells() - 1).isqrt().pow(2) != size.cells() - 1 {
            forms.push(rows(&|tile| if tile == 0 { "     ".into() } else { format!("{tile:5}") }, "\n"));
        }
        if size.width() == size.height() {
            forms.push(flat);
        }
        if size.cells() <= 10 && size.width() > 2 {
            forms.extend(["\n", " ", "/"].map(|end| rows(&|tile| tile.to_string(), end)));
        }
        if size.to_string() == "4x4" {
            forms.extend(["", "\n"].map(|end| rows(&|tile| format!("{tile:x}"), end)));
        }
        if size.cells() <= 25 && size.width() > 2 {
            forms.push(rows(&|tile| if tile == 0 { "_".into() } else { char::from(64 + tile as u8).into() }, "\n"));
        }
        for text in forms {
            prop_assert_eq!(text.parse::<Board>().map_err(|e| e.to_string()), Ok(board.clone()), "{:?}", text);
        }
    }

    #[test]
    fn any_text_gives_boards_or_errors_that_name_one_of_its_lines(text in r#"[0-9xab _,;/|#%*():=\-\[\]\t\n.é]{0,60}"#) {
        let mut reader = BoardReader::new(None);
        let readings = reader.push(text.as_bytes(), true).into_iter().chain(reader.finish());
        let lines: Vec<_> = text.split('\n').collect();
        for error in readings.filter_map(Result::err) {
            let line = lines.get(error.line().wrapping_sub(1));
            prop_assert!(line.is_some_and(|line| !line.is_empty()), "{error}");
        }
    }
}
