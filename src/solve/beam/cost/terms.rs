//! Defines the named terms of the beam's cost. The cost is the sum of each term's amount times its
//! learned weight, and is not admissible.

use std::cmp::Reverse;

use crate::puzzle::{Cell, Move, Size};

/// A feature of a board. Its value as a number is the index of its weight.
#[derive(Clone, Copy)]
pub enum Term {
    /// For each tile, its Manhattan distance from home.
    Steps,
    /// For each tile, the square of its Manhattan distance, which is called its load.
    Load,
    /// For each tile, its load times the [remoteness] of its home.
    RemoteLoad,
    /// For each tile, how much farther it must go along one axis than along the other.
    /// Pushing a tile straight takes five moves a step, and on a diagonal three.
    Straight,
    /// Linear conflicts: the pairs of tiles that are in their home row or column, in the wrong
    /// order.
    Conflict,
    /// The conflicts in an outermost row or column, where tiles can pass on only one side.
    WallConflict,
    /// For each pair of adjacent tiles, how far they must move apart along their line.
    Stretch,
    /// For each pair of adjacent tiles, how far they must move towards and past each other.
    Squeeze,
    /// For each pair of adjacent tiles, how far they must move apart across their line.
    Shear,
    /// For each pair of adjacent tiles, the square of the sum of stretch, squeeze and shear.
    Strain,
    /// For each pair of adjacent tiles that must pass each other.
    Crossed,
    /// For each pair of adjacent tiles whose homes are adjacent too, but in another direction.
    Twisted,
    /// The [drift](super::drift) at the blank's cell. A weight of `Weights::UNIT` applies the
    /// correction at full strength.
    Drift,
    /// The blank's distance to the front: the unsolved cell farthest from the blank's home.
    BlankToFront,
    /// The front's distance from the blank's home.
    Front,
}

/// The number of [`Term`]s. In a list of weights, they are followed by one weight for each kind of
/// [pairing](super::pairings).
pub const NAMED_TERMS: usize = Term::Front as usize + 1;

/// The rows and columns from one cell to another.
#[derive(Clone, Copy)]
pub struct Displacement {
    pub rows: i32,
    pub columns: i32,
}

impl Displacement {
    pub fn between(size: Size, from: Cell, to: Cell) -> Displacement {
        let (from, to) = (size.row_and_column(from), size.row_and_column(to));
        Displacement { rows: to.0 as i32 - from.0 as i32, columns: to.1 as i32 - from.1 as i32 }
    }

    /// The Manhattan length.
    pub fn steps(self) -> i32 {
        self.rows.abs() + self.columns.abs()
    }

    pub fn squared_length(self) -> i32 {
        self.rows.pow(2) + self.columns.pow(2)
    }

    /// The Euclidean length.
    pub fn length(self) -> f32 {
        (self.squared_length() as f32).sqrt()
    }

    /// Returns the displacement's components along `direction` and across it.
    pub fn facing(self, direction: Move) -> (i32, i32) {
        let Displacement { rows, columns } = self;
        [(-rows, columns), (rows, columns), (-columns, rows), (columns, rows)][direction as usize]
    }
}

/// A cell's squared distance from the blank's home, scaled to run from 0 to nearly 2, which is the
/// opposite corner of a square board.
pub fn remoteness(size: Size, from_blanks_home: Displacement) -> f32 {
    from_blanks_home.squared_length() as f32 / size.width().max(size.height()).pow(2) as f32
}

/// A tile's load: its squared Manhattan distance from home.
pub fn load(way_home: Displacement) -> i32 {
    way_home.steps().pow(2)
}

/// Returns the amounts of the terms for one tile, except the load terms. `way` leads from the tile
/// to its home.
pub fn of_tile(way: Displacement) -> [(Term, i32); 2] {
    [(Term::Steps, way.steps()), (Term::Straight, (way.rows.abs() - way.columns.abs()).abs())]
}

/// Returns the amounts of the terms for a tile and its neighbour in `direction`. `between_homes`
/// leads from the tile's home to the neighbour's home.
pub fn of_pair(direction: Move, between_homes: Displacement) -> [(Term, i32); 6] {
    let (along, across) = between_homes.facing(direction);
    let strain = (along - 1).abs() + across.abs();
    [
        (Term::Stretch, (along - 1).max(0)),
        (Term::Squeeze, (1 - along).max(0)),
        (Term::Shear, across.abs()),
        (Term::Strain, strain * strain),
        (Term::Crossed, (along < 0).into()),
        (Term::Twisted, (strain > 0 && between_homes.steps() == 1).into()),
    ]
}

/// Returns the amounts of the terms for one linear conflict, in the line that runs through `cell`
/// along `direction`.
pub fn of_conflict(size: Size, cell: Cell, direction: Move) -> [(Term, i32); 2] {
    let (row, column) = size.row_and_column(cell);
    let (line, lines) =
        if direction.is_vertical() { (column, size.width()) } else { (row, size.height()) };
    [(Term::Conflict, 1), (Term::WallConflict, (line == 0 || line == lines - 1).into())]
}

/// Returns the cells in order of distance from the blank's home, farthest first. The front is the
/// first unsolved cell in this order.
pub fn order_of_fronts(size: Size, blanks_home: Cell) -> impl Iterator<Item = Cell> {
    let mut cells: Vec<Cell> = (0..size.cells()).collect();
    cells.sort_by_cached_key(|&cell| {
        Reverse(Displacement::between(size, blanks_home, cell).squared_length())
    });
    cells.into_iter()
}
