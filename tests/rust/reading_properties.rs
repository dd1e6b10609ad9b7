//! Random boards, written in each format and under each decoration, whole and damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use slidepath::Board;
use slidepath::notation::Reading;

use crate::support::{any_board, seeded};

fn boards_in(text: &str) -> Vec<Result<Board, String>> {
    let readings = Reading::all(text, None).into_iter();
    readings.map(|each| each.map(|reading| reading.board).map_err(|e| e.to_string())).collect()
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

/// What goes before an aligned row and after it. A `#` stands for the row's number.
const FRAMES: &[(&str, &str)] =
    &[("", ""), ("|", "|"), ("│ ", " │"), ("[", "]"), ("  ; ", ""), ("# | ", " |")];

fn aligned(board: &Board, (before, after): (&str, &str), blank: &str) -> Vec<String> {
    let digits = (board.size().cells() - 1).to_string().len();
    let cell = |&tile: &u16| {
        format!("{:>digits$}", if tile == 0 { blank.into() } else { tile.to_string() })
    };
    let row = |(number, row): (usize, &[u16])| {
        let cells: Vec<_> = row.iter().map(cell).collect();
        format!("{}{}{after}", before.replace('#', &format!("{number:2}")), cells.join(" "))
    };
    (1..).zip(board.tiles().chunks(board.size().width())).map(row).collect()
}

fn small_board() -> impl Strategy<Value = Board> {
    (3..7usize, 3..7usize).prop_flat_map(|(width, height)| any_board(width, height))
}

/// The board that rows of numbers are, by the plainest rule: a rectangle of 0 up, or of 1 up.
fn clean(rows: &[Vec<u16>]) -> bool {
    let mut sorted = rows.concat();
    sorted.sort_unstable();
    let counts_from = |first| sorted.iter().copied().eq((first..).take(sorted.len()));
    rows.iter().all(|row| row.len() == rows[0].len()) && (counts_from(0) || counts_from(1))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_hole_is_found_in_every_cell_and_frame(board in small_board(), frame in select(FRAMES), has_ruler: bool) {
        let width = board.size().width();
        let ruler = (1..=width).map(|n| format!(" {n}")).collect::<String>();
        for hole in 0..board.size().cells() {
            let mut tiles = board.tiles().to_vec();
            let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
            tiles.swap(blank, hole);
            let board = Board::new(board.size(), &tiles).unwrap();
            let below = if has_ruler && frame.0.contains('#') { &ruler } else { "" };
            let text = format!("Position\n{}\n{below}", aligned(&board, frame, "").join("\n"));
            let reading = Reading::only(&text, None).map(|each| (each.board, each.assumption));
            prop_assert_eq!(reading, Ok((board, None)), "\n{}", text);
        }
    }

    #[test]
    fn a_labelled_goal_is_found_above_below_and_beside(
        (start, goal) in (3..6usize, 2..6usize).prop_flat_map(|(w, h)| (any_board(w, h), any_board(w, h))),
        mut labels in select(vec![["Start", "Goal"], ["Initial state:", "Target state:"], ["初始状态", "目标状态"]]),
        frame in select(&FRAMES[..4]),
        blank in select(&["0", "_", ""]),
        is_goal_first: bool,
    ) {
        let mut grids = [&start, &goal].map(|board| aligned(board, frame, blank));
        if is_goal_first {
            grids.reverse();
            labels.reverse();
        }
        let stacked = [0, 1].map(|n| format!("{}\n{}\n", labels[n], grids[n].join("\n"))).concat();
        let rows = grids[0].iter().zip(&grids[1]).map(|(left, right)| format!("\n{left}       {right}"));
        for text in [stacked, labels.join("      ") + &rows.collect::<String>()] {
            let reading = Reading::only(&text, None).map(|each| (each.goal(None).unwrap(), each.board));
            prop_assert_eq!(reading, Ok((goal.clone(), start.clone())), "\n{}", text);
        }
    }

    #[test]
    fn damage_is_never_read_in_silence(
        board in small_board(),
        grid in select(GRIDS),
        damage in 0..5,
        (row, column, other) in any::<(Index, Index, Index)>(),
    ) {
        let mut rows: Vec<_> = board.tiles().chunks(board.size().width()).map(<[_]>::to_vec).collect();
        let (row, column, number) = (row.index(rows.len()), column.index(rows[0].len()), *other.get(board.tiles()));
        match damage {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row].clone()),
            2 => rows[row][column] = number,
            3 => rows[row].insert(column, number),
            _ => rows[row].retain(|&tile| tile != number),
        }
        let line = |row: &Vec<u16>| format!("{}{}{}\n", grid.0, row.iter().map(u16::to_string).collect::<Vec<_>>().join(grid.1), grid.2);
        let text: String = rows.iter().map(line).collect();
        let is_silent = Reading::all(&text, None).iter().all(|each| each.as_ref().is_ok_and(|reading| reading.assumption.is_none()));
        prop_assert!(!is_silent || clean(&rows), "\n{}", text);
    }

    #[test]
    fn grids_are_read_back(
        boards in boards(),
        grid in select(GRIDS),
        blank in select(&["0", "x", "_", "*", ".", "None", "□"]),
        line_end in select(&["\n", "\r\n", "\r"]),
        above in select(&["", "My puzzles", "3", "# saved 2020-02-02"]),
        between in select(&["", "\n", "Next\n"]),
    ) {
        let grids: Vec<_> = boards.iter().map(|board| written(board, grid, blank, "\n") + "\n").collect();
        let text = format!("{above}\n{}", grids.join(between)).replace('\n', line_end);
        let expected: Vec<_> = boards.into_iter().map(Ok).collect();
        prop_assert_eq!(boards_in(&text), expected, "{:?}", text);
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
            format!(r#"{{"width":{},"height":{},"board":[{flat}]}}"#, size.width(), size.height()),
            written(board, ("", " & ", ""), "", " \\\\ "),
            format!("start = [{}]", written(board, ("(", ", ", ")"), "-1", ", ")),
            format!("https://example.org/#board={}", written(board, ("", ",", ""), "0", "/")),
            written(board, ("", ",", ""), "0", ";"),
            written(board, ("", " ", ""), &size.cells().to_string(), "\n"),
            rows(&|tile| format!("{tile}.0 "), "\n"),
        ];
        if size.width() > 2 {
            forms.push(written(board, ("", "\t", ""), "", "\n"));
        }
        if size.width() == size.height() {
            forms.extend([&flat, &format!("{}\n{}", size.width(), flat.replace(',', "\n"))].map(String::clone));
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
        let readings = Reading::all(&text, None).into_iter();
        let lines: Vec<_> = text.split('\n').collect();
        for error in readings.filter_map(Result::err) {
            let line = lines.get(error.line().wrapping_sub(1));
            prop_assert!(line.is_some_and(|line| !line.is_empty()), "{error}");
        }
    }
}
