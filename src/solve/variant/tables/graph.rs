//! The cells of a variant that the blank can reach, as a graph of at most 64 nodes, with the goal.
//!
//! The limit lets a set of cells be one `u64`. A *class* is a set of interchangeable tiles.

use std::iter;

use crate::puzzle::{Cell, Move, Size, Variant};

pub const MOST_CELLS: usize = 64;

/// A set of the graph's cells, one bit for each.
pub type Cells = u64;

/// The class on each of the graph's cells. Classes are numbered afresh, in the goal's order.
pub type Tiles = [u8; MOST_CELLS];

pub const BLANK: u8 = 0;
/// On a board, a tile that the goal has no place for. In a goal, a cell that takes any tile.
pub const ANY: u8 = MOST_CELLS as u8;
/// The length of an array that is indexed by class.
pub const CLASSES: usize = MOST_CELLS + 1;

/// Iterates over the cells of a set, lowest first.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The cells, the goal and the tile counts: everything about a puzzle that its pattern databases
/// depend on. Puzzles with equal shapes share their tables.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    size: Size,
    cells: usize,
    /// The board's cell for each of the graph's, in rising order.
    places: [u16; MOST_CELLS],
    goal: Tiles,
    /// How many tiles of each class the board has. The goal may ask for fewer.
    counts: [u8; CLASSES],
}

impl Shape {
    /// Returns the shape and the start, or `None` if the blank can reach too many cells.
    /// Cells that it cannot reach are left out, since in a solvable puzzle they are right already.
    pub fn new(variant: &Variant) -> Option<(Shape, Tiles)> {
        let Variant { start, goal, .. } = variant;
        let places = reachable(variant)?;
        let mut classes = vec![Variant::BLANK];
        for &place in &places {
            if goal[place] != Variant::ANY && !classes.contains(&goal[place]) {
                classes.push(goal[place]);
            }
        }
        let renumber =
            |class| classes.iter().position(|&known| known == class).map_or(ANY, |at| at as u8);
        let mut shape = Shape {
            size: variant.size,
            cells: places.len(),
            places: [0; MOST_CELLS],
            goal: [ANY; MOST_CELLS],
            counts: [0; CLASSES],
        };
        let mut tiles = [ANY; MOST_CELLS];
        for (cell, &place) in places.iter().enumerate() {
            shape.places[cell] = place as u16;
            shape.goal[cell] = renumber(goal[place]);
            tiles[cell] = renumber(start[place]);
            shape.counts[usize::from(tiles[cell])] += 1;
        }
        Some((shape, tiles))
    }
}

/// Returns the cells that the blank can reach, sorted, or `None` if they exceed `MOST_CELLS`.
fn reachable(variant: &Variant) -> Option<Vec<Cell>> {
    let mut places = vec![variant.blank];
    let mut visited = 0;
    while let Some(&place) = places.get(visited) {
        for (_, next) in variant.moves(place) {
            if !places.contains(&next) {
                places.push(next);
            }
        }
        if places.len() > MOST_CELLS {
            return None;
        }
        visited += 1;
    }
    places.sort_unstable();
    Some(places)
}

/// A shape with its precomputed adjacency, distances and homes.
pub struct Graph {
    pub shape: Shape,
    pub cells: usize,
    /// Where the blank goes from each cell, by each of `Move::ALL`.
    sources: [[Option<u8>; 4]; MOST_CELLS],
    legal_moves: [u8; MOST_CELLS],
    pub neighbours: [Cells; MOST_CELLS],
    /// The length of the shortest path between each pair of cells.
    pub distances: [[u8; MOST_CELLS]; MOST_CELLS],
    /// The cells that the goal gives to each class. For the blank, all those where it may end.
    pub homes: [Cells; CLASSES],
    /// The most tiles that lie in a line with the blank.
    pub longest_run: usize,
}

impl Graph {
    pub fn new(shape: Shape) -> Graph {
        let mut graph = Graph {
            shape,
            cells: shape.cells,
            sources: [[None; 4]; MOST_CELLS],
            legal_moves: [0; MOST_CELLS],
            neighbours: [0; MOST_CELLS],
            distances: [[0; MOST_CELLS]; MOST_CELLS],
            homes: [0; CLASSES],
            longest_run: 1,
        };
        let places = &shape.places[..shape.cells];
        for (cell, &place) in places.iter().enumerate() {
            graph.homes[usize::from(shape.goal[cell])] |= 1 << cell;
            for (slide, source) in shape.size.moves(place.into()) {
                if let Ok(source) = places.binary_search(&(source as u16)) {
                    graph.sources[cell][slide as usize] = Some(source as u8);
                    graph.legal_moves[cell] |= 1 << slide as u8;
                    graph.neighbours[cell] |= 1 << source;
                }
            }
        }
        if graph.homes[usize::from(BLANK)] == 0 {
            graph.homes[usize::from(BLANK)] = graph.free_cells();
        }
        for cell in 0..shape.cells {
            graph.distances[cell] = graph.distances_from(cell);
            for slide in Move::ALL {
                graph.longest_run = graph.longest_run.max(graph.line(cell, slide).count());
            }
        }
        graph
    }

