//! The `judge` command, which answers in the format of programming contests. Its output is
//! compared with the classic breadth-first program in `support::oracle`.

use crate::support::command::slidepath;
use crate::support::oracle;

#[test]
fn every_line_is_the_classic_programs() {
    let paths = oracle::paths_to(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let boards = oracle::arrangements(9);
    let line = |tiles: &Vec<u16>| tiles.iter().map(|tile| format!("{tile} ")).collect::<String>();
    let input: Vec<_> = boards.iter().map(line).collect();
    let run = slidepath(&["judge"], input.join("\n").replace('0', "x"));
    assert_eq!((run.status, run.out.lines().count()), (0, 362_880));
    for (tiles, answer) in boards.iter().zip(run.out.lines()) {
        assert_eq!(answer, paths.get(tiles).map_or("unsolvable", String::as_str), "{tiles:?}");
    }
}

#[test]
fn tokens_may_be_spread_in_any_way() {
    let run = slidepath(&["judge"], "2  3 4\r\n1 5 x\r\n7 6\t8 8 6 7 2 5 4 3 x 1");
    assert_eq!(run.out, "ullddrurdllurdruldr\nruullddruldrruuldrullddrrulldrr\n");
}

#[test]
fn a_bad_board_is_named_and_costs_the_others_nothing() {
    let run = slidepath(&["judge"], "1 2 3 4 5 6 7 q 8\n1 1 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 x 8\n1 2");
    assert_eq!((run.status, run.out.as_str()), (2, "r\n"));
    for part in ["line 1: \"q\"", "line 2: 1 appears twice and 2 is missing", "after 2 of"] {
        assert!(run.err.contains(part), "{}", run.err);
    }
}
