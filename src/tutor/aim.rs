//! Decides what to do next within a stage of the human method, and finds the moves that do it.
//!
//! A single tile is simply brought home. A pair takes several tasks, because placing the first tile
//! would leave no way in for the second. Here 3 and 4 end a row, and `.` is any other tile:
//!
//! ```text
//! Park      LineUp    TurnIn
//! . 3       _ 3       3 4
//! . .       . 4       . _
//! ```
//!
//! The code names the cells near a pair by their index in a [`Corner`]. Cells 0 and 1 are the homes
//! of the first and second tile, 2 and 3 are the next line inward, and 4 and 5 the line after that.

use super::order::Group;
use crate::puzzle::{Cell, Layout, Move, Size, Tile};
use crate::solve::{Corner, Mover};

/// The learner's next objective. Any moves that achieve it and leave the placed tiles alone will
/// do.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
pub struct Aim {
    /// What is to be done.
    pub task: Task,
    /// The techniques that the task needs, the most basic first.
    pub techniques: Vec<Technique>,
    /// The tiles to move. For a pair, the tile to be parked comes first.
    pub tiles: Vec<Tile>,
    /// The cell to which each of `tiles` must go.
    pub targets: Vec<Cell>,
    /// The direction from the stage's row or column towards the unsolved part of the board.
    pub inward: Move,
    /// The row being filled, counted from 0. The two rows that are solved last have none.
    pub row: Option<usize>,
    /// Moves that achieve the aim with its techniques. The list is never empty.
    #[cfg_attr(feature = "unstable", serde(serialize_with = "crate::notation::serialize_moves"))]
    #[cfg_attr(feature = "unstable", tsify(type = "string"))]
    pub moves: Vec<Move>,
}

/// The kinds of aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Task {
    /// Bring one tile home.
    Bring,
    /// Bring the first tile of a pair to the home of the second.
    Park,
    /// Get the second tile out of the first tile's home, which is a dead end, and park the first
    /// tile again.
    Free,
    /// Bring the second tile next to the parked first tile, on its inward side.
    LineUp,
    /// Slide both tiles of a lined-up pair home.
    TurnIn,
    /// Turn the last three tiles round their square.
    FinalTurn,
    /// Take back the moves that disturbed placed tiles.
    Restore,
}

/// The few things that a person has to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "unstable",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Technique {
    /// Taking the blank round a tile, to push it a cell at a time.
    WalkTheGap,
    /// Lining up the last two tiles of a row, and turning them in.
    LastTwo,
    /// Freeing the second of a pair from the home of the first.
    StuckCorner,
    /// Placing a column of the last two rows, as the end of a row turned on its side.
    ColumnPair,
    /// Turning the last three tiles.
    FinalTurn,
}

impl Group {
    /// Returns the pair's two homes, and the two lines of cells inward of them. The group must be a
    /// pair.
    fn corner(&self, size: Size) -> Corner {
        let inward = |cell| size.neighbour(cell, self.inward).expect("three lines are unsolved");
        let (first, second) = (self.homes[0], self.homes[1]);
        let (behind_first, behind_second) = (inward(first), inward(second));
        [first, second, behind_first, behind_second, inward(behind_first), inward(behind_second)]
    }

    /// Chooses the task that this layout calls for.
    ///
    /// The layout alone decides, with one exception. Freeing a stuck tile unparks the first tile,
    /// which would look like a reason to park it again. So if the `last` task was `Free`, it
    /// continues while both tiles are in the corner and either is on one of the pair's homes.
    pub(super) fn task(&self, layout: &Layout, last: Option<Task>) -> Task {
        let &[first, second] = &self.homes[..] else {
            return if self.homes.len() == 1 { Task::Bring } else { Task::FinalTurn };
        };
        let corner = self.corner(layout.size);
        let find = |home| corner.into_iter().find(|&cell| layout.home(cell) == home);
        let blank = layout.blank;
        // The cells of the first and the second tile, if they are within the corner.
        let (a, b) = (find(first), find(second));
        let is_parked = a == Some(second);
        // Halfway through turning in, the first tile is home and the blank is on the second home.
        let is_half_in = a == Some(first) && blank == second;
        let is_in_line = |cell| self.homes.contains(&cell);
        match a.zip(b) {
            Some((_, b)) if b == corner[3] && (is_parked || is_half_in) => Task::TurnIn,
            Some((_, b)) if is_parked && is_stuck(&corner, blank, b) => Task::Free,
            _ if is_parked => Task::LineUp,
            Some((a, b)) if last == Some(Task::Free) && (is_in_line(a) || is_in_line(b)) => {
                Task::Free
            }
            _ => Task::Park,
        }
    }

    /// Returns the techniques that a task needs in this group, the most basic first.
    pub(super) fn techniques(&self, task: Task) -> Vec<Technique> {
        let pair = if self.row.is_some() { Technique::LastTwo } else { Technique::ColumnPair };
        match task {
            Task::Bring => vec![Technique::WalkTheGap],
            Task::Park | Task::LineUp => vec![Technique::WalkTheGap, pair],
            Task::TurnIn => vec![pair],
            Task::Free => vec![Technique::StuckCorner],
            Task::FinalTurn => vec![Technique::FinalTurn],
            Task::Restore => Vec::new(),
        }
    }

    /// Returns the cell to which a task takes each of the group's tiles.
    pub(super) fn targets(&self, size: Size, task: Task) -> Vec<Cell> {
        match task {
            Task::Park | Task::LineUp => vec![self.homes[1], self.corner(size)[3]],
            Task::Free => vec![self.homes[1], self.corner(size)[4]],
            _ => self.homes.clone(),
        }
    }

    /// Makes the task's moves on `mover`, which records them. `Restore` is left to the lesson,
    /// which knows the moves to undo.
    pub(super) fn carry_out(&self, task: Task, mover: &mut Mover) {
        let (size, first) = (mover.layout.size, self.homes[0]);
        match task {
            Task::Bring | Task::Park => mover.bring(first, self.targets(size, task)[0]),
            Task::Free => {
                let corner = self.corner(size);
                let is_free =
                    |[blank, a, b]: [Cell; 3]| a == corner[1] && !is_stuck(&corner, blank, b);
                mover.rearrange(&corner, [first, corner[1]], is_free);
            }
            Task::LineUp => {
                let [_, second, _, behind, ..] = self.corner(size);
                mover.fixed[second] = true;
                mover.bring(second, behind);
            }
            Task::TurnIn => {
                let [_, second, _, behind, ..] = self.corner(size);
                if mover.layout.are_home(&[first]) {
                    mover.advance_train(second, &[behind]);
                } else {
                    mover.advance_train(first, &[second, behind]);
                }
            }
            Task::FinalTurn => {
                let blank_home = mover.layout.blank_home();
                let square = [&self.homes[..], &[blank_home]].concat();
                // Once the blank and two tiles are home, the third tile is home too.
                let two = [first, self.homes[1]];
                mover.rearrange(&square, two, |cells| cells == [blank_home, two[0], two[1]]);
            }
            Task::Restore => {}
        }
    }
}

/// Whether the second tile of a pair, on the cell `tile`, is stuck. While the first tile is parked,
/// its home is a dead end. The second tile is stuck if it is in the dead end, or if it blocks the
/// mouth with the blank inside.
fn is_stuck(&[dead_end, _, mouth, ..]: &Corner, blank: Cell, tile: Cell) -> bool {
    tile == dead_end || [blank, tile] == [dead_end, mouth]
}
