//! The fewest moves that bring some tiles home, by a breadth-first search from both ends.

use std::iter;

use crate::puzzle::{Cell, Layout, Metric, Move, Size};

/// The cells of the blank and of each tile that is followed, the blank's in the lowest bits.
type State = u128;

const CELL_BITS: usize = 10;
const MOST_TILES: usize = State::BITS as usize / CELL_BITS - 1;

/// The search is given up at a layer this large. That lets it finish any row of a 5x5.
const MOST_STATES: usize = 200_000;

/// The two latest layers of one side, sorted. Moves can be undone, so no earlier one is met again.
struct Side {
    before: Vec<State>,
    layer: Vec<State>,
}

/// Leaves the `locked` cells alone. Gives `None` where the search would take too long.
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
    let free = (0..locked.len()).filter(|cell| !locked[*cell] && !homes.contains(cell));
    let ends = [vec![pack(layout.blank, &cells)], free.map(|blank| pack(blank, homes)).collect()];
    let mut sides = ends.map(|layer| Side { before: Vec::new(), layer });
    let board = Moves { size: layout.size, tiles: homes.len(), locked, metric };
    for distance in 0.. {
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

struct Moves<'a> {
    size: Size,
    tiles: usize,
    locked: &'a [bool],
    metric: Metric,
}

impl Moves<'_> {
    fn from(&self, state: State) -> impl Iterator<Item = State> {
        Move::ALL.into_iter().flat_map(move |slide| {
            let runs = iter::successors(Some(state), move |&state| self.slide(state, slide));
            runs.skip(1).take(self.metric.longest_run(self.size))
        })
    }

    fn slide(&self, state: State, slide: Move) -> Option<State> {
        let cell = |field: usize| (state >> (field * CELL_BITS)) as Cell % (1 << CELL_BITS);
        let source = self.size.source(cell(0), slide).filter(|&source| !self.locked[source])?;
        let exchange = (cell(0) ^ source) as State;
        let followed = (1..=self.tiles).find(|&field| cell(field) == source);
        Some(state ^ exchange ^ followed.map_or(0, |field| exchange << (field * CELL_BITS)))
    }
}
