//! Puzzles with identical tiles, walls or a partial goal, in the form that their solvers work on.
//!
//! A [`Variant`] replaces each label with a small integer, its [`Class`]. The submodules decide
//! whether the goal can be reached: `blocks` divides the board into parts that tiles cannot leave,
//! `reach` checks each part, and `obstacle` describes a failure. `pocket` reduces a rectangle with
//! one extra cell to a puzzle without walls. `docs/design/variants.md` explains the methods.

mod blocks;
mod obstacle;
mod pocket;
mod reach;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use blocks::{Block, BlockKind, PathTree};
pub use obstacle::Obstacle;
pub use pocket::Rectangle;

use super::{Board, Cell, Label, Metric, Move, Size};

/// Identifies a set of interchangeable tiles. Classes of tiles are numbered consecutively from 1.
pub type Class = u16;

/// A start and a goal, as the class on each cell. The goal may be out of reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub size: Size,
    /// The class on each cell at the start. Tiles whose label does not appear in the goal all share
    /// the last class.
    pub start: Vec<Class>,
    /// The class that each cell must end with. If no cell has `BLANK`, the blank may end on any
    /// cell that has `ANY`.
    pub goal: Vec<Class>,
    /// The blank's cell at the start.
    pub blank: Cell,
    /// The label of each class, indexed by class. The tiles that the goal does not name have
    /// `Label::Any`.
    names: Vec<Label>,
}

/// Why a labelled start and goal do not belong together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind"))]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Mismatch {
    #[error("“?” may stand only in a goal")]
    AnyInStart,
    #[error("row {row}, column {column} is a wall in only one of the board and the goal")]
    Walls { row: usize, column: usize },
    #[error("the goal has {in_goal} of the tile “{label}”, but the board has {in_start}")]
    Count { label: Label, in_goal: usize, in_start: usize },
    #[error("a board with walls may have {most} open cells, and this one has {open}")]
    TooLarge { open: usize, most: usize },
}

/// Returns the reason why a labelled start cannot reach its goal, or `None` if it can. Fails if the
/// labels do not match. The sizes must be equal.
pub fn obstacle_between(start: &Board, goal: &Board) -> Result<Option<Obstacle>, Mismatch> {
    Ok(Variant::new(start, goal)?.target().err())
}

impl Variant {
    pub const BLANK: Class = 0;
    /// In a goal, marks a cell on which any tile may end.
    pub const ANY: Class = Class::MAX;
    pub const WALL: Class = Class::MAX - 1;

    /// The most cells other than walls that a board with walls may have.
    pub const MOST_OPEN_CELLS_WITH_WALLS: usize = 256;

    /// Converts two boards of the same size to classes. Fails if their labels do not match.
    pub fn new(start: &Board, goal: &Board) -> Result<Variant, Mismatch> {
        let (start_labels, goal_labels) = (start.labels(), goal.labels());
        if start_labels.contains(&Label::Any) {
            return Err(Mismatch::AnyInStart);
        }
        let size = start.size();
        if let Some(cell) = (0..size.cells()).find(|&c| start.is_wall(c) != goal.is_wall(c)) {
            let (row, column) = size.row_and_column(cell);
            return Err(Mismatch::Walls { row: row + 1, column: column + 1 });
        }

        let mut names = vec![Label::Blank];
        let mut classes = HashMap::from([
            (&Label::Blank, Variant::BLANK),
            (&Label::Wall, Variant::WALL),
            (&Label::Any, Variant::ANY),
        ]);
        for label in &goal_labels {
            classes.entry(label).or_insert_with(|| {
                names.push(label.clone());
                names.len() as Class - 1
            });
        }
        let unnamed = names.len() as Class;
        if start_labels.iter().any(|label| !classes.contains_key(label)) {
            names.push(Label::Any);
        }
        let classes_of = |labels: &[Label]| {
            labels.iter().map(|label| classes.get(label).copied().unwrap_or(unnamed)).collect()
        };
        let blank = start.blank();
        let start = classes_of(&start_labels);
        let goal = classes_of(&goal_labels);
        let variant = Variant { size, start, goal, blank, names };
        variant.check_counts()?;
        Ok(variant)
    }

