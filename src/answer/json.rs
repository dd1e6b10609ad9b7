use serde::{Serialize, Serializer};

use super::Answer;
use crate::notation::{blank_letters, tile_letters};
use crate::puzzle::{Metric, Tile};
use crate::solve::Stage;

#[derive(Serialize)]
#[cfg_attr(feature = "unstable", derive(tsify::Tsify), tsify(rename = "Answer"))]
#[serde(tag = "status", rename_all = "lowercase")]
enum Json<'a> {
    Solved {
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
        warning: Option<&'a str>,
    },
    Unsolvable {
        width: usize,
        height: usize,
        board: &'a [Tile],
        goal: &'a [Tile],
        reason: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<&'a str>,
    },
    Invalid {
        error: &'a str,
    },
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match self {
            Answer::Solved(problem, solution) => Json::Solved {
                width: problem.board.size().width(),
                height: problem.board.size().height(),
                board: problem.board.tiles(),
                goal: problem.goal.tiles(),
                length: solution.length(),
                shortest: solution.is_shortest(),
                lower_bound: solution.lower_bound(),
                blank_moves: blank_letters(solution.moves()),
                tile_moves: tile_letters(solution.moves(), " "),
                tiles: problem.tiles_moved(solution),
                taps: (solution.metric() == Metric::Multi).then(|| problem.taps(solution)),
                stages: solution.stages(),
                warning: problem.warning.as_deref(),
            },
            Answer::Unsolvable(problem, diagnosis) => Json::Unsolvable {
                width: problem.board.size().width(),
                height: problem.board.size().height(),
                board: problem.board.tiles(),
                goal: problem.goal.tiles(),
                reason: diagnosis.to_string(),
                warning: problem.warning.as_deref(),
            },
            Answer::Invalid(error) => Json::Invalid { error },
        };
        json.serialize(serializer)
    }
}
