//! Builds a first solution for a board with walls, without search. It is far from the shortest.
//!
//! The blank walks to its home, and from there visits each *block*: a largest part of the board
//! that no single cell cuts in two. A block that is a simple cycle (a *ring*) is rotated into
//! place. A block with several cycles (a *room*) is split into paths called [ears](ears), which are
//! filled from the outside in, until only a [theta](theta) is left.

mod ears;
mod slider;
#[cfg(test)]
mod tests;
mod theta;

use slider::Slider;
use theta::Theta;

use crate::puzzle::{Block, BlockKind, Cell, Move, PathTree, Variant};

/// Returns moves that take the content of each `cell` to `target[cell]`. The target must be
/// reachable. No move undoes the move before it.
pub fn answer(variant: &Variant, target: &[Cell]) -> Vec<Move> {
    let tree = PathTree::new(variant, target[variant.blank]);
    let mut slider = Slider::new(variant, target);
    slider.follow(&tree.path_to_root(variant.blank)[1..]);
    for block in tree.blocks(variant) {
        if block.cells.iter().all(|&cell| slider.tile_on(cell) == cell) {
            continue;
        }
        // Walking to the block shifts the tiles on the path. Walking back restores them.
        let way_back = tree.path_to_root(block.entrance);
        slider.follow(way_back.iter().rev().skip(1));
        match block.kind {
            BlockKind::Bridge => {}
            BlockKind::Ring => solve_ring(&mut slider, &block),
            BlockKind::Room => solve_room(&mut slider, variant, &block),
        }
        slider.follow(&way_back[1..]);
    }
    slider.into_moves()
}

/// Rotates a ring's tiles to their homes. The blank starts and ends on the ring's entrance.
fn solve_ring(slider: &mut Slider, ring: &Block) {
    let first_cell = ring.cells[0];
    let turns = ring.cells.iter().position(|&cell| slider.tile_on(cell) == first_cell);
    slider.rotate(&ring.cells, turns.expect("a ring holds its own tiles"));
}

/// Brings a room's tiles to their homes. The blank starts and ends on the room's entrance.
fn solve_room(slider: &mut Slider, variant: &Variant, room: &Block) {
    let (ring, ears) = ears::decompose(variant, room);
    let theta = Theta::new(&ring, &ears[0]);
    slider.set_open(&room.cells, true);
    slider.set_open(&[room.entrance], true);

    // The work ends with the blank on the theta's hub, so aim for the position from which the
    // blank's walk to the entrance takes every tile home.
    let way_in = slider.route(room.entrance, theta.hub(), None);
    let mut wanted: Vec<Cell> = (0..variant.size.cells()).collect();
    for step in way_in.windows(2) {
        wanted.swap(step[0], step[1]);
    }

    for ear in ears[1..].iter().rev() {
        ear.fill(slider, &wanted);
    }
    theta.solve(slider, &wanted);
    slider.follow(way_in.iter().rev().skip(1));
    slider.set_open(&ring, false);
    slider.set_open(&ears[0].cells, false);
}