    /// Checks that the start has every tile that the goal names, and that the board is not too
    /// large.
    fn check_counts(&self) -> Result<(), Mismatch> {
        for (class, label) in (0..).zip(&self.names) {
            let count = |cells: &[Class]| cells.iter().filter(|&&each| each == class).count();
            let (in_start, in_goal) = (count(&self.start), count(&self.goal));
            if in_goal > in_start {
                return Err(Mismatch::Count { label: label.clone(), in_goal, in_start });
            }
        }
        let (open, most) = (self.open_cells().count(), Self::MOST_OPEN_CELLS_WITH_WALLS);
        if self.has_walls() && open > most {
            return Err(Mismatch::TooLarge { open, most });
        }
        Ok(())
    }

    /// The label of a class of tiles. It is `?` for the tiles that the goal does not name.
    pub fn name(&self, class: Class) -> &Label {
        &self.names[usize::from(class)]
    }

    pub fn has_walls(&self) -> bool {
        self.start.contains(&Variant::WALL)
    }

    /// Iterates over the cells that are not walls.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.cells()).filter(|&cell| self.start[cell] != Variant::WALL)
    }

    /// Each legal move with the blank on this cell, and the cell that the blank then goes to.
    pub fn moves(&self, blank: Cell) -> impl Iterator<Item = (Move, Cell)> {
        self.size.moves(blank).filter(|&(_, source)| self.start[source] != Variant::WALL)
    }

    /// Returns the puzzle that is left after some moves, which must be legal.
    pub fn after(&self, moves: &[Move]) -> Variant {
        let mut rest = self.clone();
        for &slide in moves {
            let source = self.size.source(rest.blank, slide).expect("a legal move");
            rest.start.swap(rest.blank, source);
            rest.blank = source;
        }
        rest
    }

    /// Returns the puzzle of getting from the goal to the start, or `None` if the goal is partial.
    pub fn reversed(&self) -> Option<Variant> {
        if self.goal.contains(&Variant::ANY) {
            return None;
        }
        let blank = self.goal.iter().position(|&class| class == Variant::BLANK)?;
        Some(Variant { start: self.goal.clone(), goal: self.start.clone(), blank, ..self.clone() })
    }

    /// Returns a lower bound on a solution's length: the sum, over the goal's cells, of the
    /// Manhattan distance to the nearest tile of the required class.
    ///
    /// The bound is admissible because each cell needs its own tile, which travels at least that
    /// far. One move can slide a whole run, so the sum is divided by the metric's longest run.
    pub fn least_length(&self, metric: Metric) -> usize {
        let is_tile = |class| ![Variant::BLANK, Variant::ANY, Variant::WALL].contains(&class);
        let mut steps = 0;
        for home in self.open_cells().filter(|&cell| is_tile(self.goal[cell])) {
            let fitting = self.open_cells().filter(|&cell| self.start[cell] == self.goal[home]);
            steps += fitting.map(|cell| self.size.steps_between(cell, home)).min().unwrap_or(0);
        }
        steps.div_ceil(metric.longest_run(self.size))
    }

    /// Returns the shortest prefix of `moves` that reaches the goal. Returns `None` if no prefix
    /// does, or if an illegal move comes first.
    pub fn until_solved<'a>(&self, moves: &'a [Move]) -> Option<&'a [Move]> {
        let (mut classes, mut blank) = (self.start.clone(), self.blank);
        let misses = |classes: &[Class], cell: Cell| {
            usize::from(self.goal[cell] != Variant::ANY && self.goal[cell] != classes[cell])
        };
        let mut missed: usize = (0..classes.len()).map(|cell| misses(&classes, cell)).sum();
        let mut made = 0;
        while missed > 0 {
            let slide = *moves.get(made)?;
            let (_, source) = self.moves(blank).find(|&(legal, _)| legal == slide)?;
            missed -= misses(&classes, blank) + misses(&classes, source);
            classes.swap(blank, source);
            missed += misses(&classes, blank) + misses(&classes, source);
            blank = source;
            made += 1;
        }
        Some(&moves[..made])
    }
}
