//! [`Request`], the puzzle that every text, link and picture is parsed into before it is solved.

use std::fmt;

use crate::puzzle::{Board, Goal, Metric, Move, PuzzleError};

/// A puzzle as the user gave it, in a text, a link or a picture.
///
/// The start and the goal have the same size, but the goal may be out of reach.
/// [`Request::answer`] solves it or says why it cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "unstable", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Request {
    /// The board before any move.
    pub start: Board,
    /// The board to reach.
    pub goal: Board,
    /// Whether the input or an option gave the goal. If not, `goal` is the default one.
    pub goal_is_given: bool,
    /// What counts as one move.
    pub metric: Metric,
    /// The moves of a link, both those made and those still to come. They are legal.
    #[cfg_attr(feature = "unstable", serde(serialize_with = "crate::notation::serialize_moves"))]
    #[cfg_attr(feature = "unstable", tsify(type = "string"))]
    pub moves: Vec<Move>,
    /// How many of `moves` have been made.
    pub at: usize,
    /// The `moves` field of a CSV or JSON record, not yet parsed. See
    /// [`WrittenAnswer`](super::WrittenAnswer).
    #[cfg_attr(feature = "unstable", serde(skip))]
    pub written_moves: Option<String>,
    /// The `id` field of a CSV or JSON record, which the answer repeats.
    #[cfg_attr(feature = "unstable", serde(skip))]
    pub id: Option<Id>,
    /// Set when doubtful input was read by guessing. It says what was unclear.
    #[cfg_attr(feature = "unstable", tsify(optional))]
    pub warning: Option<String>,
}

impl Request {
    /// Asks for the fewest single moves from `start` to the default goal.
    pub fn new(start: Board) -> Request {
        let size = start.size();
        Request {
            start,
            goal: Goal::with_blank_at(size, size.cells() - 1),
            goal_is_given: false,
            metric: Metric::Single,
            moves: Vec::new(),
            at: 0,
            written_moves: None,
            id: None,
            warning: None,
        }
    }

    /// Whether the puzzle is a variant: its start or its goal has [labels](Board::from_labels).
    pub fn is_variant(&self) -> bool {
        self.start.is_labelled() || self.goal.is_labelled()
    }

    /// Replaces the goal. Fails if it is a board of another size.
    pub fn with_goal(self, goal: &Goal) -> Result<Request, PuzzleError> {
        Ok(Request { goal: goal.board(self.start.size())?, goal_is_given: true, ..self })
    }
}

/// The name of a record in a batch. A JSON number stays a number in the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Id {
    /// A whole number in JSON.
    Number(i64),
    /// Any other id.
    Text(String),
}

impl Id {
    /// The id with its control characters escaped, so that it cannot disturb a terminal.
    pub fn printable(&self) -> String {
        let mut text = String::new();
        for character in self.to_string().chars() {
            if character.is_control() {
                text.extend(character.escape_debug());
            } else {
                text.push(character);
            }
        }
        text
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Id::Number(number) => write!(f, "{number}"),
            Id::Text(text) => write!(f, "{text}"),
        }
    }
}
