//! Checks solvability against a plain breadth-first search.

use std::collections::HashSet;

use rand::prelude::*;
use rand_pcg::Pcg32;

use super::Variant;
use crate::puzzle::{Board, Label, Size};

/// Each character is a cell: `_`, `=`, `?` or a tile.
fn variant(width: usize, start: &[u8], goal: &[u8]) -> Variant {
    let size = Size::new(width, start.len() / width).unwrap();
    let label = |&cell: &u8| match cell {
        b'_' => Label::Blank,
        b'=' => Label::Wall,
        b'?' => Label::Any,
        tile => Label::Text(char::from(tile).to_string().into()),
    };
    let board = |cells: &[u8]| {
        Board::from_labels(size, &cells.iter().map(label).collect::<Vec<_>>()).unwrap()
    };
    Variant::new(&board(start), &board(goal)).unwrap()
}

/// Every position that moves can reach.
fn reachable(width: usize, start: &[u8]) -> HashSet<Vec<u8>> {
    let mut seen = HashSet::from([start.to_vec()]);
    let mut queue = std::collections::VecDeque::from([start.to_vec()]);
    while let Some(cells) = queue.pop_front() {
        let blank = cells.iter().position(|&cell| cell == b'_').unwrap();
        for other in (0..cells.len()).filter(|&other| cells[other] != b'=') {
            let rows = (other / width).abs_diff(blank / width);
            if rows + (other % width).abs_diff(blank % width) == 1 {
                let mut next = cells.clone();
                next.swap(blank, other);
                if seen.insert(next.clone()) {
                    queue.push_back(next);
                }
            }
        }
    }
    seen
}

#[test]
fn verdicts_and_targets_agree_with_bfs_on_random_shapes() {
    let mut random = Pcg32::seed_from_u64(1);
    let mut verdicts = [0; 2];
    for _ in 0..400 {
        let (width, height) =
            *[(3, 2), (4, 2), (3, 3), (5, 2), (4, 3)].choose(&mut random).unwrap();
        let mut open: Vec<usize> = (0..width * height).collect();
        open.shuffle(&mut random);
        open.truncate(random.random_range(5..=8));
        // The search tells all tiles apart, and a tile's label is looked up afterwards.
        let mut tiles = vec![b'='; width * height];
        for (&cell, &tile) in open.iter().zip(b"_abcdefg") {
            tiles[cell] = tile;
        }
        let positions = reachable(width, &tiles);

        for _ in 0..10 {
            let kinds = random.random_range(2..=30);
            let labels: Vec<u8> =
                (0..7).map(|_| b'A' + random.random_range(0..kinds) % 26).collect();
            let label = |tile: u8| tile.checked_sub(b'a').map_or(tile, |i| labels[usize::from(i)]);
            let start: Vec<u8> = tiles.iter().map(|&tile| label(tile)).collect();
            let mut goal = start.clone();
            for _ in 0..random.random_range(0..6) {
                goal.swap(*open.choose(&mut random).unwrap(), *open.choose(&mut random).unwrap());
            }
            for _ in 0..random.random_range(0..4) {
                goal[*open.choose(&mut random).unwrap()] = b'?';
            }
            let meets = |position: &Vec<u8>| {
                position.iter().zip(&goal).all(|(&tile, &want)| want == b'?' || want == label(tile))
            };

            let target = variant(width, &start, &goal).target();
            let case = format!("{width} wide, {} to {}", start.escape_ascii(), goal.escape_ascii());
            assert_eq!(target.is_ok(), positions.iter().any(meets), "{case}");
            verdicts[usize::from(target.is_ok())] += 1;
            if let Ok(homes) = target {
                let mut end = vec![0; tiles.len()];
                homes.iter().zip(&tiles).for_each(|(&home, &tile)| end[home] = tile);
                assert!(positions.contains(&end) && meets(&end), "{case}");
                assert!(!meets(&tiles) || end == tiles, "a solved board stays as it is: {case}");
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

#[test]
fn each_obstacle_is_named() {
    let cases = [
        (3, "_=ab=c", "a=_b=c", "walls keep the blank"),
        (3, "_=ab=c", "_=cb=a", "“c” at row 1, column 3, but walls"),
        (3, "_ab===", "_ba===", "“b” at row 1, column 2, but to end there"),
        (3, "_abc=defg", "_bac=defg", "ring through"),
        (3, "_abcde", "_bacde", "two tiles would have to trade places"),
        (3, "bacdefgh_", "abcdefg??", "wherever the blank ends"),
        // An exchange in each of two rooms does not cancel, and twins in the other do not help.
        (7, "abc_defghi=jkl", "bac_dfeghi=jkl", "part of the board"),
        (7, "abc_deeghi=jkl", "bac_deeghi=jkl", "part of the board"),
    ];
    for (width, start, goal, words) in cases {
        let obstacle = variant(width, start.as_bytes(), goal.as_bytes()).target().unwrap_err();
        assert!(obstacle.to_string().contains(words), "{start} to {goal}: {obstacle}");
    }
}

#[test]
fn the_largest_board_gets_a_target_that_meets_its_goal() {
    let mut goal: Vec<u8> = (0..1024).map(|cell| if cell < 512 { b'a' } else { b'b' }).collect();
    goal[1023] = b'_';
    let mut start = goal.clone();
    start.shuffle(&mut Pcg32::seed_from_u64(2));
    let homes = variant(32, &start, &goal).target().unwrap();
    assert_eq!(homes.iter().collect::<HashSet<_>>().len(), 1024);
    assert!(homes.iter().zip(&start).all(|(&home, &tile)| goal[home] == tile));
}
