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
    /// The boards must be of one size.
    pub fn new(start: &Board, goal: &Board) -> Layout {
        let home_of = goal.cells_by_tile();
        let homes = start.tiles().iter().map(|&tile| home_of[usize::from(tile)] as u16).collect();
        Layout { size: start.size(), homes, blank: start.blank() }
    }

    pub fn home(&self, cell: Cell) -> Cell {
        self.homes[cell].into()
    }

    /// The cell of the tile whose home is given.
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

    /// The layout once it is solved.
    pub fn goal(&self) -> Layout {
        Layout { homes: (0..self.homes.len() as u16).collect(), blank: self.blank_home(), ..*self }
    }

    /// The puzzle of getting from this layout to another of the same tiles.
    pub fn towards(&self, goal: &Layout) -> Layout {
        let mut cell_of = vec![0; goal.homes.len()];
        (0..).zip(&goal.homes).for_each(|(cell, &home)| cell_of[usize::from(home)] = cell);
        Layout {
            homes: self.homes.iter().map(|&home| cell_of[usize::from(home)]).collect(),
            ..*self
        }
    }

    /// The move must be legal.
    pub fn slide(&mut self, slide: Move) {
        let source = self.size.source(self.blank, slide).expect("a legal move");
        self.homes.swap(source, self.blank);
        self.blank = source;
    }

    /// The run must be legal.
    pub fn push(&mut self, run: Run) {
        run.moves().for_each(|slide| self.slide(slide));
    }

    pub fn is_solvable(&self) -> bool {
        Parity::of(self).is_solvable()
    }

    pub fn is_solved(&self) -> bool {
        (0..self.homes.len()).all(|cell| self.home(cell) == cell)
    }

    /// The moves must be legal.
    pub fn after(&self, moves: &[Move]) -> Layout {
        let mut layout = self.clone();
        moves.iter().for_each(|&slide| layout.slide(slide));
        layout
    }

    /// A rectangle of at least 2x2 as a board of its own. It must hold the blank, and all outside
    /// it must be solved.
    pub fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Layout {
        let (width, size) = (self.size.width(), Size::new(columns.len(), rows.len()).expect("2x2"));
        let within =
            |cell: Cell| (cell / width - rows.start) * size.width() + cell % width - columns.start;
        let cells =
            rows.clone().flat_map(|row| columns.clone().map(move |column| row * width + column));
        let homes = cells.map(|cell| within(self.home(cell)) as u16).collect();
        Layout { size, homes, blank: within(self.blank) }
    }

    pub fn turned(&self, symmetry: Symmetry) -> Layout {
        let turn = |cell| symmetry.cell(self.size, cell);
        let mut homes = vec![0; self.homes.len()];
        for cell in 0..homes.len() {
            homes[turn(cell)] = turn(self.home(cell)) as u16;
        }
        Layout { size: symmetry.size(self.size), homes, blank: turn(self.blank) }
    }
}

/// A puzzle turned so that its short side is the width and the blank's home comes as early as it
/// can. Puzzles that are alike up to symmetry then share their tables.
#[derive(Clone, Debug)]
pub struct Canonical {
    pub layout: Layout,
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

    /// Takes a layout that is canonical already.
    pub fn unturned(layout: &Layout) -> Canonical {
        Canonical { layout: layout.clone(), symmetry: Symmetry::IDENTITY }
    }

    /// Translates moves on the puzzle into moves on the turned layout, if they solve it.
    pub fn turned_solution(&self, moves: &[Move]) -> Option<Vec<Move>> {
        let mut layout = self.layout.clone();
        let turn = |slide: &Move| {
            let turned = Move::ALL.into_iter().find(|&each| self.symmetry.undo(each) == *slide)?;
            layout.size.source(layout.blank, turned)?;
            layout.slide(turned);
            Some(turned)
        };
        let turned = moves.iter().map(turn).collect();
        layout.is_solved().then_some(turned)?
    }

    /// Translates moves on the turned layout back into moves on the puzzle.
    pub fn original_moves(&self, moves: &[Move]) -> Vec<Move> {
        moves.iter().map(|&slide| self.symmetry.undo(slide)).collect()
    }
}
