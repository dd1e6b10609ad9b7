//! Finds the fewest moves that bring some tiles home, by a bidirectional breadth-first search.
//!
//! The review by stage (`splits.rs`) compares a player's moves for each row with this number. The
//! search tracks only the blank and the given tiles, and treats all other tiles as interchangeable.

use std::iter;

use crate::puzzle::{Cell, Layout, Metric, Move, Size};

/// The cells of the blank and of each tracked tile, packed in fields of `CELL_BITS`. The blank's
/// cell is in the lowest field.
type State = u128;

/// Enough for the 1,024 cells of a 32x32 board.
const CELL_BITS: usize = 10;
/// The most tiles that fit in a `State` beside the blank: 11.
const MOST_TILES: usize = State::BITS as usize / CELL_BITS - 1;

/// The search gives up when both sides have a layer this large. A higher limit would answer for
/// longer rows, at the cost of time and memory. This is enough for any row of a 5x5.
const MOST_STATES: usize = 200_000;

/// One side of the search: its current layer and the one before, both sorted. Every move can be
/// undone, so the next layer can repeat states from only these two, and older layers are dropped.
struct Side {
    before: Vec<State>,
    layer: Vec<State>,
}

/// Returns the fewest moves in `metric` that bring the tiles with these `homes` home, without
/// moving a tile on a `locked` cell. Returns `None` if there are too many tiles, if the search
/// grows too large, or if no such moves exist.
pub fn fewest_moves(
    layout: &Layout,
    homes: &[Cell],
    locked: &[bool],
    metric: Metric,
) -> Option<usize> {
    if homes.len() > MOST_TILES {
        return None;
    }
    let cells: Vec<Cell> = homes.iter().map(|&home| layout.find(home)).collect();
    // One side starts from the layout. The other starts from every solved state, since the blank
    // may end on any free cell.
    let free = (0..locked.len()).filter(|cell| !locked[*cell] && !homes.contains(cell));
    let ends = [vec![pack(layout.blank, &cells)], free.map(|blank| pack(blank, homes)).collect()];
    let mut sides = ends.map(|layer| Side { before: Vec::new(), layer });
    let board = Moves { size: layout.size, tiles: homes.len(), locked, metric };
    for distance in 0.. {
        // Expand the smaller side, which is cheaper. `distance` is the sum of both sides' depths.
        sides.sort_by_key(|side| side.layer.len());
        let [smaller, larger] = &mut sides;
        if smaller.layer.iter().any(|state| larger.layer.binary_search(state).is_ok()) {
            return Some(distance);
        }
        if !(1..MOST_STATES).contains(&smaller.layer.len()) {
            break;
        }
        smaller.advance(&board);
    }
    None
}

fn pack(blank: Cell, tiles: &[Cell]) -> State {
    tiles.iter().chain([&blank]).fold(0, |state, &cell| state << CELL_BITS | cell as State)
}

impl Side {
    /// Replaces the current layer with the states one move farther.
    fn advance(&mut self, moves: &Moves) {
        let mut next: Vec<State> = self.layer.iter().flat_map(|&state| moves.from(state)).collect();
        next.sort_unstable();
        next.dedup();
        next.retain(|state| {
            [&self.before, &self.layer].iter().all(|old| old.binary_search(state).is_err())
        });
        self.before = std::mem::replace(&mut self.layer, next);
    }
}

/// The rules by which states change.
struct Moves<'a> {
    size: Size,
    /// How many tiles are tracked.
    tiles: usize,
    locked: &'a [bool],
    metric: Metric,
}

impl Moves<'_> {
    /// Iterates over the states one move of the metric away from `state`.
    fn from(&self, state: State) -> impl Iterator<Item = State> {
        Move::ALL.into_iter().flat_map(move |slide| {
            let runs = iter::successors(Some(state), move |&state| self.slide(state, slide));
            runs.skip(1).take(self.metric.longest_run(self.size))
        })
    }

    /// Makes a single move, or returns `None` if it is illegal or would move a locked tile.
    fn slide(&self, state: State, slide: Move) -> Option<State> {
        let cell = |field: usize| (state >> (field * CELL_BITS)) as Cell % (1 << CELL_BITS);
        let source = self.size.source(cell(0), slide).filter(|&source| !self.locked[source])?;
        // XOR with this turns either cell into the other. Apply it to the blank's field, and to the
        // moved tile's field if that tile is tracked.
        let exchange = (cell(0) ^ source) as State;
        let followed = (1..=self.tiles).find(|&field| cell(field) == source);
        Some(state ^ exchange ^ followed.map_or(0, |field| exchange << (field * CELL_BITS)))
    }
}
