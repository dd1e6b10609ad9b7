//! The weighted sum by which a beam ranks boards, updated in a few table look-ups per move.
//!
//! The cost is not admissible. It is not even a count of moves: its weights are learned to rank the
//! boards of one layer. So it must never be used as a lower bound. `terms.rs` and `pairings.rs`
//! define its terms, and `build.rs` fills the tables.
//!
//! A board is stored as a *grid*: an array of *places*, which are the cells and a wall round them.
//! Each place holds a [`Coord`], which encodes the row and column of its tile's home. The
//! difference of two coords encodes a displacement, so any function of a displacement takes one
//! look-up.

mod build;
mod drift;
#[cfg(feature = "unstable")]
mod features;
mod pairings;
mod terms;
mod tuned;
mod weights;

use drift::Drift;
#[cfg(feature = "unstable")]
pub use features::{Features, features};
use pairings::{BLANK, OCCUPANTS};
#[cfg(feature = "unstable")]
pub use terms::Term;
pub use weights::Weights;

use crate::puzzle::{Cell, Layout, Move, Run};

/// A row and a column, encoded as `row * COORDS_PER_ROW + column`.
pub type Coord = u16;

/// The coord of the blank and of the walls. Its offset from any tile indexes a zero in the tables,
/// so these places need no special case.
pub const EMPTY: Coord = 4096;
const COORDS_PER_ROW: Coord = 64;
/// What a step up, down, left or right adds to a coord, with wrapping.
const COORD_STEPS: [Coord; 4] = [COORDS_PER_ROW.wrapping_neg(), COORDS_PER_ROW, Coord::MAX, 1];
/// The length of the tables that are indexed by [`offset`].
const OFFSETS: usize = 2 * EMPTY as usize;

/// Rounded up to a power of two, so that a mask can replace the bounds check.
const PAIRINGS_PER_ROW: usize = OCCUPANTS.next_power_of_two();

/// A board in the beam, without its grid, which is stored separately.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub hash: u64,
    /// The sum of the terms for tiles and for pairs of places, relative to the start's sum.
    /// [`Cost::total`] adds the drift and the terms of the front.
    tiles_cost: i32,
    /// The blank's place in the grid.
    pub blank: u16,
    /// The rank of the *front*: the unsolved cell that is farthest from the blank's home. All cells
    /// of lower rank are solved.
    front: u16,
}

/// The precomputed values for one place in the grid.
#[derive(Clone, Copy, Default)]
struct Place {
    /// A random number for hashing boards.
    key: u64,
    /// The cost of the blank being here, as set by the latest [`Cost::cancel_drift`].
    drift: i32,
    /// The weights of a conflict in its row and in its column.
    conflicts: [i16; 2],
    /// The coord of the tile that belongs here.
    coord: Coord,
    /// The cell's index when cells are sorted by distance from the blank's home, farthest first.
    rank: u16,
    /// A bit mask of the moves that are legal when the blank is here.
    moves: u8,
}

/// The cost function for one size of board, one home of the blank, and one set of weights. It is
/// not admissible.
pub struct Cost {
    width: usize,
    height: usize,
    places: Vec<Place>,
    /// By rank: the place, and the cost of its being the front.
    fronts: Vec<(usize, i32)>,
    by_offset: Box<[ByOffset; OFFSETS]>,
    /// By a tile's coord: the weight of its load, which is its squared distance from home.
    importance: Box<[i32; EMPTY as usize / 2]>,
    /// By direction and by the offset between their homes: the cost of a tile and its neighbour.
    pairs: Box<[[i32; OFFSETS]; 4]>,
    /// By direction, occupant and neighbouring occupant: the weight of that pairing, minus the
    /// weight with the blank as the first occupant.
    pairings: Box<[[[i16; PAIRINGS_PER_ROW]; PAIRINGS_PER_ROW]; 4]>,
    blank_to_front: i32,
    weights: Weights,
    drift: Drift,
}

/// The precomputed values for a tile whose home lies at a given offset from it.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct ByOffset {
    cost: i32,
    load: u16,
    steps: u8,
    occupant: u8,
}

/// Returns the table index for the displacement from one coord to another.
#[inline(always)]
fn offset(from: Coord, to: Coord) -> usize {
    usize::from(to.wrapping_sub(from)) % OFFSETS
}

