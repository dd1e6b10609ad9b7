use super::*;
use crate::notation::tile_letter;

/// Each list that the text may mean, with every move as its tile and its letter.
fn lists(text: &str) -> Vec<String> {
    let show = |each: &WrittenMove| {
        let tile = each.tile.map(|tile| tile.to_string()).unwrap_or_default();
        tile + &String::from_iter(each.direction.map(tile_letter))
    };
    let answer = WrittenAnswer::read(text, &"1 2/0 3".parse().unwrap()).unwrap();
    answer.lists.iter().map(|list| list.iter().map(show).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_first_number_may_be_a_count_or_a_tile() {
    assert_eq!(lists("2\n3\n1"), ["3 1", "2 3 1"]);
    assert_eq!(lists("1\n2\n3"), ["1 2 3"]);
}

#[test]
fn markup_and_statistics_are_no_moves() {
    assert_eq!(lists("<answer>Move::Up, Dir.LEFT</answer>\nIt took 3 ms\nNodes: 12"), ["U L"]);
    assert_eq!(lists("R2 D, 3 and 1 left"), ["R R D 3L 1L"]);
}

#[test]
fn boards_give_the_tiles_that_moved_and_a_jump_is_no_move() {
    assert_eq!(lists("1 2/3 0\n1 0/3 2"), ["3 2"]);
    assert_eq!(lists("1 2/3 0\n0 1/3 2"), [format!("3 {}", Tile::MAX)]);
}

#[test]
fn counts_numbers_and_joining_arrows_may_be_left_out() {
    assert_eq!(lists("2 3 1"), ["2 3 1", "3 1"]);
    assert_eq!(lists("3, 3\n2"), ["3 3 2", "3 3"]);
    assert_eq!(lists("1 3\n2 1"), ["1 3 2 1", "3 1"]);
    assert_eq!(lists("1. Left, 2. Down, 3. Right"), ["L D R"]);
    assert_eq!(lists("← → ↓ → →"), ["L R D R R", "L D R"]);
    assert_eq!(lists("<vv>"), ["L D D R"]);
}
