//! Checks every board of some small coloured tables against a plain breadth-first search that uses
//! no ranks or classes.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::*;
use crate::puzzle::{Axis, Layout, Metric, Size};
use crate::table::Blueprint;

/// A state of the plain search: a coloured board, the blank's cell, and the axis along which moves
/// cost nothing.
type State = (Bytes, usize, usize);

/// Returns, for each state, the fewest changes of axis that lead to the goal, and an example
/// layout. A class's distance in a table should equal that count.
fn plain_distances(colouring: &Colouring) -> HashMap<State, (usize, Layout)> {
    let Colouring { size, blank_home: blank, .. } = *colouring;
    let goal = Layout { size, homes: (0..size.cells() as u16).collect(), blank };
    let (mut found, mut queue) = (HashMap::new(), VecDeque::from([(goal, Axis::Horizontal, 0)]));
    while let Some((layout, axis, distance)) = queue.pop_front() {
        let state = (colouring.paint(&layout), layout.blank, axis as usize);
        if found.contains_key(&state) {
            continue;
        }
        let runs = Metric::Single.legal(size, layout.blank);
        for run in runs.filter(|run| run.direction.axis() == axis) {
            queue.push_front((layout.after(&[run.direction]), axis, distance));
        }
        queue.push_back((layout.clone(), axis.turned(1), distance + 1));
        found.insert(state, (distance, layout));
    }
    found
}

#[test]
fn tables_agree_with_a_plain_search() {
    for (size, drawing) in [
        ("4x4", "_aaa aaaa aaab aabc"),
        ("4x4", "aaaa a_aa aaaa bbbb"),
        ("3x4", "_aa aab aab ccb"),
        ("5x3", "aaaaa aaaab _aacc"),
        ("2x6", "aa aa _a bb bc cc"),
        ("4x2", "_abc defg"),
    ] {
        let size: Size = size.parse().unwrap();
        let letters: Vec<_> = drawing.bytes().filter(|&letter| letter != b' ').collect();
        let blank = letters.iter().position(|&letter| letter == b'_').unwrap();
        let labels: Vec<_> = letters.iter().map(|letter| letter.saturating_sub(b'a')).collect();
        let colouring = Colouring::new(size, blank, &labels);
        let table = Colouring::finish(colouring.start(Arc::new(colouring.space())).unwrap());
        for ((_, _, axis), (distance, layout)) in plain_distances(&colouring) {
            assert_eq!(table.distance(&layout, Axis::BOTH[axis]), distance, "{drawing}");
        }
    }
}
