//! Property tests of parsing: random boards, both valid and damaged, are written in each format
//! with various surrounding text, and read back.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use slidepath::Board;
use slidepath::notation::{ReadOptions, Request};

use crate::support::reading::read_in_pieces;
use crate::support::{any_board, seeded};

fn boards_in(text: &str) -> Vec<Result<Board, String>> {
    let results = Request::read_all(text, &ReadOptions::default()).into_iter();
    results.map(|each| each.map(|request| request.start).map_err(|e| e.to_string())).collect()
}

/// A board as unchecked rows, so that a test can damage it. An `Entry` is a start and its goal.
type Rows = Vec<Vec<u16>>;
type Entry = (Rows, Option<Rows>);

fn rows_of(board: &Board) -> Rows {
    board.tiles().chunks(board.size().width()).map(<[_]>::to_vec).collect()
}

const DOCUMENTS: usize = 12;

/// Writes a batch in one of the formats, with that format's way of giving goals.
fn document(entries: &[Entry], format: usize, title: &str) -> String {
    let joined = |rows: &Rows, between: &str, row_end: &str| {
        let row = |row: &Vec<u16>| row.iter().map(u16::to_string).collect::<Vec<_>>().join(between);
        rows.iter().map(row).collect::<Vec<_>>().join(row_end)
    };
    let (line, grid) =
        (|rows: &Rows| joined(rows, " ", "/"), |rows: &Rows| joined(rows, " ", "\n"));
    let mut text = match format {
        0..=2 => String::new(),
        3 => format!("{title}\nid,board,goal\n"),
        4 => "start\tname\tgoal\n".into(),
        _ => format!("{title}\n"),
    };
    for (id, (start, goal)) in (1..).zip(entries) {
        let with_goal =
            |write: &dyn Fn(&Rows) -> String| goal.as_ref().map(write).unwrap_or_default();
        text += &match format {
            0 => format!(
                "{{\"id\":{id},\"board\":{start:?}{}}}",
                with_goal(&|g| format!(",\"goal\":{g:?}"))
            ),
            1 => format!(
                "{{\n  \"start\": {:#}{}\n}}",
                serde_json::json!(start),
                with_goal(&|g| format!(",\n  \"target\": \"{}\"", line(g)))
            ),
            2 => format!(
                "https://example.org/#board={}{}",
                joined(start, ",", "/"),
                with_goal(&|g| format!("&goal={}", joined(g, ",", "/")))
            ),
            3 => format!("{id},\"{}\",{}", joined(start, ",", ";"), with_goal(&line)),
            4 => format!("{}\tboard {id}\t{}", line(start), with_goal(&line)),
            5 => format!("{}{}", line(start), with_goal(&|g| format!(" -> {}", line(g)))),
            6 => format!("{id}. {}{}", line(start), with_goal(&|g| format!("\ngoal: {}", line(g)))),
            7 => format!(
                "Start state:\n{}\n{}",
                grid(start),
                with_goal(&|g| format!("Goal state:\n{}\n", grid(g)))
            ),
            8 => format!(
                "Case #{id}\n{}{}",
                grid(start),
                with_goal(&|g| format!("\n\nTarget\n\n{}", grid(g)))
            ),
            9 => format!(
                "start = {start:?}{}",
                with_goal(&|g| format!("  # shuffled\ngoal = {g:?}"))
            ),
            10 => format!(
                "初始状态：\n{}{}",
                joined(start, "，", "\n"),
                with_goal(&|g| format!("\n目标状态：\n{}", joined(g, "，", "\n")))
            ),
            _ => format!(
                "| {} |\n{}",
                joined(start, " | ", " |\n| "),
                with_goal(&|g| format!("  ↓\n| {} |\n", joined(g, " | ", " |\n| ")))
            ),
        };
        text += "\n";
    }
    text
}

/// One to three puzzles of one size, which all have goals or all have none.
fn entries() -> impl Strategy<Value = Vec<Entry>> {
    (3..6usize, 3..6usize, any::<bool>()).prop_flat_map(|(width, height, have_goals)| {
        let entry = (any_board(width, height), any_board(width, height))
            .prop_map(move |(start, goal)| (rows_of(&start), have_goals.then(|| rows_of(&goal))));
        prop::collection::vec(entry, 1..4)
    })
}

const TITLES: &[&str] = &["", "My puzzles", "Homework 3, week 12", "# saved 2020-02-02"];

/// Makes one of the slips that people make in copying a board.
fn damage(rows: &mut Rows, kind: usize, (row, column, other): (Index, Index, Index)) {
    let (row, column, number) =
        (row.index(rows.len()), column.index(rows[0].len()), *other.get(&rows.concat()));
    match kind {
        0 => drop(rows.remove(row)),
        1 => rows.insert(row, rows[row].clone()),
        2 => rows[row][column] = number,
        3 => rows[row].insert(column, number),
        4 => rows[row][column] += 100,
        _ => drop(rows[row].remove(column)),
    }
}

