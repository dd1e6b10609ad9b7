//! The form of an ordinary puzzle that the solvers and tables work on.
//!
//! A [`Layout`] merges the start and the goal into one permutation, by renaming each tile for its
//! *home*: the cell where the goal has it. [`Canonical`] then turns the layout to a standard
//! orientation.
//!
//! ```text
//! start    goal     homes
//! 3 1      1 2      2 0
//! _ 2      3 _      3 1
//! ```

use std::ops::Range;

use super::{Board, Cell, Move, Parity, Run, Size, Symmetry};

/// A puzzle with each tile renamed for its home cell, so that all goals look alike:
/// it is solved when `homes[cell] == cell` throughout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    /// For each cell, the home of the tile or blank on it.
    pub homes: Vec<u16>,
    pub blank: Cell,
}

impl Layout {
    /// Builds the layout of a start and a goal, which must have the same size.
    pub fn new(start: &Board, goal: &Board) -> Layout {
        let home_of = goal.cells_by_tile();
        let homes = start.tiles().iter().map(|&tile| home_of[usize::from(tile)] as u16).collect();
        Layout { size: start.size(), homes, blank: start.blank() }
    }

    /// Returns the home of the tile or blank that is on `cell`.
    pub fn home(&self, cell: Cell) -> Cell {
        self.homes[cell].into()
    }

    /// Returns the cell of the tile that has this home.
    pub fn find(&self, home: Cell) -> Cell {
        self.homes.iter().position(|&other| usize::from(other) == home).expect("a cell's tile")
    }

    /// Whether these cells hold their own tiles.
    pub fn are_home(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.home(cell) == cell)
    }

    pub fn blank_home(&self) -> Cell {
        self.home(self.blank)
    }

    /// Returns the solved layout, with the same size and the same home for the blank.
    pub fn goal(&self) -> Layout {
        Layout { homes: (0..self.homes.len() as u16).collect(), blank: self.blank_home(), ..*self }
    }

    /// Returns the puzzle of getting from this layout to `goal`, another layout of the same tiles.
    /// Each tile's new home is its cell in `goal`.
    pub fn towards(&self, goal: &Layout) -> Layout {
        let mut cell_of = vec![0; goal.homes.len()];
        for (cell, &home) in goal.homes.iter().enumerate() {
            cell_of[usize::from(home)] = cell as u16;
        }
        Layout {
            homes: self.homes.iter().map(|&home| cell_of[usize::from(home)]).collect(),
            ..*self
        }
    }

    /// Makes a move. Panics if it is illegal.
    pub fn slide(&mut self, slide: Move) {
        let source = self.size.source(self.blank, slide).expect("a legal move");
        self.homes.swap(source, self.blank);
        self.blank = source;
    }

    /// Makes all the moves of a run. Panics if it is illegal.
    pub fn push(&mut self, run: Run) {
        run.moves().for_each(|slide| self.slide(slide));
    }

    pub fn is_solvable(&self) -> bool {
        Parity::of(self).is_solvable()
    }

    pub fn is_solved(&self) -> bool {
        (0..self.homes.len()).all(|cell| self.home(cell) == cell)
    }

    /// Returns a copy of the layout with the moves made. Panics if one is illegal.
    pub fn after(&self, moves: &[Move]) -> Layout {
        let mut layout = self.clone();
        for &slide in moves {
            layout.slide(slide);
        }
        layout
    }

    /// Cuts out a rectangle of at least 2x2 as a layout of its own. The rectangle must contain the
    /// blank, and every cell outside it must be solved.
    pub fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Layout {
        let width = self.size.width();
        let size = Size::new(columns.len(), rows.len()).expect("2x2");
        // Renumbers a cell of the whole board as a cell of the rectangle.
        let within =
            |cell: Cell| (cell / width - rows.start) * size.width() + cell % width - columns.start;
        let cells =
            rows.clone().flat_map(|row| columns.clone().map(move |column| row * width + column));
        let homes = cells.map(|cell| within(self.home(cell)) as u16).collect();
        Layout { size, homes, blank: within(self.blank) }
    }

    /// Returns the same puzzle rotated or reflected, with both the cells and the homes turned.
    pub fn turned(&self, symmetry: Symmetry) -> Layout {
        let turn = |cell| symmetry.cell(self.size, cell);
        let mut homes = vec![0; self.homes.len()];
        for cell in 0..homes.len() {
            homes[turn(cell)] = turn(self.home(cell)) as u16;
        }
        Layout { size: symmetry.size(self.size), homes, blank: turn(self.blank) }
    }
}

/// A layout turned to a standard orientation: the short side is the width, and the blank's home has
/// the lowest cell number possible. Puzzles that differ only by a symmetry then share their tables.
#[derive(Clone, Debug)]
pub struct Canonical {
    pub layout: Layout,
    /// The symmetry that turned the original puzzle into `layout`.
    symmetry: Symmetry,
}

impl Canonical {
    pub fn new(layout: &Layout) -> Canonical {
        let (size, home) = (layout.size, layout.blank_home());
        let symmetry = Symmetry::all()
            .min_by_key(|symmetry| (symmetry.size(size).width(), symmetry.cell(size, home)))
            .expect("there are eight");
        Canonical { layout: layout.turned(symmetry), symmetry }
    }

    /// Wraps a layout that is already canonical.
    pub fn unturned(layout: &Layout) -> Canonical {
        Canonical { layout: layout.clone(), symmetry: Symmetry::IDENTITY }
    }

    /// Translates a solution of the original puzzle into moves on the turned layout. Returns `None`
    /// if a move is illegal, or if the moves do not solve the puzzle.
    pub fn turned_solution(&self, moves: &[Move]) -> Option<Vec<Move>> {
        let mut layout = self.layout.clone();
        let mut solution = Vec::new();
        for &slide in moves {
            let turned = Move::ALL.into_iter().find(|&each| self.symmetry.undo(each) == slide)?;
            // An illegal move has no source.
            layout.size.source(layout.blank, turned)?;
            layout.slide(turned);
            solution.push(turned);
        }
        layout.is_solved().then_some(solution)
    }

    /// Translates moves on the turned layout back into moves on the puzzle.
    pub fn original_moves(&self, moves: &[Move]) -> Vec<Move> {
        moves.iter().map(|&slide| self.symmetry.undo(slide)).collect()
    }
}
