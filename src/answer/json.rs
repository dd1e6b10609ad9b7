//! Serializes an [`Answer`] as the JSON that `solve --json` prints and the npm package returns.

use serde::{Serialize, Serializer};

use super::Answer;
use crate::notation::{Id, Request, blank_letters, tile_letters};
use crate::puzzle::{Board, Metric, Tile};
use crate::solve::Stage;

/// An answer as plain data. Its `status` tells the three kinds apart.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify), tsify(rename = "Answer"))]
#[serde(tag = "status", rename_all = "lowercase")]
enum Json<'a> {
    Solved {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Id>,
        width: usize,
        height: usize,
        board: &'a [Tile],
        goal: &'a [Tile],
        length: usize,
        shortest: bool,
        lower_bound: usize,
        blank_moves: String,
        tile_moves: String,
        tiles: Vec<Tile>,
        #[serde(skip_serializing_if = "Option::is_none")]
        taps: Option<Vec<Tile>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        stages: Option<&'a [Stage]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        board_labels: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        goal_labels: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        tile_labels: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<&'a str>,
    },
    Unsolvable {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Id>,
        width: usize,
        height: usize,
        board: &'a [Tile],
        goal: &'a [Tile],
        reason: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        board_labels: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        goal_labels: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<&'a str>,
    },
    Invalid {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Id>,
        error: &'a str,
        found: Vec<FoundBoard<'a>>,
    },
}

/// A board that was seen in an input that was refused.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify))]
struct FoundBoard<'a> {
    width: usize,
    height: usize,
    board: &'a [Tile],
}

impl<'a> From<&'a Board> for FoundBoard<'a> {
    fn from(board: &'a Board) -> FoundBoard<'a> {
        FoundBoard {
            width: board.size().width(),
            height: board.size().height(),
            board: board.tiles(),
        }
    }
}

/// Returns a board's labels row by row, if the request is a variant.
fn labels(request: &Request, board: &Board) -> Option<Vec<String>> {
    request.is_variant().then(|| board.label_texts(board.tiles()))
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match self {
            Answer::Solved(request, solution) => Json::Solved {
                id: request.id.as_ref(),
                width: request.start.size().width(),
                height: request.start.size().height(),
                board: request.start.tiles(),
                goal: request.goal.tiles(),
                length: solution.length(),
                shortest: solution.is_shortest(),
                lower_bound: solution.lower_bound(),
                blank_moves: blank_letters(solution.moves()),
                tile_moves: tile_letters(solution.moves(), " "),
                tiles: request.tiles_moved(solution),
                taps: (solution.metric() == Metric::Multi).then(|| request.taps(solution)),
                stages: solution.stages(),
                board_labels: labels(request, &request.start),
                goal_labels: labels(request, &request.goal),
                tile_labels: request
                    .is_variant()
                    .then(|| request.start.label_texts(&request.tiles_moved(solution))),
                warning: request.warning.as_deref(),
            },
            Answer::Unsolvable(request, diagnosis) => Json::Unsolvable {
                id: request.id.as_ref(),
                width: request.start.size().width(),
                height: request.start.size().height(),
                board: request.start.tiles(),
                goal: request.goal.tiles(),
                reason: diagnosis.to_string(),
                board_labels: labels(request, &request.start),
                goal_labels: labels(request, &request.goal),
                warning: request.warning.as_deref(),
            },
            Answer::Invalid(refusal) => Json::Invalid {
                id: refusal.id.as_ref(),
                error: &refusal.message,
                found: refusal.found.iter().map(FoundBoard::from).collect(),
            },
        };
        json.serialize(serializer)
    }
}
