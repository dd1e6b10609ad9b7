use serde::{Serialize, Serializer};

use super::{Answer, tiles_moved};
use crate::notation::{blank_letters, tile_letters};
use crate::puzzle::Tile;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Answer"))]
#[serde(tag = "status", rename_all = "lowercase")]
enum Json<'a> {
    Solved {
        width: usize,
        height: usize,
        board: &'a [Tile],
        length: usize,
        shortest: bool,
        lower_bound: usize,
        blank_moves: String,
        tile_moves: String,
        tiles: Vec<Tile>,
    },
    Unsolvable {
        width: usize,
        height: usize,
        board: &'a [Tile],
        reason: String,
    },
    Invalid {
        error: &'a str,
    },
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match self {
            Answer::Solved(puzzle, solution) => Json::Solved {
                width: puzzle.start().size().width(),
                height: puzzle.start().size().height(),
                board: puzzle.start().tiles(),
                length: solution.moves().len(),
                shortest: solution.is_shortest(),
                lower_bound: solution.lower_bound(),
                blank_moves: blank_letters(solution.moves()),
                tile_moves: tile_letters(solution.moves(), " "),
                tiles: tiles_moved(puzzle, solution),
            },
            Answer::Unsolvable(board, diagnosis) => Json::Unsolvable {
                width: board.size().width(),
                height: board.size().height(),
                board: board.tiles(),
                reason: diagnosis.to_string(),
            },
            Answer::Invalid(error) => Json::Invalid { error },
        };
        json.serialize(serializer)
    }
}
