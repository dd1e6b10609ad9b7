//! What to do next within a stage, and the moves that do it.

use super::order::Group;
use crate::puzzle::{Cell, Layout, Move, Size, Tile};
use crate::solve::{Corner, Mover};

/// One thing to achieve, in any way that leaves the placed tiles alone.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
pub struct Aim {
    /// What is to be done.
    pub task: Task,
    /// The techniques that it takes, the most basic first.
    pub techniques: Vec<Technique>,
    /// The tiles concerned. Of a pair, the one that goes first is first.
    pub tiles: Vec<Tile>,
    /// Where each of them is to go.
    pub targets: Vec<Cell>,
    /// The way from the stage's line to the unsolved part of the board.
    pub inward: Move,
    /// The row being filled, from 0, unless it is one of the last two.
    pub row: Option<usize>,
    /// The moves that reach the aim by its techniques. There is at least one.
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
    /// Bring the first of a pair to the home of the second.
    Park,
    /// Get the second out of the first one's home, which is a dead end, and park the first again.
    Free,
    /// Bring the second behind the first.
    LineUp,
    /// Slide both home.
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
    /// The group must be a pair.
    fn corner(&self, size: Size) -> Corner {
        let inward = |cell| size.neighbour(cell, self.inward).expect("three lines are unsolved");
        std::array::from_fn(|n| (0..n / 2).fold(self.homes[n % 2], |cell, _| inward(cell)))
    }

    /// What the board calls for. Only freeing a tile, which first undoes other work, cannot be told
    /// from the board alone, so that goes on from the `last` task.
    pub(super) fn task(&self, layout: &Layout, last: Option<Task>) -> Task {
        let &[first, second] = &self.homes[..] else {
            return if self.homes.len() == 1 { Task::Bring } else { Task::FinalTurn };
        };
        let corner = self.corner(layout.size);
        let find = |home| corner.into_iter().find(|&cell| layout.home(cell) == home);
        let (blank, a, b) = (layout.blank, find(first), find(second));
        let is_parked = a == Some(second);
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

    /// Where a task takes each tile.
    pub(super) fn targets(&self, size: Size, task: Task) -> Vec<Cell> {
        match task {
            Task::Park | Task::LineUp => vec![self.homes[1], self.corner(size)[3]],
            Task::Free => vec![self.homes[1], self.corner(size)[4]],
            _ => self.homes.clone(),
        }
    }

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
                match mover.layout.are_home(&[first]) {
                    true => mover.advance_train(second, &[behind]),
                    false => mover.advance_train(first, &[second, behind]),
                }
            }
            Task::FinalTurn => {
                let blank_home = mover.layout.blank_home();
                let (square, two) =
                    ([&self.homes[..], &[blank_home]].concat(), [first, self.homes[1]]);
                mover.rearrange(&square, two, |cells| cells == [blank_home, two[0], two[1]]);
            }
            Task::Restore => {}
        }
    }
}

/// With the first of a pair parked, its home is a dead end. The second tile is stuck if it is in
/// there, or shuts the blank in.
fn is_stuck(&[dead_end, _, mouth, ..]: &Corner, blank: Cell, tile: Cell) -> bool {
    tile == dead_end || [blank, tile] == [dead_end, mouth]
}