impl Cost {
    /// The places in one row of the grid. Each row ends in a wall, which is also the next row's
    /// left wall.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.width + 1
    }

    fn place(&self, cell: Cell) -> usize {
        (cell / self.width + 1) * self.stride() + cell % self.width
    }

    /// The length of a grid with the wall above it, but not the wall below.
    pub fn grid_length(&self) -> usize {
        self.stride() * (self.height + 1)
    }

    /// The length of a grid with the walls above and below it.
    pub fn walled_length(&self) -> usize {
        self.places.len()
    }

    /// Returns the node and the grid of the board on which a search starts.
    pub fn start(&self, layout: &Layout) -> (Node, Vec<Coord>) {
        let mut grid = vec![EMPTY; self.walled_length()];
        for cell in (0..layout.homes.len()).filter(|&cell| cell != layout.blank) {
            grid[self.place(cell)] = self.places[self.place(layout.home(cell))].coord;
        }
        let (blank, front) = (self.place(layout.blank) as u16, self.front_from(0, &grid));
        (Node { hash: 0, tiles_cost: 0, blank, front }, grid)
    }

    /// Converts a grid back into a layout. `alike` is any layout with the same size and goal.
    pub fn layout(&self, grid: &[Coord], alike: &Layout) -> Layout {
        let tiles = (0..alike.homes.len()).map(|cell| grid[self.place(cell)]);
        let home = |tile| match tile {
            EMPTY => alike.blank_home() as u16,
            _ => tile / COORDS_PER_ROW * self.width as u16 + tile % COORDS_PER_ROW,
        };
        let blank = tiles.clone().position(|tile| tile == EMPTY).expect("a board has a blank");
        Layout { size: alike.size, homes: tiles.map(home).collect(), blank }
    }

    /// Returns the rank of the first unsolved cell, searching from `rank`.
    fn front_from(&self, rank: u16, grid: &[Coord]) -> u16 {
        let unsolved = |&(place, _): &(usize, i32)| grid[place] != self.places[place].coord;
        rank + self.fronts[usize::from(rank)..].iter().position(unsolved).unwrap_or(0) as u16
    }

    /// Whether the front has reached the last rank. That is the blank's home, where the front
    /// always stops, because the blank's coord is [`EMPTY`].
    pub fn is_solved(&self, node: &Node) -> bool {
        usize::from(node.front) == self.fronts.len() - 1
    }

    #[inline(always)]
    pub fn legal_moves(&self, node: &Node) -> u8 {
        self.places[usize::from(node.blank)].moves
    }

    /// The node's cost. Lower is better.
    #[inline(always)]
    pub fn total(&self, node: &Node) -> i32 {
        let (place, front_cost) = self.fronts[usize::from(node.front)];
        let blank = &self.places[usize::from(node.blank)];
        let to_front = self.by_offset[offset(blank.coord, self.places[place].coord)].steps;
        node.tiles_cost + front_cost + self.blank_to_front * i32::from(to_front) + blank.drift
    }

    /// The node's cost without the drift. The drift is recomputed as the search goes on, so only
    /// this cost can be compared between layers.
    pub fn steady_total(&self, node: &Node) -> i32 {
        self.total(node) - self.places[usize::from(node.blank)].drift
    }

    /// The step through the grid in a direction, to be added with wrapping.
    #[inline(always)]
    fn step(&self, direction: usize) -> usize {
        [self.stride().wrapping_neg(), self.stride(), usize::MAX, 1][direction]
    }

    /// Makes a legal run on a node's grid.
    #[inline(always)]
    pub fn push(&self, grid: &mut [Coord], node: &Node, run: Run) {
        let (step, mut blank) = (self.step(run.direction as usize), usize::from(node.blank));
        for _ in 0..run.tiles {
            grid[blank] = grid[blank.wrapping_sub(step)];
            blank = blank.wrapping_sub(step);
        }
        grid[blank] = EMPTY;
    }

    /// Returns the child after a legal move in direction `MOVE`, an index into [`Move::ALL`].
    /// `grid` is the parent's grid.
    ///
    /// The flag is true if the tile enters or leaves its home row or column. The caller must then
    /// complete the child with [`Cost::settle`].
    #[inline(always)]
    pub fn after<const MOVE: usize>(&self, node: &Node, grid: &[Coord]) -> (Node, bool) {
        // `MOVE ^ 1` is the opposite direction. `side` and `side ^ 1` are the perpendicular ones.
        let (to, side) = (usize::from(node.blank), MOVE ^ 2);
        let from = to.wrapping_sub(self.step(MOVE));
        let (tile, old, new) = (grid[from], &self.places[from], &self.places[to]);
        let way_home = |from: Coord, tile: Coord| self.by_offset[offset(from, tile)];
        let (before, after) = (way_home(old.coord, tile), way_home(new.coord, tile));
        let pairing = |direction: usize, one: u8, neighbour: u8| {
            let [one, neighbour] = [one, neighbour].map(|n| usize::from(n) % PAIRINGS_PER_ROW);
            i32::from(self.pairings[direction][one][neighbour])
        };
        let pair = |(place, coord, occupant): (usize, Coord, u8), direction: usize| {
            let neighbour = grid[place.wrapping_add(self.step(direction))];
            let its_way = way_home(coord.wrapping_add(COORD_STEPS[direction]), neighbour);
            self.pairs[direction][offset(tile, neighbour)]
                + pairing(direction, occupant, its_way.occupant)
        };
        let (here, there) = ((from, old.coord, before.occupant), (to, new.coord, after.occupant));
        let joined = pair(there, MOVE)
            + pair(there, side)
            + pair(there, side ^ 1)
            + pairing(MOVE ^ 1, after.occupant, BLANK as u8);
        let parted = pair(here, MOVE ^ 1)
            + pair(here, side)
            + pair(here, side ^ 1)
            + pairing(MOVE, before.occupant, BLANK as u8);
        let importance = self.importance[usize::from(tile) % self.importance.len()];
        let (old_load, new_load) = (i32::from(before.load), i32::from(after.load));
        let key = new.key.wrapping_sub(old.key).wrapping_mul(u64::from(tile) + 1);
        let child = Node {
            hash: node.hash.wrapping_add(key),
            tiles_cost: node.tiles_cost + joined - parted + after.cost - before.cost
                + importance * (new_load - old_load),
            blank: from as u16,
            front: node.front.min(old.rank),
        };
        (child, same_line::<MOVE>(tile, old.coord) | same_line::<MOVE>(tile, new.coord))
    }

    /// Completes a child from [`Cost::after`]: adds or removes the moved tile's linear conflicts,
    /// and advances the front if the move solved the front's cell. `grid` is the parent's grid.
    #[inline(always)]
    pub fn settle<const MOVE: usize>(&self, child: &mut Node, grid: &[Coord]) {
        let from = usize::from(child.blank);
        let to = from.wrapping_add(self.step(MOVE));
        let (tile, new) = (grid[from], &self.places[to]);
        let enters = same_line::<MOVE>(tile, new.coord);
        let (place, sign) = if enters { (to, 1) } else { (from, -1) };
        let change = sign * i32::from(self.places[place].conflicts[MOVE / 2]);
        let (position, step, length) = match Move::ALL[MOVE].is_vertical() {
            true => (usize::from(new.coord % COORDS_PER_ROW), 1, self.width),
            false => (usize::from(new.coord / COORDS_PER_ROW), self.stride(), self.height),
        };
        let first = place - position * step;
        let conflict = |n: usize| {
            let other = grid[first + n * step];
            i32::from(same_line::<MOVE>(tile, other) & ((other < tile) != (n < position)))
        };
        child.tiles_cost += change * (0..length).map(conflict).sum::<i32>();
        if (tile == new.coord) & (new.rank == child.front) {
            child.front = self.front_from(child.front + 1, grid).min(self.places[from].rank);
        }
    }
}

/// Whether two coords share a row, if `MOVE` is vertical, or a column, if it is horizontal.
/// [`EMPTY`] shares no line with a tile.
#[inline(always)]
fn same_line<const MOVE: usize>(a: Coord, b: Coord) -> bool {
    let column = COORDS_PER_ROW - 1;
    (a ^ b) & if Move::ALL[MOVE].is_vertical() { !column } else { column | EMPTY } == 0
}
