//! Checks every state of some small pattern databases against a plain breadth-first search that
//! uses no ranks or regions. Also checks the ranks and the cohorts on their own.

use std::collections::{HashMap, HashSet, VecDeque};

use super::cohorts::{Cohorts, first_in_region, members};
use super::orders::{IN_ORDER, Orders};
use super::*;
use crate::puzzle::{Layout, Size};
use crate::table::word::{LANES, carry};

/// A state of the plain search: the blank's cell, then the cell of each of the pattern's tiles.
type Places = Vec<usize>;

/// Returns each state one move away, and whether that move slid a tile of the pattern.
fn neighbours(size: Size, places: &Places) -> Vec<(Places, bool)> {
    let adjacent = (0..size.cells()).filter(|&cell| size.steps_between(cell, places[0]) == 1);
    let moved = |cell| {
        let mut next = places.clone();
        let tile = places.iter().position(|&place| place == cell);
        next[tile.unwrap_or(0)] = places[0];
        next[0] = cell;
        (next, tile.is_some())
    };
    adjacent.map(moved).collect()
}

/// Returns every state's distance from the goal, by a 0-1 breadth-first search in which moves of
/// tiles outside the pattern cost nothing.
fn plain_distances(size: Size, goal: &Places) -> HashMap<Places, usize> {
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(goal.clone(), 0)]));
    while let Some((places, distance)) = queue.pop_front() {
        if distances.contains_key(&places) {
            continue;
        }
        for (next, counted) in neighbours(size, &places) {
            if counted {
                queue.push_back((next, distance + 1))
            } else {
                queue.push_front((next, distance))
            }
        }
        distances.insert(places, distance);
    }
    distances
}

/// Completes a state to a whole layout, with the other tiles in rising order on the free cells.
fn layout(size: Size, goal: &Places, places: &Places) -> Layout {
    let mut others = (0..size.cells()).filter(|home| !goal.contains(home));
    let home = |cell| match places.iter().position(|&place| place == cell) {
        Some(tile) => goal[tile] as u16,
        None => others.next().unwrap() as u16,
    };
    Layout { size, homes: (0..size.cells()).map(home).collect(), blank: places[0] }
}

#[test]
fn tables_agree_with_a_plain_search_and_keep_their_invariants() {
    for (size, goal) in [
        ("4x4", vec![0, 1, 4, 15]),
        ("4x4", vec![5, 11]),
        ("3x4", vec![4, 1, 3, 5, 7]),
        ("2x8", vec![2, 0, 5, 6]),
        ("3x3", vec![8, 0, 1, 2, 3, 5, 7]),
        ("4x2", vec![0, 1, 2, 3, 4, 5, 6, 7]),
        ("5x5", vec![0, 1, 5, 24]),
        ("4x5", vec![19, 12, 13, 18]),
        ("2x12", vec![7, 0, 13, 22]),
    ] {
        let size: Size = size.parse().unwrap();
        let homes = goal[1..].iter().map(|cell| 1 << cell).sum();
        let table = Pattern { size, homes, blank_home: goal[0] }.build().finish();
        let distances = plain_distances(size, &goal);
        for (places, &distance) in &distances {
            let cursor = table.cursor(&layout(size, &goal, places));
            assert_eq!(usize::from(cursor.residue), distance % 4);
            assert_eq!(table.distance(cursor), distance);
            for (next, _) in neighbours(size, places).into_iter().filter(|(_, counted)| *counted) {
                assert_eq!(distances[&next].abs_diff(distance), 1);
                let nearer = (distances[&next] < distance)
                    .then(|| table.cursor(&layout(size, &goal, &next)));
                assert_eq!(table.downhill(cursor, next[0]), nearer);
            }
        }
    }
}

#[test]
fn ranks_are_distinct_and_follow_moves() {
    let (tiles, reach) = (8, 4);
    let orders = Orders::new(tiles, reach);
    let mut ranks = HashSet::new();
    for mut code in 0..40_320 {
        let mut order = IN_ORDER;
        for tile in 1..tiles {
            order.swap(tile, code % (tile + 1));
            code /= tile + 1;
        }
        let rank = orders.rank(&order);
        assert!(rank < orders.words() * LANES && ranks.insert(rank));
        for (from, to) in [(0, 4), (7, 3), (2, 3), (5, 3), (6, 6)] {
            let mut moved = order;
            carry(&mut moved, from, to);
            assert_eq!(orders.moved(rank, from, to), orders.rank(&moved));
        }
    }
}

#[test]
fn a_cohort_holds_whole_regions_and_only_those_past_the_fourth_share_one() {
    let size: Size = "2x9".parse().unwrap();
    let (cohorts, all) = (Cohorts::new(size, 6), (1 << size.cells()) - 1);
    let mut shared = 0;
    for cells in (0..=all).filter(|cells: &Cells| cells.count_ones() == 6) {
        let mut by_region = HashMap::new();
        for blank in members(all & !cells) {
            let cohort = cohorts.find(cells, blank);
            assert_eq!(cohorts.occupied(cohort), cells);
            let region = first_in_region(size, cells, blank);
            assert_eq!(*by_region.entry(region).or_insert(cohort), cohort);
        }
        assert_eq!(by_region.values().collect::<HashSet<_>>().len(), by_region.len().min(4));
        shared += usize::from(by_region.len() > 4);
    }
    assert!(shared > 0);
}

#[test]
fn mirror_images_share_one_table() {
    let size: Size = "5x5".parse().unwrap();
    let corner =
        |cells: [usize; 3]| Pattern::new(size, cells.map(|cell| 1 << cell).iter().sum(), 12);
    let images =
        [[0, 1, 2], [4, 9, 14], [22, 23, 24]].map(|cells| corner(cells).representative().0);
    assert_eq!(images, [images[0]; 3]);
    assert_ne!(corner([0, 1, 5]).representative().0, images[0]);
}
