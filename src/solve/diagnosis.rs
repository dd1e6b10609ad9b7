//! Explains why a board cannot reach its goal, and suggests what the user may have meant.

use std::fmt;

use super::tableless::ManhattanSearch;
use crate::puzzle::{Board, Goal, Layout, Parity, Tile};

/// Another goal is suggested only if the board is at most this many moves from it. Half of all
/// boards can reach any given goal, so being able to reach it is no evidence that it was meant.
const NEAR: usize = 6;

/// Why a board cannot reach its goal. Its `Display` message gives the reason, and suggests fixes.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "unstable", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The fewest exchanges of two cells' contents, the blank included, that give the goal.
    pub exchanges: usize,
    /// The Manhattan distance of the blank from its home. On a solvable board, this and `exchanges`
    /// are both even or both odd. Here they are not.
    pub blank_steps: usize,
    /// A named goal that is only a few moves away.
    #[cfg_attr(feature = "unstable", tsify(optional))]
    pub near: Option<NearGoal>,
    /// The two highest tiles.
    pub last_two: [Tile; 2],
    /// The goal with the tiles of `last_two` exchanged. The board can reach this goal.
    pub exchanged_goal: Board,
    /// For a board with labels, the reason why it cannot be solved. The other fields describe only
    /// ordinary boards: when this is set, they hold zeros and the unchanged goal.
    #[cfg_attr(feature = "unstable", serde(skip))]
    pub obstacle: Option<String>,
}

/// A named goal, and how far a board is from it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct NearGoal {
    /// One of [`Goal::names`].
    #[cfg_attr(feature = "unstable", tsify(type = "GoalName"))]
    pub name: &'static str,
    /// The fewest single moves from the board to that goal.
    pub moves: usize,
}

impl Diagnosis {
    /// Diagnoses an unsolvable puzzle. Returns `None` if the goal can be reached, if the sizes
    /// differ, or if either board has labels. For boards with labels, the error of
    /// [`Puzzle::new`](crate::Puzzle::new) gives the reason.
    pub fn new(start: &Board, goal: &Board) -> Option<Diagnosis> {
        let is_ordinary = !start.is_labelled() && !goal.is_labelled();
        if !is_ordinary || start.size() != goal.size() {
            return None;
        }
        let parity = Parity::between(start, goal);
        if parity.is_solvable() {
            return None;
        }
        let Parity { exchanges, blank_steps } = parity;
        let near = nearest_named_goal(start);
        let last = goal.size().cells() as Tile - 1;
        let last_two = [last - 1, last];
        let exchanged_goal = goal.with_exchanged(last_two);
        Some(Diagnosis { exchanges, blank_steps, near, last_two, exchanged_goal, obstacle: None })
    }

    /// Wraps the reason why a board with labels cannot reach its goal.
    pub(crate) fn obstructed(goal: &Board, reason: String) -> Diagnosis {
        Diagnosis {
            exchanges: 0,
            blank_steps: 0,
            near: None,
            last_two: [0; 2],
            exchanged_goal: goal.clone(),
            obstacle: Some(reason),
        }
    }
}

/// Returns the named goal that is fewest moves from `start`, if any is within [`NEAR`] moves.
fn nearest_named_goal(start: &Board) -> Option<NearGoal> {
    let mut nearest: Option<NearGoal> = None;
    for (name, goal) in Goal::NAMED {
        let Ok(board) = goal.board(start.size()) else { continue };
        let Some(moves) = distance_if_near(start, &board) else { continue };
        if nearest.is_none_or(|nearest| moves < nearest.moves) {
            nearest = Some(NearGoal { name, moves });
        }
    }
    nearest
}

/// Returns the fewest single moves from `start` to `goal`, if that is at most [`NEAR`].
fn distance_if_near(start: &Board, goal: &Board) -> Option<usize> {
    if !Parity::between(start, goal).is_solvable() {
        return None;
    }
    let mut search = ManhattanSearch::new(Layout::new(start, goal), 0);
    while search.lower_bound() <= NEAR {
        if let Some(moves) = search.run(100) {
            return Some(moves.len()).filter(|&length| length <= NEAR);
        }
    }
    None
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((first, rest)) =
            self.obstacle.as_ref().and_then(|text| text.split_at_checked(1))
        {
            return write!(f, "{}{rest}.", first.to_ascii_uppercase());
        }
        write!(f, "Two tiles would have to trade places, which sliding can never do.")?;
        match self.near.map(|near| (near.name, near.moves)) {
            Some((name, 0)) => write!(f, " It is already the {name} goal.")?,
            Some((name, 1)) => write!(f, " It is 1 move from the {name} goal.")?,
            Some((name, moves)) => write!(f, " It is {moves} moves from the {name} goal.")?,
            None => {}
        }
        let [first, second] = self.last_two;
        write!(f, " Check for two tiles entered the wrong way round.")?;
        write!(
            f,
            " If there are none, it can be solved with {first} and {second} exchanged in the goal."
        )
    }
}
