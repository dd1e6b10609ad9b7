use super::*;
use crate::notation::boards::line::Lines;

/// Each candidate, with `_` for an empty cell and `?` after one that is assumed.
fn candidates(format: fn(&Text) -> Vec<Candidate>, text: &str) -> Vec<String> {
    let (mut splitter, mut lines) = (Lines::default(), Vec::new());
    text.lines().for_each(|line| splitter.read(line, 1, &mut lines));
    let row = |row: &Row| {
        row.iter()
            .map(|cell| if cell.text.is_empty() { "_" } else { &cell.text })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let show = |each: &Candidate| {
        each.rows.iter().map(row).collect::<Vec<_>>().join("/")
            + if each.is_assumed { "?" } else { "" }
    };
    format(&Text::new(&[], &lines, None)).iter().map(show).collect()
}

#[test]
fn delimited_rows_may_have_an_empty_cell_but_are_never_padded() {
    assert_eq!(candidates(delimited::read, ",1,2,\n,,3,"), ["1 2/3", "1 2/_ 3"]);
    assert_eq!(candidates(delimited::read, "|1|2|\n|3|"), ["1 2/3"]);
}

#[test]
fn brackets_make_rows_wherever_the_lines_break() {
    assert_eq!(candidates(bracketed::read, "[[1,\n2],[0,\n3]]"), ["1 2/0 3"]);
    assert!(candidates(bracketed::read, "[1,2,\n0,3]").is_empty());
}

#[test]
fn columns_place_a_hole_and_only_a_frame_proves_one_at_the_end() {
    assert_eq!(candidates(aligned::read, "1 2 3\n4   5"), ["1 2 3/4 _ 5"]);
    assert_eq!(candidates(aligned::read, "|1 2  |\n|3 4 5|"), ["1 2 _/3 4 5"]);
    assert_eq!(candidates(aligned::read, "|1 2|\n|3 4 5|"), ["1 2 _/3 4 5?"]);
}

#[test]
fn only_a_column_or_uneven_lines_are_a_flat_list() {
    assert_eq!(candidates(flat::read, "1\n2\n0\n3"), ["1 2 0 3"]);
    assert_eq!(candidates(flat::read, "1 2 0\n3"), ["1 2 0 3"]);
    assert!(candidates(flat::read, "1 2\n0 3").is_empty());
}

#[test]
fn packed_words_are_rows() {
    assert_eq!(candidates(packed::read, "412 5x3"), ["4 1 2/5 x 3"]);
    assert_eq!(candidates(packed::read, "412\n5 3"), ["4 1 2/5 3", "4 1 2/5 _ 3"]);
    assert!(candidates(packed::read, "1 2 10 3").is_empty());
}
