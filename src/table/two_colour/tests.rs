//! Checks a two-colour table against a plain breadth-first search that uses no orders, classes or
//! planes.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::*;
use crate::puzzle::{Axis, Cell};
use crate::table::Blueprint;

/// A state of the plain search: a bit for each cell that holds a tile of the set, the blank's cell,
/// and whether the moves that cost nothing are the vertical ones.
type State = (u32, Cell, bool);

/// Returns the fewest changes of axis that lead to the goal, for the `most` nearest states.
fn plain_distances(goal: State, most: usize) -> HashMap<State, usize> {
    let (mut found, mut queue) = (HashMap::new(), VecDeque::from([(goal, 0)]));
    while let Some((state, distance)) = queue.pop_front() {
        if found.len() == most || found.contains_key(&state) {
            continue;
        }
        found.insert(state, distance);
        let (cells, blank, is_vertical) = state;
        for tile in 0..CELLS {
            let apart =
                ((tile / SIDE).abs_diff(blank / SIDE), (tile % SIDE).abs_diff(blank % SIDE));
            if apart == if is_vertical { (1, 0) } else { (0, 1) } {
                let moved = cells & !(1 << tile) | (cells >> tile & 1) << blank;
                queue.push_front(((moved, tile, is_vertical), distance));
            }
        }
        queue.push_back(((cells, blank, !is_vertical), distance + 1));
    }
    found
}

/// The sets of 2, 3 and 22 tiles are checked in every state, and that of 10 near its goal.
#[test]
fn tables_agree_with_a_plain_search() {
    let goals = Goals { row: 1, sets: &[0x80_0001, 0x00_1c00, 0xff_fdef, 0x07_c1f0] };
    let table = Goals::finish(goals.start(Arc::new(())).unwrap());
    for goal in goals.orders() {
        let cells = goal & 0b11111 | goal >> SIDE << (SIDE + 1);
        let distances = plain_distances((cells, SIDE, false), 120_000);
        for ((cells, blank, is_vertical), distance) in distances {
            let mut order = cells & ((1 << blank) - 1) | cells >> (blank + 1) << blank;
            let mut axis = Axis::Horizontal;
            if is_vertical {
                axis = Axis::Vertical;
                order = Crossing::into_class(axis, blank).apply(order);
            }
            assert_eq!(table.distance(order, blank, axis), distance, "{cells:025b}, {blank}");
        }
    }
}