    /// Returns each cell's distance from `cell`, by breadth-first search.
    fn distances_from(&self, cell: usize) -> [u8; MOST_CELLS] {
        let mut distances = [0; MOST_CELLS];
        let (mut layer, mut seen, mut distance): (Cells, Cells, u8) = (1 << cell, 0, 0);
        while layer != 0 {
            each(layer).for_each(|cell| distances[cell] = distance);
            seen |= layer;
            layer = self.around(layer) & !seen;
            distance += 1;
        }
        distances
    }

    /// All the neighbours of some cells.
    #[inline]
    pub fn around(&self, cells: Cells) -> Cells {
        each(cells).fold(0, |around, cell| around | self.neighbours[cell])
    }

    /// The cell whose tile a move slides into the blank.
    #[inline]
    pub fn source(&self, blank: usize, slide: Move) -> Option<usize> {
        self.sources[blank][slide as usize].map(usize::from)
    }

    /// The moves that are legal with the blank on this cell, with a bit for each of `Move::ALL`.
    #[inline]
    pub fn legal_moves(&self, blank: usize) -> u8 {
        self.legal_moves[blank]
    }

    /// The cells that the blank passes when one move is repeated for as long as it is legal.
    #[inline]
    pub fn line(&self, blank: usize, slide: Move) -> impl Iterator<Item = usize> {
        iter::successors(self.source(blank, slide), move |&cell| self.source(cell, slide))
    }

    /// The cells where the goal takes any tile.
    pub fn free_cells(&self) -> Cells {
        self.homes[usize::from(ANY)]
    }

    /// The classes of tiles that the goal has a place for.
    pub fn classes(&self) -> impl Iterator<Item = usize> {
        (1..usize::from(ANY)).take_while(|&class| self.homes[class] != 0)
    }

    /// The number of tiles in a class.
    #[inline]
    pub fn count(&self, class: usize) -> usize {
        self.shape.counts[class].into()
    }

    pub fn row_and_column(&self, cell: usize) -> (usize, usize) {
        self.shape.size.row_and_column(self.shape.places[cell].into())
    }

    /// The distance from a cell to the nearest of some others.
    #[inline]
    pub fn distance_to(&self, cell: usize, others: Cells) -> u32 {
        each(others).map(|other| self.distances[cell][other]).min().unwrap_or(0).into()
    }

    /// The distance between the nearest homes of two classes.
    pub fn distance_between_homes(&self, a: usize, b: usize) -> u32 {
        each(self.homes[a]).map(|home| self.distance_to(home, self.homes[b])).min().unwrap_or(0)
    }

    pub fn is_goal(&self, tiles: &Tiles) -> bool {
        iter::zip(&self.shape.goal, tiles).all(|(&wanted, &tile)| wanted == ANY || wanted == tile)
    }

    /// The parity of every solution's number of single moves, if they all have the same.
    pub fn parity(&self, blank: usize) -> Option<usize> {
        let ends = each(self.homes[usize::from(BLANK)]);
        let mut parities = ends.map(|end| usize::from(self.distances[blank][end] % 2));
        let first = parities.next()?;
        parities.all(|parity| parity == first).then_some(first)
    }

    /// Returns an admissible estimate of the single moves that one class's tiles need, without a
    /// table. `tiles` is the set of cells that they occupy.
    ///
    /// A *stray* is a tile that is not on a home. Each empty home must be filled, which takes at
    /// least the distance from its nearest stray. If the class has no spare tiles, each stray must
    /// also travel to an empty home. Moving a tile that is already home gains nothing, since
    /// another tile must then replace it.
    pub fn least_moves(&self, class: usize, tiles: Cells) -> u32 {
        let (empty, strays) = (self.homes[class] & !tiles, tiles & !self.homes[class]);
        let total = |from, to| each(from).map(|cell| self.distance_to(cell, to)).sum::<u32>();
        if self.count(class) > 1 && empty.count_ones() == strays.count_ones() {
            total(empty, strays).max(total(strays, empty))
        } else {
            total(empty, strays)
        }
    }
}
