//! What can be said and offered when a board cannot reach its goal.

use std::fmt;

use super::tableless::ManhattanSearch;
use crate::puzzle::{Board, Goal, Layout, Parity, Tile};

/// Half of all boards reach any given goal, so only nearness is evidence that it was meant.
const NEAR: usize = 6;

/// Why a board cannot reach its goal. Its message gives the reason, and then the ways out.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "unstable", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The fewest exchanges of two cells' contents, the blank included, that give the goal.
    pub exchanges: usize,
    /// How far the blank is from its home. Moves keep both counts even or both odd, and they are not.
    pub blank_steps: usize,
    /// A named goal that is only a few moves away.
    #[cfg_attr(feature = "unstable", tsify(optional))]
    pub near: Option<NearGoal>,
    /// The two highest tiles.
    pub last_two: [Tile; 2],
    /// The goal with those two exchanged, which can be reached.
    pub exchanged_goal: Board,
    /// For a board with labels, what stands in the way. The other fields describe ordinary boards
    /// only: here they hold zeros and the unchanged goal.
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
    /// The length of the shortest way there.
    pub moves: usize,
}

impl Diagnosis {
    /// Gives `None` if the goal can be reached, or is of another size. It also does for
    /// boards with labels, whose reason is in the error of [`Puzzle::new`](crate::Puzzle::new).
    pub fn new(start: &Board, goal: &Board) -> Option<Diagnosis> {
        let is_ordinary = !start.is_labelled() && !goal.is_labelled();
        let parity =
            (is_ordinary && start.size() == goal.size()).then(|| Parity::between(start, goal));
        let Parity { exchanges, blank_steps } = parity.filter(|parity| !parity.is_solvable())?;
        let distance = |(name, goal): (_, Goal)| {
            Some(NearGoal {
                name,
                moves: distance_if_near(start, &goal.board(start.size()).ok()?)?,
            })
        };
        let near = Goal::NAMED.into_iter().filter_map(distance).min_by_key(|near| near.moves);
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
