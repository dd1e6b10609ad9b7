//! Maps the real board onto a two-colour table, for one set of tiles and one axis of the last run.

use std::array;
use std::sync::Arc;

use crate::puzzle::{Axis, Layout, Symmetry};
use crate::table::two_colour::{CELLS, Crossing, Order, SIDE, Table, order_of};

/// A class of boards and its distance. The low 24 bits are its [`Order`], which says for each tile
/// in reading order whether it is in the set. The high byte is the distance.
pub type Class = u32;
pub const DISTANCE_SHIFT: usize = CELLS - 1;

/// A set of tiles in a table, after the board is turned so that its last run is horizontal.
pub struct View {
    pub table: Arc<Table>,
    /// By axis and the blank's cell, both on the real board: how to convert an order into that of
    /// the board's class along that axis.
    pub crossings: [[Crossing; CELLS]; 2],
    /// The start's class along each axis.
    pub start: [Class; 2],
}

/// Returns two symmetries that make a last run along `last` horizontal, and the row in which both
/// put the blank's home.
///
/// A table holds distances to the goal's row class, which is the same wherever in its row the blank
/// belongs. So the table also serves the board with its columns reversed, where the same drawing
/// may select different tiles.
pub fn turns(layout: &Layout, last: Axis) -> ([Symmetry; 2], usize) {
    let row = |turn: &Symmetry| turn.cell(layout.size, layout.blank_home()) / SIDE;
    let mut turns: Vec<_> =
        Symmetry::all().filter(|turn| turn.axis(last) == Axis::Horizontal).collect();
    turns.sort_by_key(row);
    ([turns[0], turns[1]], row(&turns[0]))
}

/// Returns a view for each of the table's sets under each symmetry. A view that would follow the
/// same tiles as an earlier view is left out.
pub fn views(layout: &Layout, turns: [Symmetry; 2], table: &Arc<Table>) -> Vec<View> {
    let (mut views, mut followed) = (Vec::new(), Vec::new());
    for goal in table.goals.orders() {
        for turn in turns {
            let members = members(layout, turn, goal);
            if !followed.contains(&members) {
                followed.push(members);
                views.push(View::new(layout, turn, goal, table));
            }
        }
    }
    views
}

/// Says for each home on the real board whether its tile is in the set.
fn members(layout: &Layout, turn: Symmetry, goal: Order) -> [bool; CELLS] {
    let turned = |cell| turn.cell(layout.size, cell);
    array::from_fn(|home| is_member(goal, turned(layout.blank_home()), turned(home)))
}

/// Whether the tile with this home is in the set `goal`, whose bits skip the blank's home.
fn is_member(goal: Order, blank_home: usize, home: usize) -> bool {
    home != blank_home && goal >> (home - usize::from(home > blank_home)) & 1 == 1
}

impl View {
    fn new(layout: &Layout, turn: Symmetry, goal: Order, table: &Arc<Table>) -> View {
        let seen = layout.turned(turn);
        let in_row = order_of(&seen, |home| is_member(goal, seen.blank_home(), home));
        let start = |axis: Axis| {
            let order = match turn.axis(axis) {
                Axis::Horizontal => in_row,
                Axis::Vertical => Crossing::into_class(Axis::Vertical, seen.blank).apply(in_row),
            };
            order | (table.distance(order, seen.blank, turn.axis(axis)) as Class) << DISTANCE_SHIFT
        };
        let crossings = |axis: Axis| {
            array::from_fn(|cell| Crossing::into_class(turn.axis(axis), turn.cell(seen.size, cell)))
        };
        View {
            table: table.clone(),
            crossings: Axis::BOTH.map(crossings),
            start: Axis::BOTH.map(start),
        }
    }
}
