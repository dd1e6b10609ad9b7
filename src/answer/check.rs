//! The verdict on someone's moves, as `slidepath check` and the npm package's `check` give it.

use super::{Answer, Refusal};
use crate::coach::{ReadAs, Replay, ReplayStatus, Review};
use crate::notation::{Id, Request, WrittenAnswer};
use crate::puzzle::{Metric, Move};

/// How a list of moves ends, in one reading of it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Ending {
    /// Whether the moves solve the board.
    pub status: ReplayStatus,
    /// What the moves were taken to name.
    pub read_as: ReadAs,
    /// The first impossible move, counted from 1.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub illegal_at: Option<usize>,
}

/// The verdict on a list of moves. With the feature `serde`, it serializes as `check --json` prints
/// it.
///
/// [`Check::new`] replays the moves, which needs no search. [`Check::add_review`] then adds what a
/// [`Review`] of [`Check::moves`] has proven.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Check {
    /// The id of the record that held the moves.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub id: Option<Id>,
    /// How the moves end in the reading that fits best.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub ending: Ending,
    /// How many moves were written.
    pub length: usize,
    /// The length of a shortest solution, if that is proven.
    pub optimal: Option<usize>,
    /// The moves that are proven to lead no nearer to the goal, counted from 1.
    pub wasted: Vec<usize>,
    /// The other reading of directions, if neither solves the board.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub other: Option<Ending>,
    /// What was unclear, if the board or the moves were read by guessing.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub warning: Option<String>,
    /// Why the board cannot be solved, if it cannot.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub reason: Option<String>,
    /// Whether time ran out, so that `wasted` may lack some moves.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub incomplete: bool,
    /// The single moves before the first impossible one.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub moves: Vec<Move>,
    /// What the lengths count.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub metric: Metric,
}

impl Check {
    /// Reads `text` as moves, and replays them on the request's board.
    ///
    /// `read_as` fixes how the moves are interpreted; without it, the best fit is chosen. With
    /// `guess`, unclear moves are parsed in the likeliest way and give a warning instead of a
    /// refusal.
    pub fn new(
        request: &Request,
        text: &str,
        read_as: Option<ReadAs>,
        guess: bool,
    ) -> Result<Check, Refusal> {
        let refusal = |message: String| Refusal { id: request.id.clone(), ..Refusal::new(message) };
        let reason = match request.puzzle().map_err(|answer| *answer) {
            Err(Answer::Invalid(cause)) => return Err(refusal(cause.message)),
            Err(Answer::Unsolvable(_, diagnosis)) => Some(diagnosis.to_string()),
            _ => None,
        };
        let read = if guess {
            WrittenAnswer::guess(text, &request.start)
        } else {
            WrittenAnswer::read(text, &request.start).map(|answer| (answer, None))
        };
        let (answer, moves_warning) = read.map_err(|error| refusal(format!("moves: {error}")))?;
        let replay = Replay::new(&request.start, &request.goal, request.metric, &answer, read_as);
        if replay.length == 0 && !replay.is_right() && !answer.says_unsolvable() {
            return Err(refusal("moves: the input holds no move".into()));
        }
        let warning = match (request.warning.clone(), moves_warning) {
            (Some(first), Some(second)) => Some(format!("{first}; {second}")),
            (first, second) => first.or(second),
        };
        Ok(Check {
            id: request.id.clone(),
            ending: Ending::of(&replay),
            length: replay.length,
            optimal: None,
            wasted: Vec::new(),
            other: replay.other.as_deref().map(Ending::of),
            warning,
            reason,
            incomplete: false,
            moves: replay.moves,
            metric: request.metric,
        })
    }

    /// Whether the moves solve the board, or the answer rightly says that nothing does.
    pub fn is_right(&self) -> bool {
        self.ending.status.is_right()
    }

    /// Fills in `optimal`, `wasted` and `incomplete`.
    pub fn add_review(&mut self, review: &Review) {
        self.optimal = review.optimal();
        self.wasted = review.wasted();
        self.incomplete = !review.is_exact();
    }
}

impl Ending {
    fn of(replay: &Replay) -> Ending {
        Ending { status: replay.status, read_as: replay.read_as, illegal_at: replay.illegal_at }
    }
}
