//! Decides without search whether a variant's goal can be reached, and gives each tile a home.
//!
//! The test first walks the blank to a cell on which it may end. After that, any moves that bring
//! the blank back to that cell keep each tile in its own [block](super::blocks). So the goal is
//! reachable if every block can meet it with the tiles that the block holds. If the blank may end
//! on several cells, each is tried in turn.

use std::collections::HashMap;

use super::obstacle::{Obstacle, Place};
use super::{Block, BlockKind, Class, PathTree, Variant};
use crate::puzzle::Cell;

/// The most passes over all pairs of a room's tiles when looking for nearer homes. Each pass takes
/// quadratic time, and later passes gain little.
const MOST_EXCHANGE_PASSES: usize = 6;

impl Variant {
    /// Returns a *target*: for each cell, a home for the tile or blank that starts there. Moves can
    /// take everything to these homes, and doing so meets the goal. Where the labels leave a
    /// choice, near homes are preferred. Fails with the obstacle if the goal is out of reach.
    pub fn target(&self) -> Result<Vec<Cell>, Obstacle> {
        let reached = PathTree::new(self, self.blank);
        let ending = if self.goal.contains(&Self::BLANK) { Self::BLANK } else { Self::ANY };
        let blank_homes: Vec<Cell> =
            reached.cells.iter().copied().filter(|&cell| self.goal[cell] == ending).collect();
        let (&nearest, others) = blank_homes.split_first().ok_or(Obstacle::BlankCutOff)?;

        let is_stuck = |&cell: &Cell| !reached.contains(cell) && !self.fits(cell, cell);
        if let Some(cell) = self.open_cells().find(is_stuck) {
            let label = self.name(self.goal[cell]).clone();
            return Err(Obstacle::CellCutOff { label, place: self.place(cell) });
        }

        let obstacle = match self.target_with_blank_on(nearest) {
            Ok(target) => return Ok(target),
            Err(obstacle) => obstacle,
        };
        if others.is_empty() {
            return Err(obstacle);
        }
        for &home in others {
            if let Ok(target) = self.target_with_blank_on(home) {
                return Ok(target);
            }
        }
        Err(Obstacle::EveryEnding { place: self.place(nearest), there: obstacle.into() })
    }

    /// Like `target`, with the blank ending on `blank_home`.
    fn target_with_blank_on(&self, blank_home: Cell) -> Result<Vec<Cell>, Obstacle> {
        let tree = PathTree::new(self, blank_home);
        // The tile on each cell after the blank has walked home. A tile is named by its starting
        // cell.
        let mut walked: Vec<Cell> = (0..self.size.cells()).collect();
        for step in tree.path_to_root(self.blank).windows(2) {
            walked.swap(step[0], step[1]);
        }

        let blocks = tree.blocks(self);
        let is_one_room =
            blocks.iter().filter(|block| block.kind != BlockKind::Bridge).count() == 1;
        let mut homes: Vec<Cell> = (0..self.size.cells()).collect();
        homes[self.blank] = blank_home;
        let mut rooms = Vec::new();
        for block in &blocks {
            let tiles: Vec<Cell> = block.cells.iter().map(|&cell| walked[cell]).collect();
            let mut seating = Seating::new(self, block, tiles)?;
            let place = self.place(block.cells[0]);
            match block.kind {
                BlockKind::Bridge => seating.write(&mut homes),
                BlockKind::Ring => {
                    seating.seats = seating.rotation().ok_or(Obstacle::RingOrder { place })?;
                    seating.write(&mut homes);
                }
                BlockKind::Room if seating.is_even() || seating.has_choice() => rooms.push(seating),
                BlockKind::Room if is_one_room => return Err(Obstacle::Parity),
                BlockKind::Room => return Err(Obstacle::RoomParity { place }),
            }
        }
        // Looking for near homes takes quadratic time, so it waits until every block has passed.
        for mut seating in rooms {
            if seating.has_choice() {
                seating.shorten();
                seating.make_even();
            }
            seating.write(&mut homes);
        }
        Ok(homes)
    }

    /// Whether the tile that starts on one cell may end on another.
    fn fits(&self, tile: Cell, home: Cell) -> bool {
        self.goal[home] == Self::ANY || self.goal[home] == self.start[tile]
    }

    fn place(&self, cell: Cell) -> Place {
        Place::new(self.size, cell)
    }
}

/// An assignment of one block's tiles to its cells (*seats*) that meets the goal. Both tiles and
/// seats are indices into `cells`.
struct Seating<'a> {
    variant: &'a Variant,
    cells: &'a [Cell],
    /// For each of `cells`, the starting cell of the tile that is on it after the blank walks home.
    origins: Vec<Cell>,
    /// The seat on which each tile ends.
    seats: Vec<usize>,
}

