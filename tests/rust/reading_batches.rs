//! Parsing a text of many boards: where each board ends, and which boards an error affects.

use crate::support::reading::{A, B, SPIRAL, outline};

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
