//! The baseline for the 3x3 table: breadth-first search with a queue and an ordered map of boards.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};

pub fn search() -> BTreeMap<[u8; 9], u8> {
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    let mut distances = BTreeMap::from([(goal, 0)]);
    let mut queue = VecDeque::from([(goal, 8_usize, 0)]);
    while let Some((board, blank, distance)) = queue.pop_front() {
        let steps = [(blank % 3 < 2, 1), (blank % 3 > 0, -1), (blank < 6, 3), (blank > 2, -3)];
        for (_, step) in steps.into_iter().filter(|&(legal, _)| legal) {
            let (mut next, cell) = (board, blank.wrapping_add_signed(step));
            next.swap(blank, cell);
            if let Entry::Vacant(entry) = distances.entry(next) {
                entry.insert(distance + 1);
                queue.push_back((next, cell, distance + 1));
            }
        }
    }
    distances
}