impl<'a> Seating<'a> {
    /// Gives each tile a seat that it fits, whether or not moves can take it there. Fails if the
    /// block lacks a tile that the goal needs in it.
    fn new(variant: &'a Variant, block: &'a Block, origins: Vec<Cell>) -> Result<Self, Obstacle> {
        let cells = &block.cells[..];
        let class = |tile: usize| variant.start[origins[tile]];
        let wanted = |seat: usize| variant.goal[cells[seat]];
        let mut seats: Vec<usize> = (0..cells.len()).collect();
        let unsettled: Vec<usize> = (0..cells.len()).filter(|&i| class(i) != wanted(i)).collect();

        let mut waiting: HashMap<Class, Vec<usize>> = HashMap::new();
        for &tile in unsettled.iter().rev() {
            waiting.entry(class(tile)).or_default().push(tile);
        }
        let mut is_seated = vec![false; cells.len()];
        for &seat in unsettled.iter().filter(|&&seat| wanted(seat) != Variant::ANY) {
            let Some(tile) = waiting.get_mut(&wanted(seat)).and_then(Vec::pop) else {
                let label = variant.name(wanted(seat)).clone();
                return Err(Obstacle::NarrowPassage { label, place: variant.place(cells[seat]) });
            };
            seats[tile] = seat;
            is_seated[tile] = true;
        }

        // A seat is free if the goal accepts any tile there. A tile that the goal does not need
        // stays put if its seat is free, and otherwise takes a free seat that a needed tile has
        // left.
        let is_free = |index: usize| wanted(index) == Variant::ANY;
        let displaced = unsettled.iter().filter(|&&tile| !is_seated[tile] && !is_free(tile));
        let vacated = unsettled.iter().filter(|&&seat| is_seated[seat] && is_free(seat));
        for (&tile, &seat) in displaced.zip(vacated) {
            seats[tile] = seat;
        }
        Ok(Seating { variant, cells, origins, seats })
    }

    fn fits(&self, tile: usize, seat: usize) -> bool {
        self.variant.fits(self.origins[tile], self.cells[seat])
    }

    /// Returns the seats after the smallest rotation of a ring that meets the goal.
    fn rotation(&self) -> Option<Vec<usize>> {
        let count = self.cells.len();
        let turn = (0..count)
            .filter(|turn| (0..count).all(|tile| self.fits(tile, (tile + turn) % count)))
            .min_by_key(|&turn| turn.min(count - turn))?;
        Some((0..count).map(|tile| (tile + turn) % count).collect())
    }

    /// Whether the seating is an even permutation, which is what moves within a room can achieve.
    fn is_even(&self) -> bool {
        let mut seats = self.seats.clone();
        let mut is_even = true;
        for tile in 0..seats.len() {
            while seats[tile] != tile {
                let seat = seats[tile];
                seats.swap(tile, seat);
                is_even = !is_even;
            }
        }
        is_even
    }

    /// Whether some two tiles can exchange seats, because they are identical or both seats take any
    /// tile. Such an exchange flips the parity, so an odd seating can be made even.
    fn has_choice(&self) -> bool {
        let mut classes: Vec<Class> =
            self.origins.iter().map(|&origin| self.variant.start[origin]).collect();
        classes.sort_unstable();
        let free_seats = self.cells.iter().filter(|&&cell| self.variant.goal[cell] == Variant::ANY);
        free_seats.count() >= 2 || classes.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// How much an exchange of two tiles' seats adds to the sum of the squared distances home, or
    /// `None` if they would not fit. Squares prefer two short trips to one long trip.
    fn exchange_cost(&self, a: usize, b: usize) -> Option<isize> {
        let (seat_a, seat_b) = (self.seats[a], self.seats[b]);
        let cost = |tile: usize, seat: usize| {
            self.variant.size.steps_between(self.origins[tile], self.cells[seat]).pow(2) as isize
        };
        (self.fits(a, seat_b) && self.fits(b, seat_a))
            .then(|| cost(a, seat_b) + cost(b, seat_a) - cost(a, seat_a) - cost(b, seat_b))
    }

    /// Exchanges the seats of pairs of tiles wherever that lowers the sum of squared distances.
    fn shorten(&mut self) {
        for _ in 0..MOST_EXCHANGE_PASSES {
            let mut has_gained = false;
            for (a, b) in pairs(self.seats.len()) {
                if self.exchange_cost(a, b).is_some_and(|cost| cost < 0) {
                    self.seats.swap(a, b);
                    has_gained = true;
                }
            }
            if !has_gained {
                break;
            }
        }
    }

    /// If the permutation is odd, makes the cheapest exchange. Requires [`Self::has_choice`].
    fn make_even(&mut self) {
        if !self.is_even() {
            let exchanges = pairs(self.seats.len())
                .filter_map(|(a, b)| Some((self.exchange_cost(a, b)?, a, b)));
            let (_, a, b) = exchanges.min().expect("two tiles can exchange seats");
            self.seats.swap(a, b);
        }
    }

    /// Stores the home of each of the block's tiles in `homes`, indexed by the tile's starting
    /// cell.
    fn write(&self, homes: &mut [Cell]) {
        for (&origin, &seat) in self.origins.iter().zip(&self.seats) {
            homes[origin] = self.cells[seat];
        }
    }
}

/// Each pair of different indices below `count`, once.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))
}
