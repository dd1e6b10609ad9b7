//! Splits a room into a ring and ears, and fills an ear with its tiles.
//!
//! This is an ear decomposition. Start with a ring, and repeatedly add an *ear*: a path of new
//! cells whose two ends attach to different cells that are already covered. Filling and closing the
//! ears in reverse order leaves the rest 2-connected, so any tile can still reach any open cell.

use super::slider::Slider;
use crate::puzzle::{Block, Cell, Variant};

/// A path of cells, and the two cells outside it at which it is attached.
pub struct Ear {
    /// The cell next to the first of `cells`. Tiles leave the ear here.
    pub exit: Cell,
    pub cells: Vec<Cell>,
    /// The cell next to the last of `cells`. Tiles enter the ear from here.
    pub mouth: Cell,
}

/// Returns the shortest ring through a room's entrance, and ears that cover the room's other cells.
/// It always adds the shortest ear available, because short ears take few moves to fill.
pub fn decompose(variant: &Variant, room: &Block) -> (Vec<Cell>, Vec<Ear>) {
    let mut is_in_room = vec![false; variant.size.cells()];
    for &cell in &room.cells {
        is_in_room[cell] = true;
    }
    let beside_entrance: Vec<Cell> = variant
        .moves(room.entrance)
        .map(|(_, cell)| cell)
        .filter(|&cell| is_in_room[cell])
        .collect();
    let far_side = shortest_ear(variant, &is_in_room, &beside_entrance).expect("a room has a ring");
    let ring = [&[room.entrance, far_side.exit], &far_side.cells[..], &[far_side.mouth]].concat();

    is_in_room[room.entrance] = true;
    let mut covered = ring.clone();
    let mut ears = Vec::new();
    while let Some(ear) = shortest_ear(variant, &is_in_room, &covered) {
        covered.extend(&ear.cells);
        ears.push(ear);
    }
    (ring, ears)
}

/// Finds the shortest path that joins two covered cells through uncovered cells of the room.
/// A breadth-first search spreads from all covered cells, and an ear lies where two fronts meet.
fn shortest_ear(variant: &Variant, is_in_room: &[bool], covered: &[Cell]) -> Option<Ear> {
    #[derive(Clone, Copy)]
    struct Visit {
        source: Cell,
        parent: Cell,
        depth: usize,
    }
    let mut visits = vec![None; is_in_room.len()];
    for &cell in covered {
        visits[cell] = Some(Visit { source: cell, parent: cell, depth: 0 });
    }
    let mut queue = covered.to_vec();
    let mut expanded = 0;
    let mut meetings = Vec::new();
    while let Some(&cell) = queue.get(expanded) {
        expanded += 1;
        let visit = visits[cell]?;
        for (_, next) in variant.moves(cell).filter(|&(_, next)| is_in_room[next]) {
            match visits[next] {
                None => {
                    visits[next] = Some(Visit { parent: cell, depth: visit.depth + 1, ..visit });
                    queue.push(next);
                }
                Some(other) if other.source != visit.source && visit.depth + other.depth > 0 => {
                    meetings.push((visit.depth + other.depth, cell, next));
                }
                Some(_) => {}
            }
        }
    }

    let (_, near, far) = meetings.into_iter().min_by_key(|&(length, ..)| length)?;
    let towards_source = |end: Cell| -> Vec<Cell> {
        let parent = |&cell: &Cell| visits[cell].filter(|v| v.depth > 1).map(|v| v.parent);
        let first = visits[end].filter(|visit| visit.depth > 0).map(|_| end);
        std::iter::successors(first, parent).collect()
    };
    let mut cells = towards_source(near);
    cells.reverse();
    cells.extend(towards_source(far));
    Some(Ear { exit: visits[near]?.source, cells, mouth: visits[far]?.source })
}

impl Ear {
    /// Puts the wanted tile on each cell of the ear, and closes those cells.
    ///
    /// The ear works as a queue: when the blank runs through it from the exit, the tile at the
    /// mouth enters, and the first tile leaves.
    pub fn fill(&self, slider: &mut Slider, wanted: &[Cell]) {
        if self.cells.contains(&slider.blank()) {
            slider.walk_to(self.exit, None);
        }
        slider.set_open(&self.cells, false);
        if self.cells.iter().all(|&cell| slider.tile_on(cell) == wanted[cell]) {
            return;
        }
        for (queued, &cell) in self.cells.iter().enumerate() {
            let tile = wanted[cell];
            // If the tile is already inside the ear, push it out through the exit. Then move the
            // queue back, so that the tiles queued so far are next to the mouth again.
            if let Some(index) = self.cells.iter().position(|&each| slider.tile_on(each) == tile) {
                for _ in 0..=index {
                    self.advance(slider, None);
                }
                if queued > 0 {
                    self.retreat(slider, index + 1);
                }
            }
            slider.bring(tile, self.mouth);
            self.advance(slider, Some(self.mouth));
        }
    }

    /// Moves the queue one cell towards the exit. On its way to the exit, the blank keeps off
    /// `avoided`.
    fn advance(&self, slider: &mut Slider, avoided: Option<Cell>) {
        slider.walk_to(self.exit, avoided);
        slider.follow(&self.cells);
        slider.step(self.mouth);
    }

    /// Moves the queue `steps` cells back towards the mouth. The tile on the exit is first set
    /// aside, so that it does not enter the ear again.
    fn retreat(&self, slider: &mut Slider, steps: usize) {
        let aside = slider.open_neighbours(self.exit).find(|&cell| cell != self.mouth);
        let aside = aside.expect("an open cell has two open neighbours");
        slider.bring(slider.tile_on(self.exit), aside);
        for _ in 0..steps {
            slider.walk_to(self.mouth, Some(aside));
            slider.follow(self.cells.iter().rev());
            slider.step(self.exit);
        }
    }
}