/// Whether a result is one of these puzzles.
fn is_among(request: &Request, entries: &[Entry]) -> bool {
    let usual = Request::new(request.start.clone()).goal;
    entries.iter().any(|(start, goal)| {
        *start == rows_of(&request.start)
            && goal.clone().unwrap_or(rows_of(&usual)) == rows_of(&request.goal)
    })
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
            prop_assert_eq!(text.parse(), Ok(board), "\n{}", text);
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
            let reading = Request::read(&text, &ReadOptions::default()).map(|each| (each.goal, each.start));
            prop_assert_eq!(reading, Ok((goal.clone(), start.clone())), "\n{}", text);
        }
    }

    #[test]
    fn batches_with_goals_are_read_in_every_format_and_in_any_pieces(
        entries in entries(),
        format in 0..DOCUMENTS,
        title in select(TITLES),
        line_end in select(&["\n", "\r\n"]),
        piece in 1..40usize,
    ) {
        let text = document(&entries, format, title).replace('\n', line_end);
        let results = Request::read_all(&text, &ReadOptions::default());
        prop_assert_eq!(&results, &read_in_pieces(&text, &ReadOptions::default(), piece));
        prop_assert_eq!(results.len(), entries.len(), "\n{}\n{:?}", text, results);
        for (result, entry) in results.iter().zip(entries.chunks(1)) {
            prop_assert!(result.as_ref().is_ok_and(|request| is_among(request, entry)), "\n{}\n{:?}", text, result);
        }
    }

    #[test]
    fn a_damaged_batch_gives_only_its_own_puzzles_and_a_refusal(
        entries in entries(),
        (format, title) in (0..DOCUMENTS, select(TITLES)),
        (victim, is_goal, kind) in (any::<Index>(), any::<bool>(), 0..6usize),
        place: (Index, Index, Index),
    ) {
        let mut damaged = entries.clone();
        let (start, goal) = &mut damaged[victim.index(entries.len())];
        let rows = goal.as_mut().filter(|_| is_goal).unwrap_or(start);
        damage(rows, kind, place);
        // Skip damage that leaves a valid board, such as dropping a final blank or a last row that
        // holds the highest tiles.
        let mut completed = rows.clone();
        completed.last_mut().unwrap().push(0);
        prop_assume!(!clean(rows) && !clean(&completed));

        let text = document(&damaged, format, title);
        let results = Request::read_all(&text, &ReadOptions::default());
        for request in results.iter().flatten() {
            prop_assert!(is_among(request, &entries), "\n{}\n{:?}", text, request);
        }
        prop_assert!(results.iter().any(Result::is_err) || results.len() == entries.len(), "\n{}", text);
    }

    #[test]
    fn a_damaged_grid_is_refused_under_every_decoration(
        board in small_board(),
        grid in select(GRIDS),
        kind in 0..6usize,
        place: (Index, Index, Index),
    ) {
        let mut rows = rows_of(&board);
        damage(&mut rows, kind, place);
        let mut completed = rows.clone();
        completed.last_mut().unwrap().push(0);
        prop_assume!(!clean(&rows) && !clean(&completed));
        let line = |row: &Vec<u16>| format!("{}{}{}\n", grid.0, row.iter().map(u16::to_string).collect::<Vec<_>>().join(grid.1), grid.2);
        let text: String = rows.iter().map(line).collect();
        let results = boards_in(&text);
        prop_assert!(matches!(&results[..], [Err(_)]) || results == [Ok(board)], "\n{}\n{:?}", text, results);
    }

    #[test]
    fn grids_are_read_back(
        boards in boards(),
        grid in select(GRIDS),
        blank in select(&["0", "x", "_", "*", ".", "None", "□"]),
        line_end in select(&["\n", "\r\n", "\r"]),
        above in select(TITLES),
        between in select(&["", "\n", "----\n"]),
    ) {
        let grids: Vec<_> = boards.iter().map(|board| written(board, grid, blank, "\n") + "\n").collect();
        let text = format!("{above}\n{}", grids.join(between)).replace('\n', line_end);
        // Skip two boards of which one is a named goal. Under a title, that text is ambiguous.
        prop_assume!(boards.len() != 2 || boards.iter().all(|board| slidepath::Goal::name_of(board).is_none()));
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
            rows(&|tile| format!("{tile}.0 "), "\n"),
        ];
        if size.width() > 2 {
            forms.push(written(board, ("", "\t", ""), "", "\n"));
        }
        if size.width() == size.height() && size.width() > 2 {
            forms.push(written(board, ("", " ", ""), &size.cells().to_string(), "\n"));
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
        let readings = Request::read_all(&text, &ReadOptions::default()).into_iter();
        let lines: Vec<_> = text.split('\n').collect();
        for error in readings.filter_map(Result::err) {
            let line = lines.get(error.line().wrapping_sub(1));
            prop_assert!(line.is_some_and(|line| !line.is_empty()), "{error}");
        }
    }
}
